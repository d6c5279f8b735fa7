// A root with no window, on a clock that moves only when told to. Tests and exports both stand on it.
import type { ReactNode } from 'react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';

import { frozenRoots, releaseHeldCommits } from './host-defaults.js';
import { BaseRoot, type SceneOptions } from './root.js';

// More dispatches than this at one time are taken for a loop between a handler and its event.
const MOST_ROUNDS = 1000;

function reactIsIdle(): Promise<void> {
  return new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));
}

export class HeadlessRoot extends BaseRoot {
  private readonly errors: unknown[] = [];
  private onError?: () => void;
  // Since the last dispatch. A commit may have started an image, which a dispatch waits for.
  private changed = false;

  constructor(options: SceneOptions, { requireResources = false } = {}) {
    super(options, { live: false, requireResources });
    frozenRoots.add(this);
  }

  override unmount(): void {
    frozenRoots.delete(this);
    super.unmount();
  }

  wakeAt(): void {
    this.changed = true;
  }

  onWindowEvent(): number {
    return 0;
  }

  report(error: unknown): void {
    this.errors.push(error);
    this.onError?.();
  }

  // Nothing here is in a hurry, so no update is put off.
  override prioritize<T>(_continuous: boolean, handle: () => T): T {
    return super.prioritize(false, handle);
  }

  // Nor is one that an effect makes.
  override flush(): void {
    this.prioritize(false, () => super.flush());
  }

  /** Throws the first error that had no caller. */
  check(): void {
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
  }

  /** Renders and dispatches until nothing more is due now, and gives the next time at which something is. */
  settle(): number {
    const { native } = this.scene;
    releaseHeldCommits();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      this.flush();
      this.check();
      if (this.unmounted) return Infinity;
      this.dispatch();
      this.flush();
      this.check();
      const deadline = native.deadline();
      if (deadline > native.now() && !this.changed) return deadline;
    }
    throw new Error('the scene never settles: a handler keeps causing its own event');
  }

  /** The same, after whatever React can finish without waiting for a timer or for I/O. */
  async settleFully(): Promise<void> {
    do {
      this.settle();
      await reactIsIdle();
    } while ((releaseHeldCommits() || this.changed) && !this.unmounted);
    this.check();
  }

  /** Renders and settles. An element that suspends with no boundary above it is waited for. */
  async show(element: ReactNode): Promise<void> {
    await new Promise<void>((resolve) => {
      this.onError = resolve;
      this.render(element, resolve);
    });
    await this.settleFully();
  }

  /** Moves the clock, stopping at each event on the way, so that what a handler starts begins at its exact time. */
  advanceTo(time: number): void {
    for (let due = this.settle(); due < time; due = this.settle()) this.scene.native.setTime(due);
    if (!this.unmounted) this.scene.native.setTime(time);
    this.settle();
  }

  private dispatch(): void {
    this.changed = false;
    this.scene.dispatch();
  }
}
