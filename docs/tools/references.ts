// What a page's prose points at must exist: links and their anchors, the checkout's files, and names of the C API.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { lineAt, type Page, readPage } from './page';

const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g;
const FILE = /`((?:\.ci|bench|cli|cmake|docs|examples|fuzz|include|packaging|react|scripts|src|tests)\/[\w./-]*)`/g;
const C_NAME = /\b(?:lilt|LILT)(?:_[A-Za-z0-9]+)+\b/g;

/** As GitHub makes them. */
function anchorsOf(page: Page): string[] {
  return [...page.prose.matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(from: Page, address: string, anchor: string | undefined): boolean {
  const path = address ? join(dirname(from.path), address) : from.path;
  return existsSync(path) && (anchor === undefined || anchorsOf(readPage(path)).includes(anchor));
}

/** Those of the public headers, the build's options and targets, and the environment's switches. */
export function knownNames(tracked: string[]): Set<string> {
  const sources = tracked.filter((path) => /(\.[ch]|\.cmake|CMakeLists\.txt)$/.test(path));
  const names = new Set(sources.flatMap((path) => readFileSync(path, 'utf8').match(C_NAME) ?? []));
  const table = readFileSync('include/lilt/property_table.h', 'utf8');
  for (const [, constant, setter] of table.matchAll(/ROW\((\w+), (\w+)/g))
    names.add(`LILT_${constant}`).add(`lilt_${setter}`);
  return names;
}

export function brokenReferences(page: Page, names: Set<string>): string[] {
  const broken = [
    ...[...page.prose.matchAll(LINK)].filter(([, address = '', anchor]) => !leadsSomewhere(page, address, anchor)),
    ...[...page.prose.matchAll(FILE)].filter(([, path = '']) => !existsSync(path)),
    ...[...page.prose.matchAll(C_NAME)].filter(([name]) => !names.has(name)),
  ];
  return broken.map(({ 0: found, index }) => `${page.path}:${lineAt(page.prose, index)}: ${found} does not exist`);
}
