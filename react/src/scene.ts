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
import { Roster } from './roster.js';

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
  readonly roster = new Roster();
  readonly root: Instance;
  /** Whether the engine is on the stack, calling a handler. */
  handling = false;
  /** Whether React is in the middle of a commit, of which no frame may show half. */
  mutating = false;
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
    this.root = new Instance(this, this.roster.add(addon.nodeTypes.indexOf('box')));
    const edits = this.root.edit();
    for (const type of DISCRETE_EVENTS) edits.add(Op.CAPTURE, type, 1);
    edits.apply();
  }

  get isDestroyed(): boolean {
    return this.roster.count === 0;
  }

  destroy(): void {
    this.roster.removeAll();
    this.lastStats = { ...this.native.stats(), cacheBytes: 0 };
    this.native.destroy();
  }

  instance(id: number): Instance | undefined {
    if (id === this.root.id) return this.root;
    return this.roster.has(id) ? new Instance(this, id) : undefined;
  }

  find(name: string): Instance | undefined {
    for (const [id, { props }] of this.roster.details)
      if (props.id === name && this.roster.isAttached(id)) return this.instance(id);
    return undefined;
  }

  stats(): Stats {
    return { ...(this.lastStats ?? this.native.stats()), nodes: this.roster.count };
  }

  loadOnCommit(instance: Instance): void {
    this.awaitingSource.push(instance);
  }

  /** Destroys what a render has made and not attached. */
  sweep(): void {
    this.roster.sweep((id) => this.instance(id)?.destroy());
    // Their ids may pass to other nodes.
    if (this.awaitingSource.length > 0)
      this.awaitingSource = this.awaitingSource.filter(({ id }) => this.roster.has(id));
  }

  /** Ends a React commit, which cannot take an exception at this point. */
  finishMutating(): void {
    this.mutating = false;
    try {
      this.sweep();
      if (this.awaitingSource.length > 0) {
        for (const instance of this.awaitingSource.splice(0))
          if (this.roster.isAttached(instance.id)) instance.sendSource();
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
      // The root has no handlers, and the flush may unmount the target.
      if (event.current === this.root.id) {
        this.driver.flush();
        return 0;
      }
      const [target, current] = [this.instance(event.target), this.instance(event.current)];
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
