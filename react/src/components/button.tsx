import { Children, type ReactNode } from 'react';

import type { Style } from '../elements.js';
import { plainText } from '../instance.js';
import { ACCENT, type ComponentProps, controlStyle, pressable } from './control.js';

export interface ButtonProps extends ComponentProps {
  /** For a click, Enter or Space. */
  onClick?: () => void;
  disabled?: boolean;
  /** A label, or labels and elements to lay out in a row. */
  children?: ReactNode;
}

const FACE: Style<'box'> = {
  flexDirection: 'row',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 8,
  height: 40,
  paddingLeft: 18,
  paddingRight: 18,
  borderRadius: 10,
  color: '#fff',
  fontWeight: 600,
  ':hover': { backgroundImage: '#ffffff1f' },
  ':active': { scaleX: 0.97, scaleY: 0.97 },
};

const labelled = (child: ReactNode) => (plainText(child) ? <text>{child}</text> : child);

export function Button({ onClick, color = ACCENT, style, children, ...rest }: ButtonProps): ReactNode {
  return (
    <box
      {...rest}
      {...pressable(() => onClick?.())}
      style={[controlStyle(color), FACE, { backgroundColor: color }, style]}
    >
      {plainText(children) ? <text>{children}</text> : Children.map(children, labelled)}
    </box>
  );
}
