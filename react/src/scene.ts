// A native scene, and the instances that name its nodes.
//
// React makes nodes as it renders, and does not say when it throws a render away. But a root has one render at a time,
// so whatever the last one made and did not attach is destroyed when it commits or when the next one starts.
import { Edits, Op } from './edits.js';
import { callHandler } from './events.js';
import { Instance } from './instance.js';
import {
  addon,
  type EngineStats,
  eventType,
  type NativeEvent,
  type NativeOptions,
  type NativeScene,
} from './native.js';

export interface Stats extends EngineStats {
  /** Native nodes that are alive now, the root among them. */
  nodes: number;
}

/** What a scene needs from the root that drives it. None of these may throw. */
export interface Driver {
  /** The scene needs a dispatch at this time on its clock. */
  wakeAt(time: number): void;
  /** Takes an error that has no caller to be thrown to. */
  report(error: unknown): void;
  /** Finishes React's urgent work. */
  flush(): void;
  /** Runs a handler, giving its updates the priority that they deserve. */
  prioritize<T>(continuous: boolean, handle: () => T): T;
  onWindowEvent(event: { type: number; message?: string }): number;
}

// Each of these sees the effects of the one before, even when several arrive together.
const DISCRETE_EVENTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup'].map(eventType);
const CONTINUOUS_EVENTS = ['pointermove', 'wheel', 'scroll'].map(eventType);

export class Scene {
  readonly native: NativeScene;
  readonly edits: Edits;
  readonly root: Instance;
  /** Whether the engine is on the stack, calling a handler. */
  handling = false;
  /** Whether React is in the middle of a commit, of which no frame may show half. */
  mutating = false;
  /** How many of the fresh instances have no parent. */
  orphans = 0;
  // By id.
  private readonly instances: (Instance | undefined)[] = [undefined];
  private aliveCount = 0;
  // The heads of two lists, newest first: those made since the last sweep, and those that are not alive.
  private fresh: Instance | null = null;
  private spare: Instance | null = null;
  private lastStats?: EngineStats;
  private awaitingSource: Instance[] = [];
  private hasLooseEdits = false;

  constructor(
    options: NativeOptions,
    private readonly driver: Driver,
  ) {
    this.native = addon.createScene(options, {
      onEvent: (event) => this.deliver(event),
      onWindowEvent: (event) => this.guard(() => driver.onWindowEvent(event)),
      onLog: (message) => process.emitWarning(message, 'LiltWarning'),
    });
    this.edits = new Edits(this.native);
    this.root = this.createInstance('box');
    this.forgetFresh();
    const edits = this.root.edit();
    for (const type of DISCRETE_EVENTS) edits.add(Op.LISTEN, type).number(1).number(1);
    edits.apply();
  }

  get isDestroyed(): boolean {
    return !this.root.isAlive;
  }

  destroy(): void {
    for (const instance of this.instances) instance?.release();
    this.forgetFresh();
    this.lastStats = { ...this.native.stats(), cacheBytes: 0 };
    this.native.destroy();
  }

  createInstance(type: string): Instance {
    let instance = this.spare;
    if (instance) this.spare = instance.next;
    else this.instances.push((instance = new Instance(this, this.instances.length)));
    instance.type = type;
    instance.next = this.fresh;
    this.fresh = instance;
    this.aliveCount++;
    this.orphans++;
    return instance;
  }

  recycle(instance: Instance): void {
    instance.next = this.spare;
    this.spare = instance;
    this.aliveCount--;
  }

  instance(id: number): Instance | undefined {
    const instance = this.instances[id];
    if (!instance?.isAlive) return undefined;
    return instance.isString ? (instance.parent ?? undefined) : instance;
  }

  find(id: string): Instance | undefined {
    return this.instances.find((instance) => instance?.props.id === id && instance.isAttached);
  }

  stats(): Stats {
    return { ...(this.lastStats ?? this.native.stats()), nodes: this.aliveCount };
  }

  loadOnCommit(instance: Instance): void {
    this.awaitingSource.push(instance);
  }

  /** Destroys what a render has made and not attached. */
  sweep(): void {
    // Parents are made after their children, and so are judged before them.
    for (let instance = this.orphans > 0 ? this.fresh : null, next; instance; instance = next) {
      next = instance.next;
      if (instance.parent?.isAlive) continue;
      instance.destroy();
      instance.release();
    }
    this.forgetFresh();
  }

  /** Ends a React commit, which cannot take an exception at this point. */
  finishMutating(): void {
    this.mutating = false;
    try {
      this.sweep();
      if (this.awaitingSource.length > 0) {
        for (const instance of this.awaitingSource.splice(0)) if (instance.isAttached) instance.sendSource();
      }
      this.commit();
    } catch (error) {
      this.driver.report(error);
    }
  }

  /** Makes edits from outside React. They are committed before the next query, or soon. */
  editLoosely(edit: () => void): void {
    this.hasLooseEdits = true;
    this.driver.wakeAt(0);
    edit();
  }

  commitLooseEdits(): void {
    if (this.hasLooseEdits && !this.mutating) this.commit();
  }

  /** Sends the events that are due, commits, and gives the time at which to do so again. */
  dispatch(): number {
    this.hasLooseEdits = false;
    return this.native.dispatch();
  }

  private forgetFresh(): void {
    this.fresh = null;
    this.orphans = 0;
  }

  private commit(): void {
    this.hasLooseEdits = false;
    let deadline = 0;
    try {
      deadline = this.native.commit();
    } finally {
      this.driver.wakeAt(deadline);
    }
  }

  private deliver(event: NativeEvent): number {
    return this.guard(() => {
      const [target, current] = [this.instance(event.target), this.instance(event.current)];
      if (current === this.root) this.driver.flush();
      if (!target || !current) return 0;
      const continuous = CONTINUOUS_EVENTS.includes(event.type);
      return this.driver.prioritize(continuous, () => callHandler(current.props, event, target.ref, current.ref));
    });
  }

  private guard(handle: () => number): number {
    const { handling } = this;
    this.handling = true;
    try {
      return handle();
    } catch (error) {
      this.driver.report(error);
      return 0;
    } finally {
      this.handling = handling;
    }
  }
}
