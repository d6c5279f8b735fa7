// Compiles or runs a page's blocks, in order, in a folder that stands for the reader's. It starts with the checkout's
// examples/ and build/, an installed lilt-react, and a small scene.json and logo.svg.
//
// | block                  | is                                                                                    |
// | ---------------------- | ------------------------------------------------------------------------------------- |
// | c                      | built and run if it has a main; otherwise compiled, with the names of assumed.h       |
// | tsx                    | compiled strictly and run                                                             |
// | json                   | a scene or a node, given to `lilt check`                                              |
// | json data              | parsed                                                                                |
// | sh                     | run                                                                                   |
// | sh syntax-only         | given to ShellCheck: for what installs, builds the engine or takes minutes            |
// | cmake                  | configured and built, beside examples/hello.c                                         |
// | cmake configure-only   | configured: for what would build the engine                                           |
// | LANGUAGE NAME.EXT      | the same as without the name, and left under it for later blocks; such JSON is data   |
// | text, or no language   | not code                                                                              |
//
// Anything else is an error.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import type { Block } from './page';
import { run } from './run';

const SCENE = {
  width: 32,
  height: 18,
  duration: 100,
  root: {
    type: 'box',
    id: 'card',
    style: { backgroundColor: 'teal', animation: { opacity: { to: 0, duration: 500 } } },
  },
};
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle id="wheel" cx="4" cy="4" r="3"/></svg>';

const C_FLAGS = '-std=gnu11 -Wall -Wextra -Werror -Wno-unused -Wno-unused-parameter -Wno-missing-field-initializers';
const TS_FLAGS =
  '--strict --skipLibCheck --module nodenext --target es2022 --jsx react-jsx --jsxImportSource lilt-react';

const FUNCTION = /^static .*\{\n[^]*?^\}$/gm;

export function makeReadersFolder(within: string): string {
  const folder = mkdtempSync(join(within, 'page-'));
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  cpSync('docs/pictures', join(folder, 'pictures'), { recursive: true });
  symlinkSync(resolve('build'), join(folder, 'build'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('react'), join(folder, 'node_modules/lilt-react'));
  for (const name of ['react', '@types', 'typescript', '.bin'])
    symlinkSync(resolve('react/node_modules', name), join(folder, 'node_modules', name));
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  writeFileSync(join(folder, 'scene.json'), JSON.stringify(SCENE));
  writeFileSync(join(folder, 'logo.svg'), LOGO);
  return folder;
}

function shell(script: string, folder: string): void {
  run(['bash', '-euo', 'pipefail', '-c', script], folder);
}

/** A fragment's functions stay at the top, and its statements go into one. */
function asCFile(fragment: string): string {
  const functions = fragment.match(FUNCTION) ?? [];
  const assumed = resolve('docs/tools/assumed.h');
  return `#include "${assumed}"\n${functions.join('\n')}\nvoid statements(void) {\n${fragment.replace(FUNCTION, '')}}\n`;
}

function checkC(code: string, folder: string): void {
  const isProgram = code.includes('int main(');
  writeFileSync(join(folder, 'snippet.c'), isProgram ? code : asCFile(code));
  const compile = `cc ${C_FLAGS} snippet.c $(pkg-config --cflags --libs lilt)`;
  shell(isProgram ? `${compile} -lm -o snippet && ./snippet` : `${compile} -c`, folder);
}

function checkTsx(code: string, folder: string): void {
  writeFileSync(join(folder, 'snippet.tsx'), code);
  shell(`node_modules/.bin/tsc ${TS_FLAGS} snippet.tsx && node snippet.js && rm snippet.tsx`, folder);
}

function checkScene(code: string, folder: string): void {
  const isNode = !code.includes('"root"');
  const scene = isNode ? `{"width": 320, "height": 200, "root": {"type": "box", "children": [${code}]}}` : code;
  run(['lilt', 'check', '-'], folder, scene);
}

function configure(code: string, folder: string): string {
  const project = mkdtempSync(join(folder, 'project-'));
  writeFileSync(join(project, 'CMakeLists.txt'), code);
  copyFileSync('examples/hello.c', join(project, 'hello.c'));
  run(['cmake', '-B', 'build', `-DFETCHCONTENT_SOURCE_DIR_LILT=${process.cwd()}`], project);
  return project;
}

const CHECKS: Record<string, (code: string, folder: string) => unknown> = {
  c: checkC,
  tsx: checkTsx,
  json: checkScene,
  'json data': (code) => JSON.parse(code) as unknown,
  sh: shell,
  'sh syntax-only': (code) => run(['shellcheck', '--shell=bash', '--severity=error', '-'], '.', code),
  cmake: (code, folder) => run(['cmake', '--build', 'build'], configure(code, folder)),
  'cmake configure-only': configure,
};

/** Throws if the block fails. Gives the rule that it fell under. */
export function checkBlock({ language, mark, code }: Block, folder: string): string {
  if (language === '' || language === 'text') return 'text';
  const isNamed = mark.includes('.');
  if (isNamed) writeFileSync(join(folder, mark), code);
  const unnamed = language === 'json' ? 'json data' : language;
  const rule = isNamed ? unnamed : `${language} ${mark}`.trim();
  const check = CHECKS[rule];
  if (!check) throw new Error(`docs/tools/snippets.ts has no rule for a "${rule}" block`);
  check(code, folder);
  return rule;
}
