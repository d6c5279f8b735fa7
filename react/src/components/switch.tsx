import { type ReactNode, useState } from 'react';

import type { Style } from '../elements.js';
import { ACCENT, type ComponentProps, controlStyle, pressable, TRACK } from './control.js';

export interface SwitchProps extends ComponentProps {
  /** Without it, the switch keeps its own state. */
  checked?: boolean;
  defaultChecked?: boolean;
  /** For a click, Enter or Space. */
  onChange?: (checked: boolean) => void;
  disabled?: boolean;
}

const SIDE = 20;
const GAP = 3;

const GROOVE: Style<'box'> = { width: 2 * (SIDE + GAP), height: SIDE + 2 * GAP, padding: GAP, borderRadius: SIDE };

const THUMB: Style<'box'> = {
  width: SIDE,
  height: SIDE,
  borderRadius: SIDE / 2,
  backgroundColor: '#fff',
  boxShadow: { dy: 1, blur: 3, color: '#0f172a40' },
  transition: { translateX: { easing: { spring: { stiffness: 600, damping: 38 } } } },
};

/** Toggling changes a colour and a translation, so it runs no layout. */
export function Switch({
  checked,
  defaultChecked = false,
  onChange,
  color = ACCENT,
  style,
  ...rest
}: SwitchProps): ReactNode {
  const [own, setOwn] = useState(defaultChecked);
  const on = checked ?? own;
  const toggle = () => {
    if (checked === undefined) setOwn(!on);
    onChange?.(!on);
  };
  return (
    <box
      {...rest}
      {...pressable(toggle)}
      style={[controlStyle(color), GROOVE, { backgroundColor: on ? color : TRACK }, style]}
    >
      <box style={[THUMB, { translateX: on ? SIDE : 0 }]} />
    </box>
  );
}
