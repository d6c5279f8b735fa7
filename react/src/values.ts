// The types of values. They are those of a scene file, and `Path2D` and `Infinity` besides.
import type { Path2D } from './path.js';
import type { Properties } from './properties.js';

export type Percent = `${number}%`;
/** A CSS colour, or `currentColor`. */
export type Color = string;
export type Pair = readonly [number, number];
export type Four = readonly [number, number, number, number];
export type Numbers = readonly number[] | Float32Array | Float64Array;
/** A CSS or SVG transform list, or a matrix. */
export type Transform = string | readonly [a: number, b: number, c: number, d: number, e: number, f: number];
type OneOrMore<T> = 'none' | T | readonly (T | false)[];
type BlendMode = Properties['blendMode'];

export type PathOp = 'union' | 'intersect' | 'difference' | 'xor';
export type Path = string | Path2D | { op: PathOp; paths: readonly Path[] };

interface PaintSpace {
  units?: 'user' | 'box';
  transform?: Transform;
}

interface Gradient extends PaintSpace {
  stops: readonly (Color | readonly [offset: number, color: Color])[];
  spread?: 'pad' | 'repeat' | 'reflect';
  premultiplied?: boolean;
}

type Tile = 'clamp' | 'repeat' | 'mirror' | 'decal';

/** `none`, a colour, a gradient or an image. */
export type Paint =
  | Color
  | (Gradient & { type: 'linear'; from: Pair; to: Pair })
  | (Gradient & { type: 'radial'; center: Pair; radius: number; focus?: Pair; focusRadius?: number })
  | (Gradient & { type: 'sweep'; center: Pair; startAngle?: number; endAngle?: number })
  | (PaintSpace & {
      type: 'image';
      src: string;
      rect?: Four;
      fit?: Properties['objectFit'];
      tile?: Tile | readonly [Tile, Tile];
    });

type FilterInput = 'previous' | 'source' | 'sourceAlpha' | number;

export type Filter = { input?: FilterInput; backdrop?: FilterInput; region?: Four; linear?: boolean } & (
  | { blur: number | Pair }
  | { dropShadow: { dx?: number; dy?: number; blur?: number | Pair; color?: Color } }
  | { colorMatrix: Numbers }
  | { colorBlend: { color: Color; mode?: BlendMode } }
  | { maskBlur: { blur: number; style?: 'normal' | 'solid' | 'outer' | 'inner' } }
  | { offset: { dx?: number; dy?: number } }
  | { flood: Color }
  | { blend: BlendMode }
  | { arithmetic: Four }
  | { transfer: { red?: Numbers; green?: Numbers; blue?: Numbers; alpha?: Numbers } }
  | { erode: number | Pair }
  | { dilate: number | Pair }
);

export type Clip = { op?: 'intersect' | 'difference' } & (
  { rect: Four; radius?: number } | { path: Path; fillRule?: Properties['fillRule'] }
);

export interface Shadow {
  dx?: number;
  dy?: number;
  blur?: number;
  spread?: number;
  color?: Color;
  inset?: boolean;
}

/** The property table's kind column. */
export interface Kinds {
  NUMBER: number;
  LENGTH: number | Percent | 'auto';
  SPACE: number | Percent;
  WEIGHT: number | 'normal' | 'bold';
  RADII: number | Four;
  COLOR: Color;
  PAINT: Paint;
  STRING: string;
  NUMBERS: Numbers | number | string;
  POINTS: Numbers | string;
  RECT: Four | string;
  ORIGIN: readonly [number | Percent, number | Percent] | string;
  TRANSFORM: Transform;
  PATH: Path;
  FILTERS: OneOrMore<Filter>;
  CLIPS: OneOrMore<Clip>;
  SHADOWS: OneOrMore<Shadow>;
}

export type Easing =
  'linear' | 'ease' | 'ease-in' | 'ease-out' | 'ease-in-out' | Four | { steps: number; jump?: 'end' | 'start' };

export interface Spring {
  /** `velocity` is in the property's units a second. */
  spring: { stiffness?: number; damping?: number; mass?: number; velocity?: number };
}

/** A spring takes no duration: it runs until it settles. */
type Timing = { delay?: number } & ({ duration: number; easing?: Easing } | { duration?: never; easing: Spring });

export type Transition = number | Timing | { delay: number; duration?: never; easing?: never };

export type Timeline<Value> = Timing & {
  from?: Value;
  to?: Value;
  keyframes?: readonly (Value | { at?: number; value: Value; easing?: Easing })[];
  /** Passes; `Infinity` by default. */
  repeat?: number | 'infinite';
  alternate?: boolean;
  /** Changing it plays the timeline again. */
  key?: string | number;
};
