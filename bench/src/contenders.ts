// Lilt's interfaces and the peers: which are installed, and the command that runs each.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { type Interface, type Peer, PEERS } from './cases/case.js';

export type Contender = Interface | Peer;
export type Command = [program: string, ...parameters: string[]];
export type Versions = Partial<Record<Peer, string>>;

export const HOME = fileURLToPath(new URL('../..', import.meta.url));
export const LILT = join(HOME, 'build/lilt');

export const native = (name: string) => join(HOME, `build/bench/bench_${name}`);
const script = (path: string): Command => [process.execPath, join(HOME, path)];

export function run([program, ...parameters]: Command, input?: string): string {
  const env = { ...process.env, NODE_ENV: 'production' };
  return execFileSync(program, parameters, { env, input, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export const runsInNode = (contender: Contender) => contender === 'react' || contender === 'skia';

/** A program that follows drivers/protocol.ts. */
export function driverOf(contender: Contender): Command {
  if (contender === 'c') return [native('driver')];
  if (contender === 'cli') return [LILT, 'bench'];
  if (contender === 'react') return script('bench/dist/drivers/react.js');
  return contender === 'skia' ? script('bench/dist/drivers/skia/main.js') : [native(contender)];
}

/** For the contenders that are programs in their own right. */
export function converterOf(contender: Contender, svg: string, png: string): Command | undefined {
  if (contender === 'cli') return [LILT, 'render', svg, '-o', png];
  if (contender === 'resvg') return ['resvg', '--skip-system-fonts', svg, png];
  return contender === 'rsvg-convert' ? ['rsvg-convert', svg, '-o', png] : undefined;
}

/** The ways of running a peer, of which the fastest counts. Skia has another way only for layers and box shadows. */
export function modesOf(peer: Peer, threads: number, scene: string): string[] {
  if (peer === 'blend2d') return ['', 'async'];
  if (peer === 'thorvg') return threads > 1 ? ['', 'partial', 'async', 'async,partial'] : ['', 'partial'];
  return peer === 'skia' && /"(opacity|blur|colorMatrix|mask)"/.test(scene) ? ['', 'other'] : [''];
}

function versionOfPackage(name: string): string {
  const file = join(process.env.PEERS ?? '', 'node/node_modules', name, 'package.json');
  return `${name} ${(JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version}`;
}

function versionOf(peer: Peer): string {
  if (peer === 'skia') return `${versionOfPackage('@napi-rs/canvas')}, with ${versionOfPackage('yoga-layout')}`;
  const [program] = converterOf(peer, '', '') ?? driverOf(peer);
  return run([program, '--version']).replace(/^.* version /, '');
}

export function installedPeers(): Versions {
  const versions: Versions = {};
  for (const peer of PEERS) {
    try {
      versions[peer] = versionOf(peer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  return versions;
}
