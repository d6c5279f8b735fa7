// What a run gives, as it is written to JSON.
import type { Interface, Peer, Size } from './cases/case.js';
import type { Versions } from './contenders.js';
import type { Report } from './drivers/protocol.js';

export interface Timing {
  /** By the case's measure. */
  ms: number;
  mode: string;
  /** None for a whole process. */
  report?: Report;
  /** Why it does not count. */
  fault?: string;
}

/** One case at one size. */
export interface Cell {
  name: string;
  size: Size;
  count: number;
  threads: number;
  frames: number;
  lilt: Partial<Record<Interface, Timing>>;
  /** Each in its fastest mode. */
  peers: Partial<Record<Peer, Timing>>;
  /** Where there is a mount or an edit: what React takes over it with a renderer that does nothing. */
  reactAlone?: number;
}

export interface Results {
  machine: string;
  versions: Versions;
  seed: number;
  scenes: Cell[];
  sweep: Cell[];
  /** The table that react/bench prints. */
  react?: string;
}

/** A cell of the later run replaces the same one of the earlier. */
export function merged(earlier: Results, later: Results): Results {
  const keyOf = ({ name, size, threads }: Cell) => `${name} ${size} ${threads}`;
  const latest = (cells: Cell[]) => [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()];
  return {
    ...earlier,
    ...later,
    scenes: latest([...earlier.scenes, ...later.scenes]),
    sweep: latest([...earlier.sweep, ...later.sweep]),
  };
}
