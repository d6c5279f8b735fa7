// The rows of the tables, for the terminal and for the manual.
import { INTERFACES, type Peer } from './cases/case.js';
import type { Cell } from './results.js';
import { faultsOf, gapsOf, growthOf, nearestInterface, ratioOf, rivalOf } from './verdict.js';

export const PEER_NAMES: Record<Peer, string> = {
  cairo: 'Cairo',
  skia: 'Skia',
  thorvg: 'ThorVG',
  blend2d: 'Blend2D',
  yoga: 'Yoga',
  resvg: 'resvg',
  'rsvg-convert': 'rsvg-convert',
};

/** To three digits, or to the unit. */
export function figure(number: number | undefined, digits = 3): string {
  if (number === undefined) return '';
  return number >= 10 ** (digits - 1) ? Math.round(number).toLocaleString('en') : number.toPrecision(digits);
}

export const factor = (number: number | undefined) =>
  number === undefined || Number.isNaN(number) ? '' : `${figure(number, 2)}x`;

/** A heading, and a width that is negative for text that starts at the left. */
type Column = [heading: string, width: number];

export interface Listing {
  columns: Column[];
  row: (cell: Cell, cells: Cell[]) => string[];
}

export function line(columns: Column[], words = columns.map(([heading]) => heading)): string {
  const padded = words.map((word, i) => {
    const width = columns[i]?.[1] ?? 0;
    return width < 0 ? word.padEnd(-width) : word.padStart(width);
  });
  return padded.join('  ').trimEnd();
}

const DRAWING_PEERS = ['cairo', 'skia', 'thorvg', 'blend2d'] as const;

export const SCENE_LISTING: Listing = {
  columns: [
    ['scene', -10],
    ['threads', 7],
    ...DRAWING_PEERS.map((peer): Column => [PEER_NAMES[peer], 7]),
    ['Lilt', 7],
    ['ratio', 5],
    ['p99', 6],
    ['first', 6],
    ["peer's", 6],
    ['MB', 5],
    ["peer's", 6],
  ],
  row: (cell) => {
    const [ours, theirs] = [cell.lilt.cli?.report, rivalOf(cell, 'cli')?.timing.report];
    return [
      cell.name,
      String(cell.threads),
      ...DRAWING_PEERS.map((peer) => figure(cell.peers[peer]?.ms)),
      figure(ours?.mean_ms),
      factor(ratioOf(cell, 'cli')),
      ...[ours?.p99_ms, ours?.first_ms, theirs?.first_ms, ours?.peak_rss_mb, theirs?.peak_rss_mb].map((n) => figure(n)),
      ...faultsOf(cell),
    ];
  },
};

export const SWEEP_LISTING: Listing = {
  columns: [
    ['case', -13],
    ['count', 7],
    ['peer', -12],
    ['ms', 7],
    ...INTERFACES.flatMap((through): Column[] => [
      [through, 8],
      ['ratio', 6],
      ['growth', 6],
    ]),
  ],
  row: (cell, cells) => {
    const rival = rivalOf(cell, nearestInterface(cell));
    return [
      cell.name,
      figure(cell.count, 1),
      rival ? PEER_NAMES[rival.peer] : '',
      figure(rival?.timing.ms),
      ...INTERFACES.flatMap((through) => [
        figure(cell.lilt[through]?.ms),
        factor(ratioOf(cell, through)),
        factor(growthOf(cell, through, cells)),
      ]),
      ...[...faultsOf(cell), ...gapsOf(cell, cells)].map((remark) => `! ${remark}`),
    ];
  },
};
