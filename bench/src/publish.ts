// Rewrites the tables and the chart of docs/performance.md. Each table lies between <!-- NAME --> and <!-- end -->.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { type Interface, INTERFACES, type Peer, SIZES } from './cases/case.js';
import { caseNamed, summaryOf } from './cases/index.js';
import { chartOf } from './chart.js';
import { HOME, LILT, run } from './contenders.js';
import type { Cell, Results } from './results.js';
import { factor, figure, PEER_NAMES } from './tables.js';
import {
  faultsOf,
  geometricMean,
  growthOf,
  isSlow,
  nearestInterface,
  outgrowsItsJob,
  ratioOf,
  rivalOf,
} from './verdict.js';

const PAGE = join(HOME, 'docs/performance.md');
const CHART = join(HOME, 'docs/pictures/speed.webp');
const INTERFACE_NAMES: Record<Interface, string> = { c: 'C', cli: 'command line', react: 'React' };

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function describeRival(cell: Cell, through: Interface): string {
  const rival = rivalOf(cell, through);
  return rival ? `${PEER_NAMES[rival.peer]}, ${figure(rival.timing.ms)}` : '';
}

function setting({ machine, versions, scenes, seed }: Results): string {
  const peers = Object.entries(versions).map(([peer, version]) => [PEER_NAMES[peer as Peer], version]);
  return table(
    ['what', 'in these runs'],
    [['the machine', machine], ['a scene', `${scenes[0]?.frames ?? 0} frames, seed ${seed}`], ...peers],
  );
}

function frames(single: Cell[], double: Cell[]): string {
  const mean = (cells: Cell[]) => factor(geometricMean(cells.flatMap((cell) => ratioOf(cell, 'cli') ?? [])));
  const figures = (cell?: Cell) =>
    cell ? [describeRival(cell, 'cli'), figure(cell.lilt.cli?.ms), factor(ratioOf(cell, 'cli'))] : [];
  const rows = single.map((cell) => [
    cell.name,
    summaryOf(caseNamed(cell.name)),
    ...figures(cell),
    ...figures(double.find(({ name }) => name === cell.name)),
  ]);
  return table(
    ['scene', 'draws', 'fastest peer', 'Lilt', 'ratio', 'peer, 2 threads', 'Lilt, 2 threads', 'ratio'],
    [...rows, ['geometric mean', '', '', '', mean(single), '', '', mean(double)]],
  );
}

function extremes(cells: Cell[]): string {
  const rows = cells.map((cell) => {
    const [ours, theirs] = [cell.lilt.cli?.report, rivalOf(cell, 'cli')?.timing.report];
    const figures = [
      ours?.p99_ms,
      theirs?.p99_ms,
      ours?.first_ms,
      theirs?.first_ms,
      ours?.peak_rss_mb,
      theirs?.peak_rss_mb,
    ];
    return [cell.name, ...figures.map((number) => figure(number))];
  });
  return table(['scene', '99th percentile', "peer's", 'first frame', "peer's", 'peak MB', "peer's"], rows);
}

const sizesOf = (usual: Cell, cells: Cell[]) =>
  SIZES.map((size) => cells.find((cell) => cell.name === usual.name && cell.size === size));

function sweep(cells: Cell[]): string {
  const row = (usual: Cell) => {
    const through = nearestInterface(usual);
    const [small, , large] = sizesOf(usual, cells);
    return [
      usual.name,
      summaryOf(caseNamed(usual.name)),
      describeRival(usual, through),
      figure(usual.lilt[through]?.ms),
      ...INTERFACES.map((each) => factor(ratioOf(usual, each))),
      ...[small, large].map((cell) => factor(cell && ratioOf(cell, through))),
      factor(large && growthOf(large, through, cells)),
    ];
  };
  return table(
    ['case', 'at the usual size', 'peer', 'Lilt', ...Object.values(INTERFACE_NAMES), 'small', 'large', 'growth'],
    cells.filter(({ size }) => size === 'usual').map(row),
  );
}

function gaps(cells: Cell[]): string {
  const row = (usual: Cell, through: Interface) => {
    const sizes = sizesOf(usual, cells);
    const ratios = sizes.map((cell) => factor(cell && isSlow(cell, through) ? ratioOf(cell, through) : undefined));
    const large = sizes.at(-1);
    const growth = factor(large && outgrowsItsJob(large, through, cells) ? growthOf(large, through, cells) : undefined);
    return [...ratios, growth].some(Boolean) ? [[usual.name, INTERFACE_NAMES[through], ...ratios, growth]] : [];
  };
  const rows = cells
    .filter(({ size }) => size === 'usual')
    .flatMap((usual) => INTERFACES.flatMap((through) => row(usual, through)));
  return table(['case', 'through', ...SIZES, 'growth'], rows);
}

/** A part that the run left out stays as it is. */
export function publish(results: Results): void {
  const [fault] = [...results.scenes, ...results.sweep].flatMap(faultsOf);
  if (fault) throw new Error(`the run has a fault, so it is not published: ${fault}`);
  const [single = [], double = []] = [1, 2].map((threads) => results.scenes.filter((cell) => cell.threads === threads));
  const swept = results.sweep.filter(({ threads }) => threads === 1);
  const usual = swept.filter(({ size }) => size === 'usual');
  const tables: Record<string, string | undefined> = {
    setting: setting(results),
    ...(single.length > 0 && { frames: frames(single, double), extremes: extremes(single) }),
    ...(usual.length > 0 && { sweep: sweep(swept), gaps: gaps(swept) }),
    react: results.react,
  };
  const page = readFileSync(PAGE, 'utf8').replace(/<!-- (\w+) -->.*?<!-- end -->/gs, (before, name: string) =>
    tables[name] ? `<!-- ${name} -->\n\n${tables[name]}\n\n<!-- end -->` : before,
  );
  writeFileSync(PAGE, page);
  if (single.length > 0 && usual.length > 0)
    run([LILT, 'render', '-', '--scale', '2', '-o', CHART], JSON.stringify(chartOf(single, usual)));
}
