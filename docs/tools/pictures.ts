// The pictures that Lilt draws: one that stands right above a JSON block is of that scene, and one with a scene file
// of its own name beside it is of that file.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import type { Page } from './page';
import { run } from './run';

export interface Picture {
  path: string;
  scene: string;
  /** Where the scene's `src` paths start. */
  folder: string;
}

const RENDER: [string, ...string[]] = ['lilt', 'render', '-', '--scale', '2', '--time', '0', '-o'];

// Instruction sets differ by a level or two, and releases of a font by a few pixels.
const MOST_LEVELS = 8;
const MOST_SHARE = 0.001;

export function picturesOf(page: Page): Picture[] {
  const folder = dirname(page.path);
  const shown = page.blocks.flatMap(({ language, picture, code }) =>
    language === 'json' && picture ? [{ path: join(folder, picture), scene: code, folder }] : [],
  );
  const filed = [...new Set(page.text.match(/\bpictures\/[\w-]+\.(?:png|webp)/g))].flatMap((address) => {
    const path = join(folder, address);
    const source = path.replace(/\w+$/, 'json');
    return existsSync(source) ? [{ path, scene: readFileSync(source, 'utf8'), folder }] : [];
  });
  return [...filed, ...shown]; // a scene that is shown may use a picture that is filed
}

export function isFresh({ path, scene, folder }: Picture): boolean {
  if (!existsSync(path)) return false;
  const drawn = run([...RENDER, '-'], folder, scene);
  const { width, height } = JSON.parse(scene) as { width: number; height: number };
  const image = { type: 'image', src: path, style: { width, height, sampling: 'nearest' } };
  const kept = run([...RENDER, '-'], '.', JSON.stringify({ width, height, root: { type: 'box', children: [image] } }));
  const differences = drawn.filter((level, i) => Math.abs(level - (kept[i] ?? 0)) > MOST_LEVELS);
  return differences.length <= MOST_SHARE * drawn.length;
}

export function draw({ path, scene, folder }: Picture): void {
  run([...RENDER, join(process.cwd(), path)], folder, scene);
}
