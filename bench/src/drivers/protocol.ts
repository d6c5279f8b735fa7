// What every driver does, in any language: it plays a scene file at 60 frames a second, as fast as it can, and prints
// a report as one line of JSON. `lilt bench` is one.
//
//     DRIVER SCENE --frames N --threads N [--mode WORD] [--budget MS] [--save-last FILE.png]
//
// A peer that would take longer than the budget times an even sample of the frames, with the last among them.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';

import { type Scene, type Step, timeOfFrame } from '../scene.js';

export interface Report {
  /** Turning the file into a description in memory, if that is apart from `load_ms`. */
  read_ms?: number;
  /** Building the scene from that. */
  load_ms: number;
  first_ms: number;
  /** These two are of the frames after the first. */
  mean_ms: number;
  p99_ms: number;
  peak_rss_mb?: number;
  /** The sum of the ids that hit tests found. */
  hits?: number;
}

export interface Job {
  scene: Scene;
  folder: string;
  frames: number;
  mode: string;
  budget: number;
  saveLast: string | undefined;
  readTime: number;
}

export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function readJob(): Job {
  const word = { type: 'string' } as const;
  const options = { frames: word, threads: word, mode: word, budget: word, 'save-last': word };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [file = ''] = positionals;
  const start = performance.now();
  return {
    scene: JSON.parse(readFileSync(file, 'utf8')) as Scene,
    readTime: performance.now() - start,
    folder: dirname(file),
    frames: Number(values.frames),
    mode: values.mode ?? '',
    budget: Number(values.budget ?? Infinity),
    saveLast: values['save-last'],
  };
}

/** The steps that fall due at each frame. */
export function stepsByFrame({ scene: { script = [] }, frames }: Job): Step[][] {
  return Array.from({ length: frames }, (_, frame) =>
    script.filter(({ at }) => at > timeOfFrame(frame - 1) && at <= timeOfFrame(frame)),
  );
}

export function printReport(job: Job, loadTime: number, [first = NaN, ...rest]: number[], hits: number): void {
  const sorted = rest.length > 0 ? rest.sort((a, b) => a - b) : [first];
  const peakKilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1];
  const report: Report = {
    read_ms: job.readTime,
    load_ms: loadTime,
    first_ms: first,
    mean_ms: sorted.reduce((sum, time) => sum + time) / sorted.length,
    p99_ms: sorted[Math.ceil(0.99 * sorted.length) - 1] ?? NaN,
    peak_rss_mb: Number(peakKilobytes) / 1024,
    hits,
  };
  console.log(JSON.stringify(report));
}
