// The benchmark's command line.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { type Case, INTERFACES, PEERS, type Size, SIZES } from './cases/case.js';
import { caseNamed, SCENES, summaryOf, SWEEP } from './cases/index.js';
import { HOME, installedPeers, run } from './contenders.js';
import { publish } from './publish.js';
import { type Cell, merged, type Results } from './results.js';
import { factor, line, type Listing, SCENE_LISTING, SWEEP_LISTING } from './tables.js';
import { type Conditions, Trial } from './trial.js';
import { faultsOf, geometricMean, ratioOf } from './verdict.js';

const USAGE = `Usage: [PEERS=PREFIX] bench/run [OPTIONS] [scenes | sweep | react | CASE]...

Times Lilt beside the peers that are installed: by default the eight scenes, the sweep and React's commits.

  --list              names the cases
  --size LIST         of small, usual and large, for the sweep; all
  --interface LIST    of c, cli and react; all
  --threads LIST      and as many processors; 1,2 for the scenes, and 1 for the sweep
  --frames N          300 for the scenes; for the sweep 60, and a sixth of that at the large size
  --rounds N          after the first, which finds each peer's best mode; 2 for the scenes, and 0 for the sweep
  --seed N            of the arrangements; 1
  --out FOLDER        for the scene files, the pictures and results.json; out/bench
  --smoke             only checks that every case runs and draws the right picture
  --publish FILE...   runs nothing, and rewrites the tables and the chart of docs/performance.md from results.json
                      files; what a later one measured again replaces the earlier figures

It fails if a picture is wrong.`;

/** The large size runs for this many times fewer frames. */
const LARGE_SHARE = 6;

const word = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;

function readArguments() {
  const amounts = { threads: word, frames: word, rounds: word, seed: word };
  const options = {
    ...amounts,
    size: word,
    interface: word,
    out: word,
    publish: flag,
    list: flag,
    smoke: flag,
    help: flag,
  };
  return parseArgs({ options, allowPositionals: true });
}

type Options = ReturnType<typeof readArguments>['values'];

function choose<T extends string>(option: string, given: string | undefined, choices: readonly T[]): T[] {
  const names = given?.split(',') ?? choices;
  const unknown = names.find((name) => !choices.includes(name as T));
  if (unknown !== undefined) throw new Error(`--${option}: expected ${choices.join(', ')}, not "${unknown}"`);
  return choices.filter((choice) => names.includes(choice));
}

function whole(option: string, given: string, least: number): number {
  if (!/^\d+$/.test(given) || +given < least)
    throw new Error(`--${option}: expected a whole number from ${least}, not "${given}"`);
  return +given;
}

function conditionsOf(
  options: Options,
  results: Results,
  defaults: Record<'threads' | 'frames' | 'rounds', string>,
): Conditions[] {
  const { threads, frames, rounds } = {
    ...defaults,
    ...(options.smoke && { threads: '1', frames: '3', rounds: '0' }),
    ...options,
  };
  return threads.split(',').map((count) => ({
    out: outOf(options),
    versions: results.versions,
    seed: results.seed,
    interfaces: choose('interface', options.interface, INTERFACES),
    threads: whole('threads', count, 1),
    frames: whole('frames', frames, 2),
    rounds: whole('rounds', rounds, 0),
  }));
}

function outOf(options: Options): string {
  return resolve(options.out ?? join(HOME, 'out/bench'));
}

function measureAll(
  cases: Case[],
  sizes: Size[],
  conditions: Conditions,
  { columns, row }: Listing,
  cells: Cell[],
): void {
  if (cases.length > 0) console.log(`\n${line(columns)}`);
  for (const subject of cases) {
    for (const size of sizes) {
      const frames =
        size === 'large' && !subject.constant ? Math.ceil(conditions.frames / LARGE_SHARE) + 1 : conditions.frames;
      const cell = new Trial(subject, size, { ...conditions, frames }).measure();
      cells.push(cell);
      console.log(line(columns, row(cell, cells)));
    }
  }
}

function describeMachine(): string {
  const system = /PRETTY_NAME="(.*)"/.exec(readFileSync('/etc/os-release', 'utf8'))?.[1] ?? 'Linux';
  return `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown processor'}, ${system}, Node ${process.versions.node}`;
}

/** Adds to the results as it goes. */
function measure(options: Options, names: string[], results: Results): void {
  const parts = new Set(names.length > 0 ? names : ['scenes', 'sweep', ...(options.smoke ? [] : ['react'])]);
  const named = names.filter((name) => !['scenes', 'sweep', 'react'].includes(name)).map(caseNamed);
  const chosen = (part: string, cases: Case[]) => cases.filter((each) => parts.has(part) || named.includes(each));
  const missing = PEERS.filter((peer) => !results.versions[peer]);
  console.log(`Milliseconds on ${results.machine}. A ratio above 1 is Lilt's lead.`);
  if (missing.length > 0) console.log(`Not installed, so ratios may flatter Lilt: ${missing.join(', ')}.`);

  for (const conditions of conditionsOf(options, results, { threads: '1,2', frames: '300', rounds: '2' })) {
    measureAll(
      chosen('scenes', SCENES),
      [options.smoke ? 'small' : 'usual'],
      conditions,
      SCENE_LISTING,
      results.scenes,
    );
    const cells = results.scenes.filter(({ threads }) => threads === conditions.threads);
    const ratios = cells.flatMap((cell) => ratioOf(cell, 'cli') ?? []);
    if (ratios.length > 1)
      console.log(`The geometric mean of ${ratios.length} ratios is ${factor(geometricMean(ratios))}.`);
  }
  const sizes = choose('size', options.size ?? (options.smoke ? 'small' : undefined), SIZES);
  for (const conditions of conditionsOf(options, results, { threads: '1', frames: '60', rounds: '0' })) {
    measureAll(chosen('sweep', SWEEP), sizes, conditions, SWEEP_LISTING, results.sweep);
  }
  if (parts.has('react')) {
    results.react = run([process.execPath, join(HOME, 'react/dist/bench/commits.js')]);
    console.log(`\n${results.react}`);
  }
}

function measureAndSave(options: Options, names: string[]): Results {
  const seed = whole('seed', options.seed ?? '1', 0);
  const results: Results = { machine: describeMachine(), versions: installedPeers(), seed, scenes: [], sweep: [] };
  mkdirSync(outOf(options), { recursive: true });
  try {
    measure(options, names, results);
  } finally {
    const measured = results.scenes.length + results.sweep.length > 0 || results.react;
    if (measured) writeFileSync(join(outOf(options), 'results.json'), `${JSON.stringify(results)}\n`);
  }
  return results;
}

function main(): boolean {
  const { values: options, positionals } = readArguments();
  if (options.help) {
    console.log(USAGE);
  } else if (options.list) {
    for (const each of [...SCENES, ...SWEEP]) console.log(each.name.padEnd(15), summaryOf(each));
  } else if (options.publish) {
    if (positionals.length === 0) throw new Error('--publish: expected the results.json of a run');
    publish(positionals.map((file) => JSON.parse(readFileSync(file, 'utf8')) as Results).reduce(merged));
  } else {
    const results = measureAndSave(options, positionals);
    return [...results.scenes, ...results.sweep].flatMap(faultsOf).length === 0;
  }
  return true;
}

try {
  process.exitCode = main() ? 0 : 1;
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
}
