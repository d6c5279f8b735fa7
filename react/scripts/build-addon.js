// Builds lilt.node. In a checkout it shares the checkout's build folder; an installed package compiles its own copy of
// the engine, in a folder that it then removes.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

import headers from 'node-api-headers';

import { describeMissing } from './system.js';

const home = fileURLToPath(new URL('..', import.meta.url));
const cmake = (...parameters) => spawnSync('cmake', parameters, { stdio: 'inherit' }).status === 0;

function build(source, folder, ...options) {
  const built =
    cmake('-S', source, '-B', folder, `-DLILT_NODE_API=${headers.include_dir}`, ...options) &&
    cmake('--build', folder, '--target', 'lilt_addon', '--parallel', String(availableParallelism()));
  if (!built) return false;
  // A running program may have the old one mapped, so it is replaced and not overwritten.
  const addon = join(home, 'lilt.node');
  copyFileSync(join(folder, 'react/native/lilt.node'), `${addon}.new`);
  renameSync(`${addon}.new`, addon);
  return true;
}

function main() {
  const missing = describeMissing();
  if (missing) {
    process.stderr.write(`${missing}\n`);
    return false;
  }
  if (existsSync(join(home, '../include/lilt/lilt.h'))) return build(join(home, '..'), join(home, '../build'));
  const folder = join(home, 'engine/build');
  try {
    return build(join(home, 'engine'), folder, '-DLILT_TESTS=OFF', '-DLILT_INSTALL=OFF');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

process.exitCode = main() ? 0 : 1;
