// What the components share: their colours, and how a control is pressed.
import type { Ref } from 'react';

import type { Props, Style, StyleProp } from '../elements.js';
import type { NodeRef } from '../node-ref.js';
import type { Color } from '../values.js';

export const ACCENT = '#6366f1';
export const TRACK = '#94a3b866';

export interface ComponentProps<E extends 'box' | 'canvas' = 'box'> {
  id?: string;
  ref?: Ref<NodeRef>;
  /** The accent; indigo. */
  color?: Color;
  /** Merged over the outermost element's style. */
  style?: StyleProp<E>;
}

export function controlStyle(color: Color): Style<'box'> {
  return {
    cursor: 'pointer',
    transition: 140,
    ':focus': {
      boxShadow: [
        { spread: 2, color: '#fff' },
        { spread: 4, color },
      ],
    },
    ':disabled': { opacity: 0.45, cursor: 'not-allowed' },
  };
}

/** As a browser's button is pressed: by a click, by Enter going down, or by Space coming up. */
export function pressable(press: () => void): Props<'box'> {
  return {
    focusable: true,
    onClick: () => press(),
    onKeyDown(event) {
      if (event.key !== 'Enter') return;
      event.stopPropagation();
      press();
    },
    onKeyUp(event) {
      if (event.key === ' ') press();
    },
  };
}
