// Readies a checkout, even a fresh one, for `npm pack`: compiles the TypeScript, and copies the part of the checkout
// that builds the addon into engine/, since npm packs nothing from outside a package.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const home = new URL('..', import.meta.url);
const engine = new URL('engine/', home);

// Standard output is for the tarball's name.
const run = (program, ...parameters) =>
  execFileSync(program, parameters, { cwd: home, stdio: ['ignore', process.stderr, process.stderr] });

if (!existsSync(new URL('node_modules/typescript', home))) {
  run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-dry-run');
}
run('node_modules/.bin/tsc');

rmSync(engine, { recursive: true, force: true });
for (const part of ['CMakeLists.txt', 'LICENSE', 'cli', 'cmake', 'include', 'src', 'react/native']) {
  cpSync(new URL(`../${part}`, home), new URL(part, engine), { recursive: true });
}
