// One case at one size: its files, and the runs of each contender on them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { type Case, type Interface, INTERFACES, type Peer, type Size } from './cases/case.js';
import { Random } from './cases/random.js';
import {
  type Command,
  type Contender,
  converterOf,
  driverOf,
  LILT,
  modesOf,
  run,
  type Versions,
} from './contenders.js';
import type { Report } from './drivers/protocol.js';
import { faultOfPicture } from './pictures.js';
import type { Cell, Timing } from './results.js';
import type { Scene } from './scene.js';

export interface Conditions {
  /** The scenes and the pictures go into a folder under this. */
  out: string;
  versions: Versions;
  interfaces: Interface[];
  seed: number;
  threads: number;
  frames: number;
  /** After the first, in which every peer runs in each of its modes. The best counts. */
  rounds: number;
}

const SCALES: Record<Size, number> = { small: 0.1, usual: 1, large: 10 };
/** For the frames of a peer in the first round, in milliseconds. */
const SURVEY_BUDGET = 300;
/** A peer stays in for the later rounds while it is within this factor of the fastest. */
const CLOSE = 1.5;
/** Peers flatten curves differently, so a few points on edges may be hit by one alone. */
const HIT_TOLERANCE = 0.01;
const PROCESS_RUNS = 3;

/** The processors that this process may use, such as 0-3,8, as a list. */
function processors(): number[] {
  const ranges = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return ranges.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
const fastest = (timings: Timing[]) => timings.reduce((a, b) => (a.fault || (!b.fault && b.ms < a.ms) ? b : a));

export class Trial {
  private readonly folder: string;
  private readonly count: number;
  private readonly frames: number;
  private readonly scene: Scene;
  private readonly text: string;

  constructor(
    private readonly subject: Case,
    private readonly size: Size,
    private readonly conditions: Conditions,
  ) {
    this.folder = join(conditions.out, `${subject.name}-${size}`);
    this.count = Math.ceil(subject.count * SCALES[size]);
    this.frames = subject.measure ? 1 : conditions.frames;
    mkdirSync(this.folder, { recursive: true });
    this.scene = subject.describe({
      random: new Random(`${subject.name} ${conditions.seed}`),
      count: this.count,
      frames: this.frames,
      file: (name, content) => this.write(name, content),
      image: (name, scene) => {
        run([LILT, 'render', this.path(this.write('image.json', JSON.stringify(scene))), '-o', this.path(name)]);
        return name;
      },
    });
    // Times keep all their digits, so that each step falls on its frame.
    const tidy = (key: string, value: unknown) =>
      typeof value === 'number' && key !== 'at' ? +value.toFixed(3) : value;
    this.text = JSON.stringify(this.scene, tidy);
    this.write('scene.json', this.text);
  }

  measure(): Cell {
    const { subject, size, count, frames, conditions } = this;
    const cell: Cell = { name: subject.name, size, count, threads: conditions.threads, frames, lilt: {}, peers: {} };
    const peers = subject.peers.filter((peer) => conditions.versions[peer]);
    const interfaces = (subject.interfaces ?? INTERFACES).filter((through) => conditions.interfaces.includes(through));
    const [reference] = peers;
    const surveys = peers.map((peer) => ({ peer, timings: this.survey(peer, reference ?? peer) }));
    for (const { peer, timings } of surveys) cell.peers[peer] = fastest(timings);
    for (const through of interfaces) cell.lilt[through] = this.checked(through, cell);
    const reconciles = subject.measure === 'mount' || this.scene.script?.some((step) => !('pointer' in step));
    if (cell.lilt.react && reconciles) cell.reactAlone = this.time('react', 'alone').ms;
    this.repeat(cell, surveys);
    return cell;
  }

  /** The later rounds. A peer's figure then comes from these alone, in which it draws every frame. */
  private repeat(cell: Cell, surveys: { peer: Peer; timings: Timing[] }[]): void {
    const best = Math.min(...Object.values(cell.peers).map(({ ms, fault }) => (fault ? Infinity : ms)));
    const later = new Map<Peer, Timing[]>();
    for (let round = 0; round < this.conditions.rounds; round++) {
      for (const { peer, timings } of surveys) {
        const close = timings.filter(({ ms, fault }) => !fault && ms <= CLOSE * best);
        if (close.length === 0) continue;
        later.set(peer, [...(later.get(peer) ?? []), ...close.map(({ mode }) => this.time(peer, mode))]);
      }
      for (const [through, before] of Object.entries(cell.lilt) as [Interface, Timing][]) {
        if (!before.fault) cell.lilt[through] = fastest([before, this.time(through, before.mode)]);
      }
    }
    for (const [peer, timings] of later) cell.peers[peer] = fastest(timings);
  }

  /** A mode counts only if it draws what the reference does. */
  private survey(peer: Peer, reference: Peer): Timing[] {
    return modesOf(peer, this.conditions.threads, this.text).map((mode) => {
      const picture = this.picture(peer, mode);
      const timing = this.time(peer, mode, ['--budget', String(SURVEY_BUDGET), '--save-last', picture]);
      const isReference = picture === this.picture(reference);
      return { ...timing, fault: isReference ? undefined : this.faultOf(picture, this.picture(reference)) };
    });
  }

  /** With no peer installed, the interfaces must still agree with the first of them. */
  private checked(through: Interface, { peers, lilt }: Cell): Timing {
    const picture = this.picture(through);
    const timing = this.time(through, this.subject.layoutOnly ? 'commit' : '', ['--save-last', picture]);
    const witnesses = Object.keys(peers).length > 0 ? peers : lilt;
    const [reference, ...others] = Object.keys(witnesses).map((witness) => this.picture(witness as Contender));
    const [hits, expected] = [timing.report?.hits, peers.skia?.report?.hits];
    if (hits !== undefined && expected && Math.abs(hits / expected - 1) > HIT_TOLERANCE)
      timing.fault = 'different hits';
    if (reference) timing.fault ??= this.faultOf(picture, reference, others);
    return timing;
  }

  private faultOf(picture: string, reference: string, others: string[] = []): string | undefined {
    return faultOfPicture(picture, reference, others, this.subject.allText ? Math.max(1, SCALES[this.size]) : 1);
  }

  private time(contender: Contender, mode: string, options: string[] = []): Timing {
    const { measure = 'frame' } = this.subject;
    if (measure === 'process') return { ms: this.timeProcess(contender), mode };
    const report = JSON.parse(
      run(this.pinned(this.driving(contender, [...(mode ? ['--mode', mode] : []), ...options]))),
    ) as Report;
    const mount = report.load_ms + report.first_ms;
    return { ms: { frame: report.mean_ms, mount, load: (report.read_ms ?? 0) + mount }[measure], mode, report };
  }

  /** The least of a few runs. */
  private timeProcess(contender: Contender): number {
    const [svg, png] = [this.path(this.scene.root.children?.[0]?.src ?? ''), this.picture(contender)];
    const command = converterOf(contender, svg, png) ?? this.driving(contender, ['--save-last', png]);
    const file = this.path('times.json');
    run(
      this.pinned([
        'hyperfine',
        '--shell=none',
        `--runs=${PROCESS_RUNS}`,
        `--export-json=${file}`,
        command.map(quoted).join(' '),
      ]),
    );
    const { results } = JSON.parse(readFileSync(file, 'utf8')) as { results: [{ min: number }] };
    return 1000 * results[0].min;
  }

  private driving(contender: Contender, options: string[]): Command {
    const amounts = ['--frames', String(this.frames), '--threads', String(this.conditions.threads)];
    return [...driverOf(contender), this.path('scene.json'), ...amounts, ...options];
  }

  /** Each contender gets a processor for each thread, and no more for its helpers. */
  private pinned(command: Command): Command {
    return ['taskset', '--cpu-list', processors().slice(-this.conditions.threads).join(), ...command];
  }

  private picture(contender: Contender, mode = ''): string {
    return this.path(`${contender}${mode && `-${mode}`}.png`);
  }

  private path(name: string): string {
    return join(this.folder, name);
  }

  private write(name: string, content: string): string {
    writeFileSync(this.path(name), content);
    return name;
  }
}
