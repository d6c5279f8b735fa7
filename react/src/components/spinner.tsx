import type { ReactNode } from 'react';

import type { Style } from '../elements.js';
import { ACCENT, type ComponentProps } from './control.js';

export interface SpinnerProps extends ComponentProps<'canvas'> {
  /** 24. */
  size?: number;
}

const RING = { cx: 12, cy: 12, r: 10, fill: 'none', strokeWidth: 3 };

// Under reduced motion the declared third of a ring shows.
const ARC: Style<'circle'> = {
  strokeLinecap: 'round',
  rotate: -90,
  trimEnd: 0.33,
  animation: {
    rotate: { to: 270, duration: 900 },
    trimEnd: { from: 0.15, to: 0.6, duration: 900, alternate: true, easing: 'ease-in-out' },
  },
};

export function Spinner({ size = 24, color = ACCENT, style, ...rest }: SpinnerProps): ReactNode {
  return (
    <canvas {...rest} viewBox="0 0 24 24" stroke={color} style={[{ width: size, height: size }, style]}>
      <circle {...RING} strokeOpacity={0.2} />
      <circle {...RING} style={ARC} />
    </canvas>
  );
}
