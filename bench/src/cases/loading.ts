// The sweep's cases of reading files, and of whole programs.
import type { Scene } from '../scene.js';
import type { Case, Request } from './case.js';
import {
  canvas,
  countryOutlines,
  EMOJI_SIDE,
  emojiDrawings,
  type Extent,
  FULL_HD,
  HD,
  hsl,
  node,
  PAPER,
  photo,
} from './parts.js';
import { cycle, times } from './random.js';
import { particles } from './scenes.js';

/** A scene that is one SVG file, with a backdrop of its own for the programs that are given nothing else. */
function svgScene(request: Request, { width, height }: Extent, view: Extent, elements: string[]): Scene {
  const content = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${view.width} ${view.height}" preserveAspectRatio="none">`,
    `<rect width="${view.width}" height="${view.height}" fill="${PAPER}"/>`,
    ...elements,
    '</svg>',
  ];
  const drawing = { ...node('svg', { width, height }), src: request.file('drawing.svg', content.join('\n')) };
  return { width, height, background: PAPER, root: node('box', {}, [drawing]) };
}

/** Where each of `count` squares goes, in a grid that fits the extent. */
function grid({ width, height }: Extent, count: number): { x: number; y: number; side: number }[] {
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const side = Math.min(width / columns, height / Math.ceil(count / columns));
  return times(count, (i) => ({ x: (i % columns) * side, y: Math.floor(i / columns) * side, side }));
}

function emojiSheet(request: Request, extent: Extent): Scene {
  const drawings = emojiDrawings();
  const groups = grid(extent, request.count).map(({ x, y, side }, i) => {
    const paths = cycle(drawings, i).map(({ fill, d }) => `<path fill="${fill}" d="${d}"/>`);
    const matrix = [side / EMOJI_SIDE, 0, 0, side / EMOJI_SIDE, x, y].map((n) => +n.toFixed(4));
    return `<g transform="matrix(${matrix.join(' ')})">${paths.join('')}</g>`;
  });
  return svgScene(request, extent, extent, groups);
}

// The count is of thousands of pixels.
function worldMap(request: Request): Scene {
  const scale = Math.sqrt((1000 * request.count) / (FULL_HD.width * FULL_HD.height));
  const extent = { width: Math.round(FULL_HD.width * scale), height: Math.round(FULL_HD.height * scale) };
  const paths = countryOutlines().map((d) => `<path fill="${hsl(request.random.fraction(), 0.45, 0.78)}" d="${d}"/>`);
  return svgScene(request, extent, FULL_HD, ['<g stroke="#475569" stroke-linejoin="round">', ...paths, '</g>']);
}

function gallery({ random, count, image }: Request): Scene {
  const images = grid(HD, count).map(({ x, y, side }, i) => ({
    ...node('image', { x, y, width: side, height: side }),
    src: image(`photo-${i}.png`, photo(random)),
  }));
  return canvas(HD, PAPER, images);
}

const program = { measure: 'process', peers: ['rsvg-convert', 'resvg', 'skia'] } satisfies Partial<Case>;

export const LOADING: Case[] = [
  {
    name: 'load-scene',
    does: 'a scene file of # animated shapes is read and drawn',
    count: 5000,
    peers: ['skia', 'blend2d'],
    measure: 'load',
    interfaces: ['cli'],
    describe: particles,
  },
  {
    name: 'load-svg',
    does: 'an SVG of # drawings is read and drawn',
    count: 300,
    peers: ['skia', 'thorvg'],
    measure: 'load',
    describe: (request) => emojiSheet(request, HD),
  },
  {
    name: 'load-images',
    does: '# PNG files are read and drawn',
    count: 4,
    peers: ['skia'],
    measure: 'load',
    codec: true,
    describe: gallery,
  },
  {
    ...program,
    name: 'start-up',
    does: 'a program turns # drawings into a 256 px PNG',
    count: 4,
    describe: (request) => emojiSheet(request, { width: 256, height: 256 }),
  },
  {
    ...program,
    name: 'convert',
    does: 'a program turns the map into a PNG of # kilopixels',
    count: 1000,
    describe: worldMap,
  },
];
