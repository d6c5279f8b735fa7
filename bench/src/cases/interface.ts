// The sweep's cases of what applications do: layout, edits, scrolling and hit tests.
import { type Edit, type Node, type Scene, type Style, timeOfFrame } from '../scene.js';
import type { Case, Request } from './case.js';
import {
  anyColor,
  anywhere,
  blob,
  canvas,
  eachFrame,
  HD,
  loop,
  NIGHT,
  node,
  PAPER,
  phrase,
  spinner,
  star,
  text,
} from './parts.js';
import { type Random, times } from './random.js';

const BOXES_IN_ROW = 10;
const ROWS_IN_SECTION = 25;
const ROW_HEIGHT = 36;
const EDITS_IN_FRAME = 10;
const HITS_IN_FRAME = 100;

const box = (style: Style, ...children: Node[]) => node('box', style, children.length > 0 ? children : undefined);
const named = (id: string | number, what: Node): Node => ({ ...what, id: String(id) });
const boxes = (root: Node): Scene => ({ ...HD, background: PAPER, root: box({}, root) });

/** Rows such as a mail client shows, without their text. The `title` is in the second row. */
function inbox(count: number): Scene {
  const block = (width: number | undefined, height: number) => box({ width, height, backgroundColor: '#64748b' });
  const row = (index: number) => {
    const title = block(120 + (index % 7) * 20, 18);
    const tags = box({ flexDirection: 'row', flexWrap: 'wrap', gap: 4 }, ...times(3, () => block(48, 16)));
    const words = box(
      { flexGrow: 1, flexShrink: 1, gap: 4 },
      index === 1 ? named('title', title) : title,
      block(undefined, 14),
      tags,
    );
    return box(
      { flexDirection: 'row', alignItems: 'center', padding: 8, gap: 12 },
      block(40, 40),
      words,
      block(64, 28),
    );
  };
  const rows = times(Math.max(2, count / BOXES_IN_ROW), row);
  const sections = times(Math.ceil(rows.length / ROWS_IN_SECTION), (i) =>
    box({ padding: 16 }, ...rows.slice(i * ROWS_IN_SECTION, (i + 1) * ROWS_IN_SECTION)),
  );
  return boxes(named('list', node('box', { width: HD.width }, sections)));
}

function editedInbox(edit: (frame: number) => Edit): Case['describe'] {
  return ({ count, frames }) => ({ ...inbox(count), script: eachFrame(frames, (frame) => [edit(frame)]) });
}

/** Changes each node's style once, just after the first frame. The transition lasts for the whole run. */
function transitions(nodes: Node[], frames: number, change: () => Style) {
  const at = timeOfFrame(1);
  return {
    children: nodes.map((each, i) => named(i, { ...each, style: { ...each.style, transition: timeOfFrame(frames) } })),
    script: nodes.map((_, i) => ({ at, node: String(i), style: change() })),
  };
}

function layoutTransitions({ random, count, frames }: Request): Scene {
  const side = Math.floor(Math.sqrt((HD.width * HD.height) / count / 2));
  const anyWidth = () => ({ width: random.whole(side / 2, 2 * side) });
  const tiles = times(count, () =>
    box({ ...anyWidth(), height: side, borderRadius: side / 4, backgroundColor: anyColor(random) }),
  );
  const { children, script } = transitions(tiles, frames, anyWidth);
  return { ...boxes(node('box', { flexDirection: 'row', flexWrap: 'wrap', gap: 2 }, children)), script };
}

function dot(random: Random, r: number): Node {
  return node('circle', {
    cx: random.between(0, HD.width),
    cy: random.between(0, HD.height),
    r,
    fill: anyColor(random),
  });
}

function paintTransitions({ random, count, frames }: Request): Scene {
  const change = () => ({ fill: anyColor(random), translateX: random.between(-50, 50) });
  const { children, script } = transitions(
    times(count, () => dot(random, 16)),
    frames,
    change,
  );
  return { ...canvas(HD, NIGHT, children), script };
}

function listRow(random: Random): Node {
  const avatar = box({ width: 24, height: 24, borderRadius: 12, backgroundColor: anyColor(random) });
  const style: Style = { flexDirection: 'row', alignItems: 'center', height: ROW_HEIGHT, padding: 6, gap: 12 };
  return box(style, avatar, text(phrase(random, random.whole(4, 12)), 14, {}));
}

function list(rows: Node[], style: Style): Scene {
  const content = named('list', node('box', {}, rows));
  return boxes(named('view', box({ height: HD.height, overflow: 'hidden', ...style }, content)));
}

function scroller({ random, count, frames }: Request): Scene {
  const middle = Math.floor(count / 2) * ROW_HEIGHT;
  const script = eachFrame(frames, (frame) => [{ node: 'view', style: { scrollY: middle + 17 * frame } }]);
  return {
    ...list(
      times(count, () => listRow(random)),
      { scrollY: middle },
    ),
    script,
  };
}

// New rows come in at the top, and others leave from anywhere.
function churn({ random, count, frames }: Request): Scene {
  const present = times(count, String);
  const rows = present.map((id) => named(id, listRow(random)));
  let next = count;
  const replace = (): Edit[] => {
    const [place, id] = [random.whole(0, count - 1), String(next++)];
    return [
      ...present.splice(place, 1, id).map((remove) => ({ remove })),
      { insert: named(id, listRow(random)), parent: 'list', index: 0 },
    ];
  };
  return { ...list(rows, {}), script: eachFrame(frames, () => times(EDITS_IN_FRAME, replace).flat()) };
}

function restyle({ random, count, frames }: Request): Scene {
  const move = (i: number) => ({ node: String(i), style: { cx: random.between(0, HD.width), fill: anyColor(random) } });
  const dots = times(count, (i) => named(i, dot(random, 16)));
  return { ...canvas(HD, NIGHT, dots), script: eachFrame(frames, () => times(count, move)) };
}

function counters({ random, count, frames }: Request): Scene {
  const reading = () => `${random.between(0, 9999).toFixed(2)} ms`;
  const labels = times(count, (i) => named(i, text(reading(), 14, { fill: '#475569', ...anywhere(random, HD) })));
  const script = eachFrame(frames, () => times(count, (i) => ({ node: String(i), text: reading() })));
  return { ...canvas(HD, PAPER, labels), script };
}

// The shapes cover the same area at any count.
function hits({ random, count, frames }: Request): Scene {
  const radius = Math.sqrt((HD.width * HD.height) / count);
  const shape = (i: number) =>
    node('path', { d: (i % 2 ? star : blob)(random, radius), fill: anyColor(random), ...anywhere(random, HD) });
  const point = () => ({ pointer: 'move' as const, x: random.between(0, HD.width), y: random.between(0, HD.height) });
  const shapes = times(count, (i) => named(i, shape(i)));
  return { ...canvas(HD, PAPER, shapes), script: eachFrame(frames, () => times(HITS_IN_FRAME, point)) };
}

// No speck lies under the spinner, so there is as much to repaint at any count.
function spinnerAmongSpecks({ random, count }: Request): Scene {
  const [middleX, middleY, clearing] = [HD.width / 2, HD.height / 2, 80];
  const specks = times(count, () => ({ x: random.whole(0, HD.width), y: random.whole(0, HD.height) }))
    .filter(({ x, y }) => Math.hypot(x - middleX, y - middleY) > clearing)
    .map((place) => node('rect', { ...place, width: 3, height: 3, fill: anyColor(random) }));
  return canvas(HD, NIGHT, [...specks, spinner(random, middleX, middleY, '#38bdf8')]);
}

function unseenMotion({ random, count }: Request): Scene {
  const unseen = () =>
    node('circle', { cy: -100, r: 2, fill: NIGHT, animation: { translateX: loop(random, 0, 100, 900) } });
  return canvas(HD, NIGHT, [...times(count, unseen), spinner(random, 100, 100, '#38bdf8')]);
}

const layout = { count: 10000, peers: ['yoga'], interfaces: ['c', 'react'], layoutOnly: true } satisfies Partial<Case>;

export const INTERFACE: Case[] = [
  {
    ...layout,
    name: 'layout-mount',
    does: '# boxes are made and laid out',
    measure: 'mount',
    describe: ({ count }) => inbox(count),
  },
  {
    ...layout,
    name: 'layout-edit',
    does: 'one of # boxes grows, and moves the rest',
    describe: editedInbox((frame) => ({ node: 'title', style: { height: 18 + frame } })),
  },
  {
    ...layout,
    name: 'layout-resize',
    does: '# boxes follow a new width',
    describe: editedInbox((frame) => ({ node: 'list', style: { width: HD.width - 4 * frame } })),
  },
  {
    name: 'layout-motion',
    does: '# wrapped boxes change width by transitions',
    count: 500,
    peers: ['skia'],
    describe: layoutTransitions,
  },
  {
    name: 'transitions',
    does: '# circles change colour and place by transitions',
    count: 1000,
    peers: ['skia'],
    describe: paintTransitions,
  },
  {
    name: 'scroller',
    does: 'a list of # rows scrolls',
    count: 10000,
    peers: ['skia'],
    constant: true,
    describe: scroller,
  },
  {
    name: 'churn',
    does: `${EDITS_IN_FRAME} of # rows come and go in each frame`,
    count: 1000,
    peers: ['skia'],
    describe: churn,
  },
  {
    name: 'restyle',
    does: '# circles are moved and recoloured by edits',
    count: 500,
    peers: ['skia'],
    describe: restyle,
  },
  { name: 'text-edit', does: '# labels get new text', count: 100, peers: ['skia'], allText: true, describe: counters },
  { name: 'hits', does: `${HITS_IN_FRAME} hit tests among # paths`, count: 2000, peers: ['skia'], describe: hits },
  {
    name: 'spinner',
    does: 'one spinner among # still specks',
    count: 10000,
    peers: ['skia', 'thorvg'],
    constant: true,
    describe: spinnerAmongSpecks,
  },
  {
    name: 'timelines',
    does: '# eased timelines run out of view',
    count: 10000,
    peers: ['thorvg'],
    describe: unseenMotion,
  },
  {
    name: 'mount',
    does: '# circles are made and drawn',
    count: 10000,
    peers: ['cairo', 'skia', 'blend2d'],
    measure: 'mount',
    interfaces: ['c', 'react'],
    describe: ({ random, count }) =>
      canvas(
        HD,
        NIGHT,
        times(count, () => dot(random, 4)),
      ),
  },
];
