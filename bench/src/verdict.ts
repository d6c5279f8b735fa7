// From times to ratios, growth and gaps.
import { type Interface, INTERFACES, type Peer } from './cases/case.js';
import { caseNamed } from './cases/index.js';
import { runsInNode } from './contenders.js';
import type { Cell, Timing } from './results.js';

const LEAST_RATIO = 1.5;
/** Ten times the size may take this much longer than the job alone explains, since it outgrows the caches. */
const GROWTH_ALLOWANCE = 1.5;

export interface Rival {
  peer: Peer;
  timing: Timing;
}

/** The one that is most like the peers: the command line for a whole program, and else the first that a case has. */
export function nearestInterface({ name, lilt }: Cell): Interface {
  if (caseNamed(name).measure === 'process' && lilt.cli) return 'cli';
  return INTERFACES.find((through) => lilt[through]) ?? 'c';
}

/** The fastest peer. A whole program in Node is compared with one in Node. */
export function rivalOf(cell: Cell, through: Interface): Rival | undefined {
  const isProgram = caseNamed(cell.name).measure === 'process';
  return (Object.entries(cell.peers) as [Peer, Timing][])
    .map(([peer, timing]) => ({ peer, timing }))
    .filter(({ peer, timing }) => !timing.fault && (!isProgram || runsInNode(peer) === runsInNode(through)))
    .sort((a, b) => a.timing.ms - b.timing.ms)[0];
}

/** Above 1, Lilt is faster. The peer, too, would have React's own work to pay for if React drove it. */
export function ratioOf(cell: Cell, through: Interface): number | undefined {
  const [ours, rival] = [cell.lilt[through], rivalOf(cell, through)];
  const shared = through === 'react' ? (cell.reactAlone ?? 0) : 0;
  return ours && !ours.fault && rival ? (rival.timing.ms + shared) / ours.ms : undefined;
}

/** How much longer the large size takes than the usual one. */
export function growthOf(cell: Cell, through: Interface, cells: Cell[]): number | undefined {
  const usual = cells.find(
    ({ name, size, threads }) => name === cell.name && threads === cell.threads && size === 'usual',
  )?.lilt[through];
  const large = cell.size === 'large' ? cell.lilt[through] : undefined;
  return usual && large && large.ms / usual.ms;
}

export function geometricMean(numbers: number[]): number {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}

export function faultsOf(cell: Cell): string[] {
  return Object.entries({ ...cell.lilt, ...cell.peers }).flatMap(([name, { fault }]) =>
    fault ? `${name}: ${fault}` : [],
  );
}

const aimOf = ({ name }: Cell) => (caseNamed(name).codec ? 1 : LEAST_RATIO);

export function isSlow(cell: Cell, through: Interface): boolean {
  return (ratioOf(cell, through) ?? Infinity) < aimOf(cell);
}

export function outgrowsItsJob(cell: Cell, through: Interface, cells: Cell[]): boolean {
  return (growthOf(cell, through, cells) ?? 0) > GROWTH_ALLOWANCE * (caseNamed(cell.name).constant ? 1 : 10);
}

export function gapsOf(cell: Cell, cells: Cell[]): string[] {
  const slow = INTERFACES.filter((through) => isSlow(cell, through));
  const growing = INTERFACES.filter((through) => outgrowsItsJob(cell, through, cells));
  return [
    ...(slow.length > 0 ? [`under ${aimOf(cell)}x: ${slow.join(' ')}`] : []),
    ...(growing.length > 0 ? [`outgrows its job: ${growing.join(' ')}`] : []),
  ];
}
