// The chart of a run, as a scene for Lilt to draw. Both of its scales are logarithmic.
import type { Peer } from './cases/case.js';
import { canvas, node, text } from './cases/parts.js';
import type { Cell } from './results.js';
import type { Node, Paint, Scene } from './scene.js';
import { factor, PEER_NAMES } from './tables.js';
import { geometricMean, nearestInterface, ratioOf, rivalOf } from './verdict.js';

const WIDTH = 960;
const MARGIN = 40;
const COLORS = {
  back: '#0b1120',
  rule: '#1e293b',
  faint: '#8391a7',
  plain: '#cbd5e1',
  bright: '#f8fafc',
  lilt: '#38bdf8',
  loss: '#fb7185',
};
const PEER_COLORS = { blend2d: '#a78bfa', thorvg: '#34d399', skia: '#fbbf24', cairo: '#94a3b8' } satisfies Partial<
  Record<Peer, string>
>;

interface Lettering {
  fill?: string;
  size?: number;
  fontWeight?: number;
  textAlign?: 'center' | 'right';
}

/** `y` is the middle of the line. */
function label(words: string, x: number, y: number, { size = 13, ...rest }: Lettering = {}): Node {
  const halfLine = 0.61;
  return text(words, size, { fontFamily: 'Inter', x, y: y - halfLine * size, fill: COLORS.plain, ...rest });
}

function heading(title: string, note: string, y: number): Node[] {
  return [
    label(title, MARGIN, y, { size: 21, fontWeight: 650, fill: COLORS.bright }),
    label(note, MARGIN, y + 26, { fill: COLORS.faint }),
  ];
}

const dot = (cx: number, cy: number, r: number, fill: string) =>
  node('circle', { cx, cy, r, fill, stroke: COLORS.back, strokeWidth: 1.5 });

/** It fades out towards `from`. */
function beam(from: number, to: number, y: number, height: number, color: string): Node {
  const fill: Paint = { type: 'linear', from: [from, y], to: [to, y], stops: [`${color}30`, color] };
  return node('rect', {
    x: Math.min(from, to),
    y: y - height / 2,
    width: Math.abs(to - from),
    height,
    rx: height / 2,
    fill,
  });
}

type Scale = (value: number) => number;

function logarithmic(values: number[], left: number, right: number): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => left + ((right - left) * Math.log(value / least)) / Math.log(most / least);
}

function grid(ticks: number[], unit: string, x: Scale, top: number, bottom: number): Node[] {
  return ticks.flatMap((tick) => [
    node('rect', { x: Math.round(x(tick)), y: top, width: 1, height: bottom - top, fill: COLORS.rule }),
    label(`${tick}${unit}`, x(tick), bottom + 13, { size: 11, fill: COLORS.faint, textAlign: 'center' }),
  ]);
}

function legend(y: number): Node[] {
  const peers = Object.entries(PEER_COLORS).map(([peer, color]) => ({ name: PEER_NAMES[peer as Peer], color }));
  const entries = [{ name: 'Lilt', color: COLORS.lilt }, ...peers];
  const pitch = 86;
  return entries.flatMap(({ name, color }, i) => {
    const x = WIDTH - MARGIN + pitch / 2 - (entries.length - i) * pitch;
    return [dot(x, y, 5.5, color), label(name, x + 11, y)];
  });
}

const SCENE_PITCH = 36;

function scenesPanel(cells: Cell[], top: number): Node[] {
  const times = cells.flatMap(({ lilt, peers }) => Object.values({ ...lilt, ...peers }).map(({ ms }) => ms));
  const x = logarithmic(times, MARGIN + 110, WIDTH - MARGIN - 80);
  const ticks = [0.1, 0.3, 1, 3, 10, 30, 100, 300].filter(
    (tick) => tick > Math.min(...times) && tick < Math.max(...times),
  );
  const rows = cells.flatMap((cell, i) => {
    const y = top + (i + 0.5) * SCENE_PITCH;
    const [ours, theirs] = [x(cell.lilt.cli?.ms ?? NaN), x(rivalOf(cell, 'cli')?.timing.ms ?? NaN)];
    const peers = Object.entries(PEER_COLORS).flatMap(([peer, color]) => {
      const timing = cell.peers[peer as Peer];
      return timing ? dot(x(timing.ms), y, 6, color) : [];
    });
    return [
      label(cell.name, MARGIN, y, { size: 14 }),
      beam(theirs, ours, y, 6, COLORS.lilt),
      ...peers.reverse(),
      dot(ours, y, 8.5, COLORS.lilt),
      label(factor(ratioOf(cell, 'cli')), WIDTH - MARGIN, y, {
        size: 16,
        fontWeight: 650,
        fill: COLORS.lilt,
        textAlign: 'right',
      }),
    ];
  });
  return [...grid(ticks, ' ms', x, top, top + cells.length * SCENE_PITCH), ...rows];
}

interface Lead {
  name: string;
  ratio: number;
}

const LEAD_PITCH = 21;
/** A longer bar is cut short here. */
const LONGEST_LEAD = 16;

function leadsColumn(leads: Lead[], least: number, left: number, top: number, rowCount: number): Node[] {
  const right = left + (WIDTH - 3 * MARGIN) / 2;
  const x = logarithmic([Math.min(least, 1), LONGEST_LEAD], left + 110, right - 50);
  const rows = leads.flatMap(({ name, ratio }, i) => {
    const [y, end, color] = [
      top + (i + 0.5) * LEAD_PITCH,
      x(Math.min(ratio, LONGEST_LEAD)),
      ratio < 1 ? COLORS.loss : COLORS.lilt,
    ];
    const number = label(factor(ratio), right, y, { fontWeight: 600, fill: color, textAlign: 'right' });
    return [label(name, left, y), beam(x(1), end, y, 8, color), number];
  });
  return [...grid([1, 2, 4, 8, LONGEST_LEAD], 'x', x, top, top + rowCount * LEAD_PITCH), ...rows];
}

/** From the scenes on one thread, and the sweep at its usual size. */
export function chartOf(scenes: Cell[], sweep: Cell[]): Scene {
  const mean = geometricMean(scenes.flatMap((cell) => ratioOf(cell, 'cli') ?? []));
  const leads = sweep
    .flatMap((cell) => {
      const ratio = ratioOf(cell, nearestInterface(cell));
      return ratio ? { name: cell.name, ratio } : [];
    })
    .sort((a, b) => b.ratio - a.ratio);
  const [half, least] = [Math.ceil(leads.length / 2), leads.at(-1)?.ratio ?? 1];
  const [titleHeight, axisHeight] = [54, 78];
  const scenesTop = MARGIN + 8 + titleHeight;
  const leadsTop = scenesTop + scenes.length * SCENE_PITCH + axisHeight + titleHeight;
  return canvas({ width: WIDTH, height: leadsTop + half * LEAD_PITCH + 16 + MARGIN }, COLORS.back, [
    ...heading(
      `${factor(mean)} the fastest peer`,
      'The time of a 1080p frame on one core, and the geometric mean of the leads',
      scenesTop - titleHeight,
    ),
    ...legend(scenesTop - titleHeight),
    ...scenesPanel(scenes, scenesTop),
    ...heading(
      'Feature by feature',
      `Lilt's speed over that of the nearest peer, on one core; bars end at ${LONGEST_LEAD}x`,
      leadsTop - titleHeight,
    ),
    ...leadsColumn(leads.slice(0, half), least, MARGIN, leadsTop, half),
    ...leadsColumn(leads.slice(half), least, (WIDTH + MARGIN) / 2, leadsTop, half),
  ]);
}
