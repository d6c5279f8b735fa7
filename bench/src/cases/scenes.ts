// The eight 1080p scenes, which keep to what all four drawing peers can do.
import type { Node, Paint, Point, Scene, Style } from '../scene.js';
import type { Case, Request } from './case.js';
import {
  anyColor,
  anywhere,
  at,
  blob,
  canvas,
  countryOutlines,
  drift,
  EMOJI_SIDE,
  emojiDrawings,
  FULL_HD,
  hsl,
  loop,
  meander,
  NIGHT,
  node,
  PAPER,
  phrase,
  polyline,
  ROUND,
  spinner,
  star,
  swell,
  text,
  turn,
} from './parts.js';
import { type Random, times } from './random.js';

const { width: WIDTH, height: HEIGHT } = FULL_HD;
const PANEL = '#1e293b';
const TRACK = '#334155';
const MUTED = '#94a3b8';
const BRIGHT = '#f1f5f9';

// Outlines on a 24 by 24 grid.
const ICONS = [
  'M3 11L12 3L21 11L21 21L15 21L15 14L9 14L9 21L3 21Z',
  'M12 21C5 15 2 12 2 8C2 2 10 1 12 7C14 1 22 2 22 8C22 12 19 15 12 21Z',
  'M13 2L4 14L11 14L10 22L20 9L13 9Z',
  'M3 5L21 5L21 19L3 19ZM3 6L12 13L21 6',
  'M4 17C6 15 6 13 6 9C6 1 18 1 18 9C18 13 18 15 20 17ZM10 21L14 21',
  'M12 2L20 5L20 12C20 17 16 20 12 22C8 20 4 17 4 12L4 5ZM8 12L11 15L16 9',
];

function icon(random: Random, x: number, y: number, stroke: string): Node {
  return node('path', { d: random.pick(ICONS), transform: at(x, y), fill: 'none', stroke, strokeWidth: 2, ...ROUND });
}

type Widget = (random: Random, color: string) => Node[];

const busy: Widget = (random, color) => [
  node('circle', { cx: 111, cy: 110, r: 28, fill: 'none', stroke: TRACK, strokeWidth: 6 }),
  spinner(random, 111, 110, color),
];

const progress: Widget = (random, fill) => {
  const bar = { x: 14, y: 104, width: 194, height: 14, rx: 7 };
  return [
    node('rect', { ...bar, fill: TRACK }),
    node('rect', { ...bar, fill, transformOrigin: [14, 111], animation: { scaleX: loop(random, 0.1, 1, 2500) } }),
  ];
};

const pulse: Widget = (random, fill) => {
  const dot = (r: number) => node('circle', { cx: 111, cy: 110, r, fill });
  const growth = { ...loop(random, 0.3, 1, 1300, 'ease-out'), alternate: false };
  const animation = { ...swell(growth), opacity: { ...growth, from: 0.8, to: 0.1 } };
  return [node('group', { transformOrigin: [111, 110], animation }, [dot(32)]), dot(9)];
};

const sparkline: Widget = (random, color) => {
  let y = random.between(95, 125);
  const points = times(32, (i): Point => {
    y = Math.min(134, Math.max(82, y + random.between(-9, 9)));
    return [14 + (i * 194) / 31, y];
  });
  const wash: Paint = { type: 'linear', from: [0, 80], to: [0, 140], stops: [color, PANEL] };
  return [
    node('path', { d: `${polyline([...points, [208, 140], [14, 140]])}Z`, fill: wash, fillOpacity: 0.45 }),
    node('path', { d: polyline(points), fill: 'none', stroke: color, strokeWidth: 2, ...ROUND }),
  ];
};

function dashboard({ random, count }: Request): Scene {
  const moving = [...times(6, () => busy), ...times(4, () => progress), pulse, pulse];
  const cards = random.shuffled(times(count, (i) => moving[i] ?? sparkline)).map((widget, i) => {
    const color = anyColor(random);
    return node('group', { transform: at(16 + (i % 8) * 238, 72 + Math.floor(i / 8) * 168) }, [
      node('rect', { width: 222, height: 152, rx: 12, fill: PANEL, stroke: TRACK, strokeWidth: 1 }),
      icon(random, 14, 12, color),
      text(phrase(random, 2), 13, { x: 46, y: 16, fill: MUTED }),
      text(random.whole(1000, 99999).toLocaleString('en'), 24, { x: 14, y: 42, fill: BRIGHT }),
      text(`+${random.between(0, 19).toFixed(1)}%`, 12, { x: 156, y: 52, fill: color }),
      ...widget(random, color),
    ]);
  });
  return canvas(FULL_HD, NIGHT, [
    node('rect', { width: WIDTH, height: 56, fill: PANEL }),
    icon(random, 20, 16, '#38bdf8'),
    text('Operations overview', 22, { x: 56, y: 15, fill: BRIGHT }),
    ...cards,
  ]);
}

function scroll({ random, count }: Request): Scene {
  const [x, y, width, height, pitch] = [160, 72, 1600, 984, 56];
  const rows = times(count, (i) =>
    node('group', { transform: at(x, y + pitch * i) }, [
      node('circle', { cx: 40, cy: 28, r: 20, fill: hsl(random.fraction(), 0.6) }),
      text(`${phrase(random, 1)}: ${phrase(random, 3)}`, 16, { x: 76, y: 8, fill: NIGHT }),
      text(phrase(random, random.whole(9, 18)), 13, { x: 76, y: 31, fill: '#64748b' }),
      icon(random, 1548, 16, MUTED),
      node('rect', { x: 76, y: pitch - 1, width: width - 76, height: 1, fill: '#e2e8f0' }),
    ]),
  );
  const list = node(
    'group',
    { animation: { translateY: loop(random, 0, height - pitch * count, 30000, 'linear') } },
    rows,
  );
  return canvas(FULL_HD, '#e2e8f0', [
    text('Inbox', 26, { x, y: 22, fill: NIGHT }),
    node('rect', { x, y, width, height, fill: '#ffffff' }),
    node('group', { clip: [{ rect: [x, y, width, height] }] }, [list]),
  ]);
}

export function particles({ random, count }: Request): Scene {
  const shapes = times(count, (i) => {
    const [cx, cy, r] = [random.between(0, WIDTH), random.between(0, HEIGHT), random.between(2, 16)];
    const style = {
      fill: anyColor(random),
      fillOpacity: random.between(0.3, 0.85),
      animation: drift(random, 120, 3000, 'linear'),
    };
    if (i % 2) return node('circle', { cx, cy, r, ...style });
    return node('rect', { x: cx - r, y: cy - r, width: 2 * r, height: 2 * r, rx: r / 2, ...style });
  });
  return canvas(FULL_HD, '#0b1020', shapes);
}

export function spin({ random, count }: Request): Scene {
  const shapes = times(count, (i) => {
    const hue = random.fraction();
    const scale = loop(random, random.between(0.6, 0.8), random.between(1.05, 1.2), 1800);
    return node('path', {
      d: (i % 2 ? star : blob)(random, random.between(15, 75)),
      fill: hsl(hue),
      stroke: hsl(hue, 0.7, 0.25),
      strokeWidth: random.between(2, 4),
      strokeLinejoin: i % 4 === 1 ? 'miter' : 'round',
      ...anywhere(random, FULL_HD),
      animation: { rotate: turn(random, 5000), ...swell(scale) },
    });
  });
  return canvas(FULL_HD, PAPER, shapes);
}

function emoji({ random, count }: Request): Scene {
  const drawings = random.shuffled(emojiDrawings()).slice(0, count);
  const groups = drawings.map((shapes, i) => {
    const side = random.between(64, 128);
    const style: Style = {
      transform: at(random.between(0, WIDTH - side), random.between(0, HEIGHT - side), side / EMOJI_SIDE),
      transformOrigin: [EMOJI_SIDE / 2, EMOJI_SIDE / 2],
      animation: { ...drift(random, 40, 3000), ...(i % 3 === 0 && { rotate: turn(random, 6000) }) },
    };
    return node(
      'group',
      style,
      shapes.map((shape) => node('path', shape)),
    );
  });
  return canvas(FULL_HD, '#eef2f7', groups);
}

function map({ random, count }: Request): Scene {
  const border = { stroke: '#475569', strokeWidth: 0.8, strokeLinejoin: 'round' } as const;
  const countries = countryOutlines()
    .slice(0, count)
    .map((d) => node('path', { d, fill: hsl(random.fraction(), 0.45, 0.78), ...border }));
  const zoom = loop(random, 1.3, 3.2, 4000);
  zoom.delay = -0.3 * zoom.duration; // so that a short run sees the zoom at speed, whatever the seed
  const animation = { ...swell(zoom), ...drift(random, 140, 5000) };
  return canvas(FULL_HD, '#bfdbfe', [node('group', { transformOrigin: [1020, 330], animation }, countries)]);
}

function drawOn({ random, count }: Request): Scene {
  const marching = (gap: number): Style => {
    const [on, off] = [random.whole(12, 30), Math.round(gap + random.between(6, 14))];
    const strokeDashoffset = { ...loop(random, on + off, 0, 700, 'linear'), alternate: false };
    return { strokeDasharray: [on, off], animation: { strokeDashoffset } };
  };
  const curves = times(count, (i) => {
    const strokeWidth = random.between(2, 8);
    const motion = i % 2 ? { animation: { trimEnd: loop(random, 0.02, 1, 2500) } } : marching(strokeWidth);
    const d = meander(random, FULL_HD);
    return node('path', { d, fill: 'none', stroke: anyColor(random), strokeWidth, ...ROUND, ...motion });
  });
  return canvas(FULL_HD, '#111827', curves);
}

function fade({ random, count }: Request): Scene {
  const shape = (hue: number, round: boolean) => {
    const [x, y, r] = [random.between(-130, 130), random.between(-90, 90), random.between(25, 65)];
    const stops = [0.75, 0.55, 0.35].map((lightness) => hsl(hue + random.between(-0.1, 0.1), 0.85, lightness));
    const radial: Paint = { type: 'radial', center: [x - r / 3, y - r / 3], radius: 1.5 * r, stops };
    const linear: Paint = { type: 'linear', from: [x - r, y - r], to: [x + r, y + r], stops };
    if (round) return node('circle', { cx: x, cy: y, r, fill: radial });
    return node('rect', { x: x - r, y: y - 0.75 * r, width: 2 * r, height: 1.5 * r, rx: 12, fill: linear });
  };
  const groups = times(count, () => {
    const hue = random.fraction();
    const transform = at(random.between(150, WIDTH - 150), random.between(120, HEIGHT - 120));
    const animation = { opacity: loop(random, 0.15, 0.95, 1700), ...drift(random, 130, 3500) };
    return node(
      'group',
      { transform, animation },
      times(random.whole(22, 28), (i) => shape(hue, i % 2 === 1)),
    );
  });
  return canvas(FULL_HD, '#18181b', groups);
}

export const SCENES: Case[] = [
  { name: 'dashboard', does: '# still cards; 12 small things move', count: 48, describe: dashboard },
  { name: 'scroll', does: 'a clipped list of # rows of text', count: 300, describe: scroll },
  { name: 'particles', does: '# translucent circles and boxes', count: 5000, describe: particles },
  { name: 'spin', does: '# outlined paths, turning and scaling', count: 1000, describe: spin },
  { name: 'emoji', does: '# drawings of about 10 paths each', count: 300, describe: emoji },
  { name: 'map', does: '# countries of 98,000 points, zooming', count: 241, describe: map },
  { name: 'draw-on', does: '# long curves, trimmed or dashed', count: 200, describe: drawOn },
  { name: 'fade', does: '# fading groups of gradient shapes', count: 40, describe: fade },
].map((scene) => ({ ...scene, peers: ['cairo', 'skia', 'thorvg', 'blend2d'], interfaces: ['cli'] }));
