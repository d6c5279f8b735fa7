// Skia (@napi-rs/canvas) and Yoga (yoga-layout), from $PEERS/node. They are optional, so the parts in use are declared
// here, on top of the DOM's canvas.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export type Box = [left: number, top: number, right: number, bottom: number];

export interface SkiaPath extends Path2D {
  op(other: SkiaPath, operation: number): SkiaPath;
  stroke(pen: { width: number; miterLimit: number; cap: number; join: number }): SkiaPath;
  trim(start: number, end: number): SkiaPath;
  getFillTypeString(): CanvasFillRule;
  getBounds(): Box;
}

export interface Context extends CanvasRenderingContext2D {
  /** Replays another canvas's recording. */
  drawCanvas(canvas: Canvas, x: number, y: number): void;
  drawImage: CanvasRenderingContext2D['drawImage'] & Context['drawCanvas'];
}

export interface Canvas extends Omit<HTMLCanvasElement, 'getContext'> {
  getContext(type: '2d'): Context;
  encodeSync(format: 'png'): Buffer;
}

interface Skia {
  createCanvas(width: number, height: number): Canvas;
  loadImage(file: string): Promise<HTMLImageElement>;
  Path2D: new (source?: string | SkiaPath) => SkiaPath;
  PathOp: Record<'Difference' | 'Intersect' | 'Union' | 'Xor', number>;
  StrokeCap: Record<'Butt' | 'Round', number>;
  StrokeJoin: Record<'Miter' | 'Round', number>;
}

type Setter = (value: number) => void;
type SideSetter = (side: number, value: number) => void;

export interface YogaNode
  extends
    Record<'setWidth' | 'setHeight' | 'setFlexGrow' | 'setFlexShrink', Setter>,
    Record<'setFlexDirection' | 'setFlexWrap' | 'setAlignItems' | 'setPositionType', Setter>,
    Record<'setPosition' | 'setPadding' | 'setGap', SideSetter>,
    Record<'getComputedLeft' | 'getComputedTop' | 'getComputedWidth' | 'getComputedHeight', () => number> {
  insertChild(child: YogaNode, index: number): void;
  removeChild(child: YogaNode): void;
  freeRecursive(): void;
  calculateLayout(width: number, height: number): void;
}

type YogaConstant =
  | `EDGE_${'LEFT' | 'TOP' | 'ALL'}`
  | 'GUTTER_ALL'
  | 'FLEX_DIRECTION_ROW'
  | 'WRAP_WRAP'
  | 'ALIGN_CENTER'
  | 'POSITION_TYPE_ABSOLUTE';

export interface Yoga extends Record<YogaConstant, number> {
  Node: { create(): YogaNode };
}

const require = createRequire(resolve(process.env.PEERS ?? '', 'node', 'index.js'));

export const skia = require('@napi-rs/canvas') as Skia;

export async function loadYoga(): Promise<Yoga> {
  const module = (await import(pathToFileURL(require.resolve('yoga-layout')).href)) as { default: Yoga };
  return module.default;
}
