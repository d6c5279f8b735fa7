// The addon in native/, with its types. Nodes are named by ids that this side hands out.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

import { Names } from './names.js';

export const NO_ID = 0;
export const ROOT_ID = 1;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface TextMetrics {
  width: number;
  height: number;
  /** Of the first line, from the top. */
  baseline: number;
  lines: number;
}

/** Bytes in R, G, B, A order, not premultiplied. The size is in device pixels. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** The counters of `lilt_stats`: totals since the root was created. */
export interface EngineStats {
  /** Frames for which motion needed JavaScript's thread. */
  appFrames: number;
  renderFrames: number;
  layoutPasses: number;
  shapedParagraphs: number;
  batches: number;
  cacheInvalidations: number;
  cacheHits: number;
  cacheMisses: number;
  cacheBytes: number;
  offscreenLayers: number;
  pixelsPainted: number;
}

export interface WindowState {
  width: number;
  height: number;
  density: number;
  visible: boolean;
  /** The X window's. */
  id: number;
  framesShown: number;
}

export interface NativeEvent extends Point {
  type: number;
  capture: boolean;
  prevented: boolean;
  time: number;
  target: number;
  current: number;
  property?: string;
  localX: number;
  localY: number;
  dx: number;
  dy: number;
  button: number;
  buttons: number;
  modifiers: number;
  key?: string;
  text?: string;
  message?: string;
}

export interface NativeInput extends Partial<Point> {
  type: number;
  dx?: number;
  dy?: number;
  button?: number;
  modifiers?: number;
  key?: string;
  text?: string;
}

/** What a listener answers to an event. */
export const STOP_PROPAGATION = 1;
export const PREVENT_DEFAULT = 2;

/** None of these may throw. */
export interface Listener {
  onEvent(event: NativeEvent): number;
  onWindowEvent(event: { type: number; message?: string }): number;
  onLog(message: string): void;
}

export interface NativeOptions {
  width: number;
  height: number;
  density?: number;
  background?: string;
  backend: number;
  folder?: string;
  root?: string;
  reducedMotion?: boolean;
  /** Follows the system's clock, and not `setTime`. */
  live: boolean;
  requireResources?: boolean;
}

export interface NativeScene {
  destroy(): void;
  /** These three give the time at which the scene next needs a dispatch. */
  commit(): number;
  dispatch(): number;
  deadline(): number;
  now(): number;
  setTime(time: number): void;
  resize(width: number, height: number): void;
  addFont(src: string, family?: string): void;
  input(input: NativeInput): void;

  useEditBuffer(buffer: ArrayBufferLike): void;
  apply(): void;

  layout(id: number): Rect | undefined;
  get(id: number, property: number): number | string | number[] | { percent: number } | undefined;
  mapPoint(from: number, to: number, x: number, y: number): Point | undefined;
  hit(x: number, y: number): number;
  focused(): number;
  measurePath(id: number, length: number): { length: number; point?: Point & { angle: number } } | undefined;
  textMetrics(id: number): TextMetrics | undefined;
  stats(): EngineStats;
  motionEnd(): number;

  /** The whole frame, or one pixel of it. */
  pixels(at?: Point): Pixels;
  startExport(options: { path: string; fps?: number; quality?: number }): void;
  exportFrame(): void;
  finishExport(): void;

  openWindow(options: {
    title?: string;
    display?: string;
    density?: number;
    fixedSize?: boolean;
    motion: number;
    onReadable: () => void;
  }): void;
  windowState(): WindowState;
  setTitle(title: string): void;
}

interface Addon {
  createScene(options: NativeOptions, listener: Listener): NativeScene;
  describeFormat(path: string): { still: boolean; mostFps?: number };
  throwUnknownName(what: string, name: string, known: string[]): never;
  /** These three list names by their numbers. */
  nodeTypes: string[];
  eventTypes: string[];
  operations: string[];
  properties: { name: string; number: number }[];
}

function loadAddon(): Addon {
  const path = fileURLToPath(new URL('../../lilt.node', import.meta.url));
  if (!existsSync(path)) {
    throw new Error('lilt-react has not been built: allow its install script, then run `npm rebuild lilt-react`');
  }
  return createRequire(import.meta.url)(path) as Addon;
}

export const addon = loadAddon();

export const NODE_TYPES = new Names(addon.nodeTypes.map((name, number) => [name, number]));
export const PROPERTIES = new Names(addon.properties.map(({ name, number }) => [name, number]));

export function eventType(name: string): number {
  return addon.eventTypes.indexOf(name);
}
