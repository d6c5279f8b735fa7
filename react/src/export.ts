// Rendering an element to an image, an animation or a video.
import { rmSync } from 'node:fs';
import { mkdtemp, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ReactNode } from 'react';

import { HeadlessRoot } from './headless.js';
import { addon, type NativeScene } from './native.js';
import type { SceneOptions } from './root.js';
import { tidily } from './tidy.js';

/** An element, or a function that gives one for each frame's time in milliseconds. */
export type Content = ReactNode | ((time: number) => ReactNode);

export interface FilmOptions extends SceneOptions {
  /** 60, or 50 for a GIF. */
  fps?: number;
  /** In milliseconds; until the finite motion of the first commit ends, or its longest loop comes round. */
  duration?: number;
  /** Takes the one frame at this time, and so no `duration`. A PNG is by default the frame at 0. */
  time?: number;
  /** 1..100, for WebP, MP4 and WebM. */
  quality?: number;
  signal?: AbortSignal;
}

export interface FileOptions extends FilmOptions {
  /** `still.png`, `f%04d.png`, `.webp`, `.gif`, `.mp4`, `.webm`, or `-` for raw RGBA on standard output. */
  path: string;
}

export interface BufferOptions extends FilmOptions {
  /** `png` by default. `rgba` is raw frames, not premultiplied, one after another. */
  format?: (typeof FORMATS)[number];
}

const FORMATS = ['png', 'webp', 'gif', 'mp4', 'webm', 'rgba'] as const;
const DEFAULT_FPS = 60;
const ROUNDING_ERROR = 1e-6;

interface Sink {
  start?(native: NativeScene, fps: number): void;
  add(native: NativeScene): void;
  finish?(native: NativeScene): void;
}

function checkTiming({ fps, duration, time }: FilmOptions): void {
  for (const [name, value] of Object.entries({ fps, duration, time })) {
    if (value === undefined || (Number.isFinite(value) && (name === 'fps' ? value > 0 : value >= 0))) continue;
    throw new RangeError(`${name}: expected a finite number ${name === 'fps' ? 'above' : 'from'} 0, not ${value}`);
  }
  if (time !== undefined && duration !== undefined)
    throw new Error('`time` gives one frame, so it takes no `duration`');
}

async function shoot(root: HeadlessRoot, content: Content, options: FilmOptions, sink: Sink): Promise<void> {
  const { native } = root.scene;
  await root.show(typeof content === 'function' ? content(0) : content);
  const fps = options.fps ?? DEFAULT_FPS;
  const duration = options.time === undefined ? (options.duration ?? native.motionEnd()) : 0;
  const count = Math.max(1, Math.ceil((duration * fps) / 1000 - ROUNDING_ERROR));
  sink.start?.(native, fps);
  for (let frame = 0; frame < count; frame++) {
    const time = (options.time ?? 0) + (frame * 1000) / fps;
    root.advanceTo(time);
    await (typeof content === 'function' && time > 0 ? root.show(content(time)) : root.settleFully());
    options.signal?.throwIfAborted();
    sink.add(native);
  }
  sink.finish?.(native);
}

function film(content: Content, options: FilmOptions, sink: Sink): Promise<void> {
  checkTiming(options);
  const root = new HeadlessRoot(options, { requireResources: true });
  return tidily(
    () => shoot(root, content, options, sink),
    () => root.unmount(),
  );
}

/** Writes the file whole or not at all. A `src` that is missing or broken is an error. */
export async function renderToFile(content: Content, options: FileOptions): Promise<void> {
  const { path, quality } = options;
  const { still, mostFps } = addon.describeFormat(path);
  if (still && options.duration !== undefined) {
    throw new Error(`${path} is one still: choose its frame with \`time\`, or name a sequence as in f%04d.png`);
  }
  if (quality !== undefined && !(quality >= 1 && quality <= 100)) {
    throw new RangeError(`quality: expected 1 to 100, not ${quality}`);
  }
  await film(
    content,
    { ...options, fps: options.fps ?? mostFps, time: options.time ?? (still ? 0 : undefined) },
    {
      start: (native, fps) => native.startExport({ path, fps, quality }),
      add: (native) => native.exportFrame(),
      finish: (native) => native.finishExport(),
    },
  );
}

/** The bytes of the file that `renderToFile` would write. */
export async function renderToBuffer(content: Content, options: BufferOptions): Promise<Buffer> {
  const { format = 'png' } = options;
  if (!FORMATS.includes(format)) throw new Error(`format: expected one of ${FORMATS.join(', ')}, not "${format}"`);
  if (format === 'png' && options.duration !== undefined) {
    throw new Error('a PNG is one still: choose its frame with `time`, or a `format` that moves, such as "webp"');
  }
  if (format === 'rgba') {
    const frames: Uint8Array[] = [];
    await film(content, options, { add: (native) => frames.push(native.pixels().data) });
    return Buffer.concat(frames);
  }
  const folder = await mkdtemp(join(tmpdir(), 'lilt-'));
  const path = join(folder, `film.${format}`);
  return tidily(
    () => renderToFile(content, { ...options, path }).then(() => readFile(path)),
    () => rmSync(folder, { recursive: true, force: true }),
  );
}
