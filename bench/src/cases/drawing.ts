// The sweep's cases of drawing. In each, whatever an effect acts on changes in every frame, so no picture can be kept.
import { type Node, type Paint, SEPIA, type Style } from '../scene.js';
import type { Case, Request } from './case.js';
import {
  anyColor,
  anywhere,
  at,
  blob,
  canvas,
  drift,
  HD,
  hsl,
  loop,
  meander,
  NIGHT,
  node,
  PAPER,
  photo,
  PHOTO_SIDE,
  phrase,
  ROUND,
  star,
  swell,
  text,
  turn,
} from './parts.js';
import { cycle, type Random, times } from './random.js';
import { spin } from './scenes.js';

const SHADE = '#0f172a80';

type Maker = (random: Random, index: number, photoSource: () => string) => Node;

/** A case that scatters one kind of thing over a canvas. */
function scatter(name: string, does: string, count: number, make: Maker): Case {
  const describe = (request: Request) => {
    let source: string | undefined;
    const photoSource = () => (source ??= request.image('photo.png', photo(request.random)));
    return canvas(
      HD,
      PAPER,
      times(request.count, (index) => make(request.random, index, photoSource)),
    );
  };
  return { name, does, count, peers: ['skia'], describe };
}

/** A shape that sets its own paint, anywhere in view. */
const placed = (random: Random, type: Node['type'], style: Style) => node(type, { ...anywhere(random, HD), ...style });

/** A disc with a star that turns on it. */
function badge(random: Random, r: number): Node[] {
  const motion: Style = { transformOrigin: [0, 0], animation: { rotate: turn(random, 4000) } };
  return [
    node('circle', { r, fill: anyColor(random) }),
    node('path', { d: star(random, r), fill: hsl(random.fraction(), 0.7, 0.3), ...motion }),
  ];
}

const groupOf = (random: Random, style: Style, children: Node[]) =>
  node('group', { ...anywhere(random, HD), ...style }, children);

const morph: Maker = (random) => {
  const [from, to] = [blob(random, 60, 12), blob(random, 60, 12)];
  const paint = { fill: anyColor(random), stroke: NIGHT, strokeWidth: 2, ...ROUND };
  return placed(random, 'path', { d: from, ...paint, animation: { d: loop(random, from, to, 700) } });
};

const resize: Maker = (random, index) => {
  const fill = anyColor(random);
  if (index % 2) return placed(random, 'circle', { r: 4, fill, animation: { r: loop(random, 4, 30, 900) } });
  return placed(random, 'rect', {
    width: 20,
    height: 16,
    rx: 6,
    fill,
    animation: { width: loop(random, 20, 120, 900) },
  });
};

const strokes: Maker = (random) => {
  const animation = { strokeWidth: loop(random, 1.5, 8, 900) };
  return node('path', { d: meander(random, HD), fill: 'none', stroke: anyColor(random), ...ROUND, animation });
};

const gradients: Maker = (random, index) => {
  const r = 60;
  const paint = (): Paint => {
    const stops = times(3, () => anyColor(random));
    const kinds: Paint[] = [
      { type: 'linear', from: [-r, -r], to: [r, r], stops },
      { type: 'radial', center: [0, 0], radius: r, stops },
      { type: 'sweep', center: [0, 0], stops },
    ];
    return cycle(kinds, index);
  };
  const fill = paint();
  return placed(random, 'circle', { r, fill, animation: { fill: loop(random, fill, paint(), 900) } });
};

const booleans: Maker = (random, index) => {
  const op = cycle(['union', 'intersect', 'difference', 'xor'] as const, index);
  const still = blob(random, 70, 10);
  const withOther = (shift: number) => ({ op, paths: [still, blob(random, 50, 8, shift)] as [string, string] });
  const d = withOther(-50);
  return placed(random, 'path', { d, fill: anyColor(random), animation: { d: loop(random, d, withOther(50), 1200) } });
};

const blur: Maker = (random) => {
  const filter = { blur: 2 };
  return groupOf(random, { filter, animation: { filter: loop(random, filter, { blur: 16 }, 900) } }, badge(random, 90));
};

const shadowAt = (height: number) => ({ dx: 0, dy: height, blur: height, color: SHADE });

const dropShadow: Maker = (random) => {
  const [low, high] = [{ dropShadow: shadowAt(2) }, { dropShadow: shadowAt(10) }];
  const animation = { filter: loop(random, low, high, 900) };
  return placed(random, 'path', { d: star(random, 70), fill: anyColor(random), filter: low, animation });
};

function boxShadows({ random, count }: Request) {
  const [width, height] = [180, 110];
  const cards = times(count, () =>
    node('box', {
      position: 'absolute',
      left: random.whole(0, HD.width - width),
      top: random.whole(0, HD.height - height),
      width,
      height,
      borderRadius: 12,
      backgroundColor: '#ffffff',
      animation: { boxShadow: loop(random, shadowAt(4), shadowAt(24), 900) },
    }),
  );
  return { ...HD, background: PAPER, root: node('box', {}, cards) };
}

const sepia: Maker = (random) => groupOf(random, { filter: { colorMatrix: SEPIA } }, badge(random, 90));

const masks: Maker = (random) => {
  const r = 90;
  const fill: Paint = { type: 'radial', center: [0, 0], radius: r, stops: ['#ffffffff', '#ffffffff', '#ffffff00'] };
  const mask = node('mask', {}, [node('circle', { r, fill, animation: drift(random, 30, 900) })]);
  return groupOf(random, {}, [...badge(random, r), mask]);
};

const pathClips: Maker = (random) =>
  groupOf(random, { clip: [{ path: blob(random, 90) }], animation: drift(random, 40, 1500) }, badge(random, 80));

const roundClips: Maker = (random) =>
  groupOf(
    random,
    { clip: [{ rect: [-70, -50, 140, 100], radius: 24 }], animation: drift(random, 40, 1500) },
    badge(random, 90),
  );

// A canvas isolates, so the first shape is the backdrop.
const blends: Maker = (random, index) => {
  if (index === 0) return node('rect', { ...HD, fill: '#64748b' });
  const blendMode = cycle(['multiply', 'screen', 'overlay', 'difference', 'soft-light', 'hue'] as const, index);
  const paint = { fill: anyColor(random), fillOpacity: 0.7, blendMode };
  return placed(random, 'circle', { r: 60, ...paint, animation: drift(random, 60, 1500) });
};

function image(random: Random, src: string, style: Style): Node {
  const rect = { x: -PHOTO_SIDE / 2, y: -PHOTO_SIDE / 2, width: PHOTO_SIDE, height: PHOTO_SIDE };
  return { ...placed(random, 'image', { ...rect, ...style }), src };
}

const shrunkImages: Maker = (random, _, source) =>
  image(random, source(), { animation: swell(loop(random, 0.1, 0.45, 1200)) });

const turnedImages: Maker = (random, _, source) =>
  image(random, source(), { animation: { rotate: turn(random, 5000), ...swell(loop(random, 1, 1.3, 1200)) } });

const tiles: Maker = (random, _, source) => {
  const fill: Paint = { type: 'image', src: source(), tile: 'repeat' };
  return placed(random, 'path', { d: blob(random, 120), fill, animation: { rotate: turn(random, 5000) } });
};

function label(random: Random, style: Style): Node {
  return text(phrase(random, 2), 24, { fill: hsl(random.fraction(), 0.7, 0.35), ...anywhere(random, HD), ...style });
}

const turnedText: Maker = (random) => label(random, { animation: { rotate: turn(random, 5000) } });
const scaledText: Maker = (random) => label(random, { animation: swell(loop(random, 0.6, 2, 1200)) });

function spinIn4K(request: Request) {
  const { width, height, background, root } = spin(request);
  return canvas({ width: 2 * width, height: 2 * height }, background, [
    node('group', { transform: at(0, 0, 2) }, root.children),
  ]);
}

export const DRAWING: Case[] = [
  scatter('morph', '# outlined paths morph', 200, morph),
  scatter('resize', '# circles and bars change size', 1000, resize),
  scatter('strokes', '# long curves change width', 50, strokes),
  scatter('gradients', '# gradients change colour', 100, gradients),
  scatter('booleans', '# boolean operations on moving paths', 40, booleans),
  scatter('blur', '# groups change their blur', 10, blur),
  scatter('drop-shadow', '# paths change their shadow', 20, dropShadow),
  { name: 'box-shadow', does: '# cards change their shadow', count: 30, peers: ['skia'], describe: boxShadows },
  scatter('colour-matrix', '# groups in sepia', 20, sepia),
  scatter('masks', '# groups under moving masks', 20, masks),
  scatter('path-clips', '# groups clipped by paths', 50, pathClips),
  scatter('round-clips', '# groups clipped by round corners', 50, roundClips),
  scatter('blends', '# circles in six blend modes', 100, blends),
  scatter('image-shrink', '# images scale, under half size', 50, shrunkImages),
  scatter('image-turn', '# large images turn and scale', 10, turnedImages),
  scatter('image-paint', '# paths filled with an image turn', 30, tiles),
  { ...scatter('text-turn', '# labels turn', 100, turnedText), peers: ['blend2d', 'skia'], allText: true },
  { ...scatter('text-scale', '# labels scale', 100, scaledText), peers: ['blend2d', 'skia'], allText: true },
  { name: '4k', does: '# outlined paths spin in 4K', count: 300, peers: ['skia', 'blend2d'], describe: spinIn4K },
];
