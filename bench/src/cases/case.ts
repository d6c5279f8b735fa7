// What a case says of itself.
import type { Scene } from '../scene.js';
import type { Random } from './random.js';

export const INTERFACES = ['c', 'cli', 'react'] as const;
export const PEERS = ['cairo', 'skia', 'thorvg', 'blend2d', 'yoga', 'resvg', 'rsvg-convert'] as const;
export const SIZES = ['small', 'usual', 'large'] as const;

export type Interface = (typeof INTERFACES)[number];
export type Peer = (typeof PEERS)[number];
export type Size = (typeof SIZES)[number];

/**
 * - `frame`: the mean of the frames after the first, each with its edits and hit tests.
 * - `mount`: from a description in memory to the first frame.
 * - `load`: from the file to the first frame.
 * - `process`: a whole program that turns an SVG into a PNG.
 */
export type Measure = 'frame' | 'mount' | 'load' | 'process';

export interface Request {
  random: Random;
  count: number;
  frames: number;
  /** Writes a file beside the scene, and gives its `src`. */
  file: (name: string, content: string) => string;
  /** The same for an image, which is drawn from a scene. */
  image: (name: string, scene: Scene) => string;
}

export interface Case {
  name: string;
  /** What it does, with # for the count. */
  does: string;
  /** At the usual size. The small one is a tenth of it, and the large one ten times it. */
  count: number;
  /** The first that is installed draws the reference picture. */
  peers: Peer[];
  describe: (request: Request) => Scene;
  /** By default `frame`. */
  measure?: Measure;
  /** By default all. */
  interfaces?: Interface[];
  /** Drawing is left out of the time, since the peer does none. */
  layoutOnly?: true;
  /** The job does not grow with the count. Its frames stay cheap, so the large size draws as many as the others. */
  constant?: true;
  /** The time is mostly a library's that decodes images, so no lead is expected. */
  codec?: true;
  /** The picture is all glyphs, which Skia lightens, so the fair difference grows with the count. */
  allText?: true;
}
