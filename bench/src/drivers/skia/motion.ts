// Timelines and transitions, which Skia lacks.
import type { Easing, Timeline } from '../../scene.js';

const CURVES = { 'ease-out': [0.33, 1, 0.68, 1], 'ease-in-out': [0.65, 0, 0.35, 1] } as const;
const BISECTIONS = 24;

const bezier = (p: number, q: number, t: number) => 3 * (1 - t) * t * ((1 - t) * p + t * q) + t ** 3;

function ease(easing: Easing, x: number): number {
  if (easing === 'linear') return x;
  const [x1, y1, x2, y2] = CURVES[easing];
  let t = 0;
  for (let i = 1, step = 0.5; i <= BISECTIONS; i++, step /= 2) if (bezier(x1, x2, t + step) <= x) t += step;
  return bezier(y1, y2, t);
}

/** Mixes what a pattern finds in two strings that are otherwise the same. */
function mixParts(from: string, to: string, pattern: RegExp, mixPart: (from: string, to: string) => string): string {
  const ends = to.match(pattern) ?? [];
  let index = 0;
  return from.replace(pattern, (start) => mixPart(start, ends[index++] ?? start));
}

/** Between two values of the same structure: numbers, colours, paths, and lists and objects of those. */
function mix(from: unknown, to: unknown, t: number): unknown {
  const between = (a: number, b: number) => a + (b - a) * t;
  if (from === to) return from;
  if (typeof from === 'number') return between(from, to as number);
  if (Array.isArray(from)) return from.map((item, i) => mix(item, (to as unknown[])[i], t));
  if (typeof from !== 'string') {
    const members = Object.entries(from as object);
    return Object.fromEntries(members.map(([key, item]) => [key, mix(item, (to as Record<string, unknown>)[key], t)]));
  }
  if (!from.startsWith('#')) return mixParts(from, to as string, /-?[\d.]+/g, (a, b) => between(+a, +b).toFixed(4));
  const mixChannel = (a: string, b: string) => Math.round(between(parseInt(a, 16), parseInt(b, 16)));
  return mixParts(from, to as string, /\w\w/g, (a, b) => mixChannel(a, b).toString(16).padStart(2, '0'));
}

export function sample({ from, to, duration, delay, easing, alternate }: Timeline<unknown>, time: number): unknown {
  const passes = Math.max(time - delay, 0) / duration;
  const backwards = alternate && Math.floor(passes) % 2 === 1;
  return mix(from, to, ease(easing, backwards ? 1 - (passes % 1) : passes % 1));
}

/** A transition is the first pass of a timeline, since no run outlasts one. */
export function transition(from: unknown, to: unknown, duration: number, start: number): Timeline<unknown> {
  return { from: from ?? 0, to, duration, delay: start, easing: 'ease-out', alternate: false };
}
