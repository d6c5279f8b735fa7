import type { ReactNode } from 'react';

import type { Style } from '../elements.js';
import { ACCENT, type ComponentProps, TRACK } from './control.js';

export interface ProgressBarProps extends ComponentProps<'canvas'> {
  /** 0..1. Without it the bar is indeterminate. */
  value?: number;
}

const GROOVE: Style<'canvas'> = { height: 6, borderRadius: 3, overflow: 'hidden', backgroundColor: TRACK };

// Under reduced motion it rests in the middle, where it cannot be taken for an amount.
const WANDERING: Style<'rect'> = {
  x: 0.3,
  width: 0.4,
  animation: { x: { from: -0.4, to: 1, duration: 1400, easing: 'ease-in-out' } },
};

/** The bar is a shape in a unit square, so that it moves with no layout and no JavaScript, whatever its width. */
export function ProgressBar({ value, color = ACCENT, style, ...rest }: ProgressBarProps): ReactNode {
  // 0 / 0, as before the size of a download is known, says no more than no value does.
  const known = value !== undefined && !Number.isNaN(value);
  return (
    <canvas {...rest} viewBox="0 0 1 1" preserveAspectRatio="none" style={[GROOVE, style]}>
      <rect
        key={String(known)}
        height={1}
        fill={color}
        style={known ? { width: Math.min(Math.max(value, 0), 1), transition: 200 } : WANDERING}
      />
    </canvas>
  );
}
