// The part of the scene file format that the cases use. A case is described once, as such a file, and every driver
// reads it: colours are #rrggbb[aa], paths are absolute M L C Z, and timelines have two stops and loop for ever.

export type Point = [x: number, y: number];
export type Rect = [x: number, y: number, width: number, height: number];
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export type Paint =
  | string
  | { type: 'linear'; from: Point; to: Point; stops: string[] }
  | { type: 'radial'; center: Point; radius: number; stops: string[] }
  | { type: 'sweep'; center: Point; stops: string[] }
  | { type: 'image'; src: string; tile: 'repeat' };

export type Operation = 'union' | 'intersect' | 'difference' | 'xor';
export type Path = string | { op: Operation; paths: [string, string] };
export type Clip = { rect: Rect; radius?: number } | { path: string };

export interface Shadow {
  dx: number;
  dy: number;
  blur: number;
  color: string;
}

export type Filter = { blur: number } | { dropShadow: Shadow } | { colorMatrix: number[] };

/** The only colour matrix in use, because a canvas can name it. */
export const SEPIA = [0.393, 0.769, 0.189, 0, 0, 0.349, 0.686, 0.168, 0, 0, 0.272, 0.534, 0.131, 0, 0, 0, 0, 0, 1, 0];

export interface Layout {
  width?: number;
  height?: number;
  left?: number;
  top?: number;
  gap?: number;
  padding?: number;
  flexGrow?: number;
  flexShrink?: number;
  flexDirection?: 'row';
  flexWrap?: 'wrap';
  alignItems?: 'center';
  position?: 'absolute';
}

export interface Values extends Layout {
  opacity?: number;
  translateX?: number;
  translateY?: number;
  rotate?: number;
  scaleX?: number;
  scaleY?: number;
  transformOrigin?: Point;
  transform?: Matrix;
  clip?: [Clip];
  filter?: Filter;
  blendMode?: 'multiply' | 'screen' | 'overlay' | 'difference' | 'soft-light' | 'hue';

  fill?: Paint;
  fillOpacity?: number;
  stroke?: Paint;
  strokeWidth?: number;
  strokeLinecap?: 'round';
  strokeLinejoin?: 'miter' | 'round';
  strokeDasharray?: [on: number, off: number];
  strokeDashoffset?: number;
  trimEnd?: number;

  x?: number;
  y?: number;
  rx?: number;
  cx?: number;
  cy?: number;
  r?: number;
  d?: Path;
  fontFamily?: string;
  fontSize?: number;

  backgroundColor?: string;
  borderRadius?: number;
  boxShadow?: Shadow;
  overflow?: 'hidden';
  scrollY?: number;
}

export type Easing = 'linear' | 'ease-out' | 'ease-in-out';

export interface Timeline<Value> {
  from: Value;
  to: Value;
  duration: number;
  delay: number;
  easing: Easing;
  alternate: boolean;
}

export type Animation = { [Key in keyof Values]?: Timeline<NonNullable<Values[Key]>> };

export interface Style extends Values {
  animation?: Animation;
  /** A duration, for changes that are never interrupted. */
  transition?: number;
}

export interface Node {
  type: 'box' | 'canvas' | 'svg' | 'group' | 'rect' | 'circle' | 'path' | 'text' | 'image' | 'mask';
  id?: string;
  style: Style;
  text?: string;
  src?: string;
  children?: Node[];
}

export type Edit =
  | { node: string; style: Values }
  | { node: string; text: string }
  | { insert: Node; parent: string; index: 0 }
  | { remove: string };

/** A hit test. The nodes that can be hit have numbers as their ids. */
export interface PointerMove {
  pointer: 'move';
  x: number;
  y: number;
}

export type Step = { at: number } & (Edit | PointerMove);

export interface Scene {
  width: number;
  height: number;
  background: string;
  root: Node;
  /** In order of time. */
  script?: Step[];
}

export const FONT = 'DejaVu Sans';
/** Of that font, in ems. */
export const ASCENT = 1901 / 2048;
export const DESCENT = 483 / 2048;

export const timeOfFrame = (frame: number) => (frame * 1000) / 60;
