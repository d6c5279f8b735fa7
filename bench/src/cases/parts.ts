// What the cases are built from.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import type {
  Animation,
  Easing,
  Edit,
  Matrix,
  Node,
  Point,
  PointerMove,
  Scene,
  Step,
  Style,
  Timeline,
} from '../scene.js';
import { FONT, timeOfFrame } from '../scene.js';
import { cycle, type Random, times } from './random.js';

export interface Extent {
  width: number;
  height: number;
}

export const HD: Extent = { width: 1280, height: 720 };
export const FULL_HD: Extent = { width: 1920, height: 1080 };
export const NIGHT = '#0f172a';
export const PAPER = '#f8fafc';
export const ROUND = { strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

const WORDS = (
  'revenue orders latency visitors uptime errors storage signups queue builds region invoice review ' +
  'release meeting budget design report update weekly travel notes draft launch summary'
).split(' ');

export const node = (type: Node['type'], style: Style, children?: Node[]): Node => ({ type, style, children });

export function text(words: string, fontSize: number, style: Style): Node {
  return { type: 'text', text: words, style: { fontFamily: FONT, fontSize, ...style } };
}

export function canvas(extent: Extent, background: string, children: Node[]): Scene {
  return { ...extent, background, root: node('canvas', {}, children) };
}

export const at = (x: number, y: number, scale = 1): Matrix => [scale, 0, 0, scale, x, y];

/** Puts a node's 0, 0 anywhere in view, and has it turn and scale about that point. */
export function anywhere(random: Random, { width, height }: Extent): Style {
  return { transform: at(random.between(0, width), random.between(0, height)), transformOrigin: [0, 0] };
}

export function phrase(random: Random, length: number): string {
  const words = random.shuffled(WORDS).slice(0, length).join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** All three are in 0..1. */
export function hsl(hue: number, saturation = 0.75, lightness = 0.6): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (twelfth: number) => {
    const place = (twelfth + 12 * (hue + 1)) % 12;
    const level = lightness - reach * Math.max(-1, Math.min(place - 3, 9 - place, 1));
    return Math.round(level * 255)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(0)}${channel(8)}${channel(4)}`;
}

export const anyColor = (random: Random) => hsl(random.fraction());

/** To and fro, at roughly `pass` milliseconds each way, and already under way at time 0. */
export function loop<T>(random: Random, from: T, to: T, pass: number, easing: Easing = 'ease-in-out'): Timeline<T> {
  const duration = pass * random.between(0.7, 1.4);
  return { from, to, duration, delay: -random.between(0, 2 * duration), easing, alternate: true };
}

export function turn(random: Random, pass: number): Timeline<number> {
  return { ...loop(random, 0, random.pick([-360, 360]), pass, 'linear'), alternate: false };
}

export const swell = (scale: Timeline<number>): Animation => ({ scaleX: scale, scaleY: scale });

/** Wanders up to `reach` each way, on both axes. */
export function drift(random: Random, reach: number, pass: number, easing?: Easing): Animation {
  const axis = () => {
    const span = random.between(0.4, 1) * reach;
    return loop(random, -span, span, pass, easing);
  };
  return { translateX: axis(), translateY: axis() };
}

/** The steps of every frame but the first. */
export function eachFrame(frames: number, make: (frame: number) => (Edit | PointerMove)[]): Step[] {
  return times(frames - 1, (k) => make(k + 1).map((step) => ({ at: timeOfFrame(k + 1), ...step }))).flat();
}

const coordinates = (...points: Point[]) => points.flatMap((point) => point.map((n) => +n.toFixed(2))).join(' ');

export const polyline = (points: Point[]) => `M${points.map((point) => coordinates(point)).join('L')}`;

/** Catmull-Rom cubics through the points. */
export function spline(points: Point[], closed: boolean): string {
  const point = (i: number) => cycle(points, closed ? i : Math.max(0, Math.min(i, points.length - 1)));
  const handle = ([x, y]: Point, from: Point, to: Point): Point => [
    x + (to[0] - from[0]) / 6,
    y + (to[1] - from[1]) / 6,
  ];
  const cubics = times(points.length - (closed ? 0 : 1), (i) => {
    const [start, end] = [point(i), point(i + 1)];
    return `C${coordinates(handle(start, point(i - 1), end), handle(end, point(i + 2), start), end)}`;
  });
  return `M${coordinates(point(0))}${cubics.join('')}${closed ? 'Z' : ''}`;
}

function ring(radii: number[], shift = 0): Point[] {
  return radii.map((radius, i) => {
    const angle = (2 * Math.PI * i) / radii.length;
    return [shift + radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** About 0, 0. */
export function star(random: Random, radius: number): string {
  const inner = radius * random.between(0.4, 0.7);
  return `${polyline(ring(times(2 * random.whole(5, 10), (i) => (i % 2 ? inner : radius))))}Z`;
}

/** About `shift`, 0. */
export function blob(random: Random, radius: number, lobes = random.whole(6, 11), shift = 0): string {
  const radii = times(lobes, () => radius * random.between(0.6, 1));
  return spline(ring(radii, shift), true);
}

/** A long open curve that stays in view. */
export function meander(random: Random, { width, height }: Extent): string {
  const stride = 110;
  let here: Point = [random.between(100, width - 100), random.between(100, height - 100)];
  let heading = random.between(0, 2 * Math.PI);
  const ahead = (): Point => [here[0] + stride * Math.cos(heading), here[1] + stride * Math.sin(heading)];
  const inView = ([x, y]: Point) => x > 0 && x < width && y > 0 && y < height;
  const points = times(13, () => {
    const point = here;
    heading += random.between(-1, 1);
    while (!inView(ahead())) heading += 0.4;
    here = ahead();
    return point;
  });
  return spline(points, false);
}

/** Three quarters of a circle, turning about a point. */
export function spinner(random: Random, x: number, y: number, stroke: string): Node {
  const d = 'M28 0C28 15.46 15.46 28 0 28C-15.46 28 -28 15.46 -28 0C-28 -15.46 -15.46 -28 0 -28';
  const motion: Style = { transform: at(x, y), transformOrigin: [0, 0], animation: { rotate: turn(random, 1100) } };
  return node('path', { d, fill: 'none', stroke, strokeWidth: 6, ...ROUND, ...motion });
}

function artwork(name: string): unknown {
  return JSON.parse(gunzipSync(readFileSync(new URL(`../../data/${name}.json.gz`, import.meta.url))).toString());
}

export const EMOJI_SIDE = 36;

/** The shapes of each drawing. */
export function emojiDrawings(): { fill: string; d: string }[][] {
  const drawings = artwork('twemoji') as [name: string, shapes: [fill: string, d: string][]][];
  return drawings.map(([, shapes]) => shapes.map(([fill, d]) => ({ fill, d })));
}

/** The path of each country, to fit FULL_HD. */
export function countryOutlines(): string[] {
  const outline = (moves: number[]) => {
    let [x, y] = [0, 0];
    const points = times(moves.length / 2, (i): Point => {
      x += cycle(moves, 2 * i);
      y += cycle(moves, 2 * i + 1);
      return [x / 100, y / 100];
    });
    return `${polyline(points)}Z`;
  };
  return (artwork('countries') as [name: string, rings: number[][]][]).map(([, rings]) => rings.map(outline).join(''));
}

export const PHOTO_SIDE = 512;

/** Stands in for a photograph: opaque, with soft colours and fine detail. */
export function photo(random: Random): Scene {
  const extent = { width: PHOTO_SIDE, height: PHOTO_SIDE };
  const shapes = times(400, (i) => {
    const d = star(random, 200 / Math.sqrt(i + 1));
    return node('path', { d, fill: anyColor(random), fillOpacity: 0.6, ...anywhere(random, extent) });
  });
  return canvas(extent, '#1d4ed8', shapes);
}
