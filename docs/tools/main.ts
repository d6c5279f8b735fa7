// main.js SCRATCH_FOLDER [--update] [PAGE...], from the checkout's root. docs/tools/check prepares its surroundings.
import { existsSync, writeFileSync } from 'node:fs';

import { type Page, readPage } from './page';
import { draw, isFresh, picturesOf } from './pictures';
import { brokenReferences, knownNames } from './references';
import { run } from './run';
import { checkBlock, makeReadersFolder } from './snippets';
import { withFreshTables } from './tables';

const REFERENCE = 'docs/nodes.md';
const STALE = 'it is stale; run docs/tools/check --update';

function complain(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

function attempt(place: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    complain(`${place}: ${(error as Error).message}`);
  }
}

function checkGenerated(page: Page, updates: boolean): void {
  attempt(page.path, () => {
    const fresh = page.path === REFERENCE ? withFreshTables(page.text) : page.text;
    if (fresh === page.text) return;
    if (!updates) throw new Error(STALE);
    writeFileSync(page.path, fresh);
  });
  for (const picture of picturesOf(page)) {
    attempt(picture.path, () => {
      if (isFresh(picture)) return;
      if (!updates) throw new Error(STALE);
      draw(picture);
    });
  }
}

function checkSnippets(pages: Page[], scratch: string): void {
  const counts = new Map<string, number>();
  for (const page of pages) {
    const folder = makeReadersFolder(scratch);
    for (const block of page.blocks) {
      attempt(`${page.path}:${block.line}`, () => {
        const rule = checkBlock(block, folder);
        counts.set(rule, (counts.get(rule) ?? 0) + 1);
      });
    }
  }
  console.log(`Blocks that pass: ${[...counts].map(([rule, count]) => `${count} ${rule}`).join(', ')}.`);
}

const [scratch = '', ...words] = process.argv.slice(2);
const updates = words.includes('--update');
const named = words.filter((word) => word !== '--update');
const files = run(['git', 'ls-files', '--cached', '--others', '--exclude-standard'])
  .toString()
  .split('\n')
  .filter(existsSync);
const pages = (named.length ? named : files.filter((path) => path.endsWith('.md'))).map(readPage);

for (const page of pages) checkGenerated(page, updates);
if (!updates) {
  const names = knownNames(files);
  pages.flatMap((page) => brokenReferences(page, names)).forEach(complain);
  checkSnippets(pages, scratch);
}
