// Times mounting 10,000 nodes, and updating 1 and 1,000 of them, with Lilt and with a renderer that does nothing.
//
//     npm run bench [development]
//
// Each time runs from `render` until the batch, with its layout, has been handed to the render thread. Each renderer
// has a process to itself, so that neither shapes the other's compiled code or heap, and the two take turns.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { memo, type ReactNode } from 'react';

import { HeadlessRoot } from '../src/headless.js';
import { createIdleRoot } from './idle-renderer.js';

const SIDE = 100;
const CELL = 8;
const TURNS = 5;

const range = Array.from({ length: SIDE }, (_, i) => i);
const colorOf = (lit: boolean) => (lit ? '#f43f5e' : '#38bdf8');

// Made beforehand, so that making them does not pad React's own time.
const COLORS = Array.from({ length: 2 * SIDE * SIDE }, (_, i) => `#${(0x100000 + i * 701).toString(16)}`);
const ownColorOf = (x: number, y: number, lit: boolean) => COLORS[2 * (y * SIDE + x) + Number(lit)];

interface CellProps {
  x: number;
  y: number;
  lit: boolean;
}

interface Kind {
  Cell: (props: CellProps) => ReactNode;
  row: (cells: ReactNode) => ReactNode;
  grid: (rows: ReactNode) => ReactNode;
}

const KINDS: Record<string, Kind> = {
  boxes: {
    Cell: ({ lit }) => <box style={{ width: CELL, height: CELL, backgroundColor: colorOf(lit) }} />,
    row: (cells) => <box style={{ flexDirection: 'row' }}>{cells}</box>,
    grid: (rows) => <box>{rows}</box>,
  },
  'unlike boxes': {
    Cell: ({ x, y, lit }) => (
      <box style={{ width: CELL - y / SIDE, height: CELL - x / SIDE, backgroundColor: ownColorOf(x, y, lit) }} />
    ),
    row: (cells) => <box style={{ flexDirection: 'row' }}>{cells}</box>,
    grid: (rows) => <box>{rows}</box>,
  },
  shapes: {
    Cell: ({ x, y, lit }) => <circle cx={x * CELL} cy={y * CELL} r={CELL / 2} fill={colorOf(lit)} />,
    row: (cells) => <group>{cells}</group>,
    grid: (rows) => <canvas style={{ flexGrow: 1 }}>{rows}</canvas>,
  },
};

// Memoised at each level, as a tuned application is, so that React does as little as it can.
function makeGrid(kind: Kind) {
  const Cell = memo(kind.Cell);
  const Row = memo(function Row({ y, lit }: { y: number; lit: number }) {
    return kind.row(range.map((x) => <Cell key={x} x={x} y={y} lit={x < lit} />));
  });
  return function Grid({ rows, columns }: { rows: number; columns: number }) {
    return kind.grid(range.map((y) => <Row key={y} y={y} lit={y < rows ? columns : 0} />));
  };
}

type Times = Record<string, number>;

function median(numbers: number[]): number {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

// The first half of the runs warms the code up.
function typical(runs: number, time: (run: number) => number): number {
  return median(Array.from({ length: runs }, (_, run) => time(run)).slice(runs / 2));
}

function measure(renderer: string, kind: Kind): Times {
  const Grid = makeGrid(kind);
  const size = { width: SIDE * CELL, height: SIDE * CELL };
  const root = renderer === 'lilt' ? new HeadlessRoot(size) : createIdleRoot();
  const time = (element: ReactNode) => {
    const start = performance.now();
    root.render(element);
    return performance.now() - start;
  };
  const toggle = (rows: number, columns: number) => (run: number) =>
    time(<Grid rows={run % 2 ? 0 : rows} columns={columns} />);
  const times = {
    'mount 10,000, cold': time(<Grid rows={0} columns={0} />),
    'mount 10,000, warm': typical(20, () => {
      root.render(null);
      return time(<Grid rows={0} columns={0} />);
    }),
    'update 1': typical(2000, toggle(1, 1)),
    'update 1,000': typical(40, toggle(SIDE, 1000 / SIDE)),
  };
  root.unmount();
  return times;
}

function measureApart(build: string, renderer: string, kind: string): Times {
  const options = { encoding: 'utf8', env: { ...process.env, NODE_ENV: build } } as const;
  return JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), renderer, kind], options)) as Times;
}

function compare(build: string, kind: string): void {
  const turns = Array.from({ length: TURNS }, () => ({
    idle: measureApart(build, 'idle', kind),
    lilt: measureApart(build, 'lilt', kind),
  }));
  for (const step of Object.keys(turns[0]?.idle ?? {})) {
    const idle = median(turns.map((turn) => turn.idle[step] ?? NaN));
    const lilt = median(turns.map((turn) => turn.lilt[step] ?? NaN));
    console.log(
      `| ${kind} | ${step} | ${idle.toPrecision(3)} | ${lilt.toPrecision(3)} | ${(lilt / idle).toFixed(1)} |`,
    );
  }
}

const [, , first = 'production', name = ''] = process.argv;
if (KINDS[name]) {
  console.log(JSON.stringify(measure(first, KINDS[name])));
} else {
  console.log('| nodes | step | React alone, ms | with Lilt, ms | ratio |\n| --- | --- | --- | --- | --- |');
  for (const kind of Object.keys(KINDS)) compare(first, kind);
}
