// What a `ref` to an element, and an event's target, can do.
import { type Edits, Op } from './edits.js';
import type { ElementName, Property, StyleProp } from './elements.js';
import type { Instance } from './instance.js';
import { type NativeScene, NO_ID, type Point, PROPERTIES, type Rect, type TextMetrics } from './native.js';
import type { Properties, SmoothProperty } from './properties.js';
import { flatten, writeAll } from './style.js';

/** Red, green and blue in 0..255, and alpha in 0..1. */
export type Rgba = [r: number, g: number, b: number, a: number];

/** A value as it is on screen. */
export type Shown<P extends Property> = Properties[P] extends number
  ? number
  : string extends Properties[P]
    ? string | number[]
    : Properties[P];

const ALL_PROPERTIES = 0;

function numberOf(property: string): number {
  const number = PROPERTIES.get(property);
  if (number === undefined) throw new Error(`unknown property "${property}"`);
  return number;
}

/**
 * Queries answer for the screen as it is now, motion included, and give undefined where there is no answer. Once the
 * element is unmounted that is all of them, and changes do nothing.
 */
export class NodeRef {
  readonly type: ElementName;
  readonly #instance: Instance;

  /** @internal */
  constructor(instance: Instance) {
    this.type = instance.type as ElementName;
    this.#instance = instance;
  }

  get id(): string | undefined {
    return this.#isMounted ? (this.#instance.props.id as string | undefined) : undefined;
  }

  /** The border box in the parent, before transforms. */
  layout(): Rect | undefined {
    return this.#query((native, id) => native.layout(id));
  }

  /** A number, percentage, keyword, list of numbers or colour, which is an `Rgba`. Richer values give undefined. */
  get<P extends Property>(property: P): Shown<P> | undefined {
    const value = this.#query((native, id) => native.get(id, numberOf(property)));
    return (typeof value === 'object' && 'percent' in value ? `${value.percent}%` : value) as Shown<P> | undefined;
  }

  /** Maps a point from this node's coordinates to another's, or to the surface's. */
  mapTo(point: Point, to?: NodeRef): Point | undefined {
    return this.#map(point, this, to);
  }

  /** Maps a point to this node's coordinates from another's, or from the surface's. */
  mapFrom(point: Point, from?: NodeRef): Point | undefined {
    return this.#map(point, from, this);
  }

  /** The length of a shape, untrimmed. */
  pathLength(): number | undefined {
    return this.#query((native, id) => native.measurePath(id, 0)?.length);
  }

  /** The point at a length along a shape, and the direction there in degrees. */
  pointAtLength(length: number): (Point & { angle: number }) | undefined {
    return this.#query((native, id) => native.measurePath(id, length)?.point);
  }

  textMetrics(): TextMetrics | undefined {
    return this.#query((native, id) => native.textMetrics(id));
  }

  /**
   * Merges into the node's style with no render; `null` unsets a key. A key stays as it is set here until a render
   * changes what the element declares for it.
   */
  setStyle(style: StyleProp): void {
    this.#change((edits) => writeAll(edits, flatten(style)));
  }

  focus(): void {
    this.#change((edits) => edits.add(Op.FOCUS, 1));
  }

  blur(): void {
    this.#change((edits) => edits.add(Op.FOCUS, 0));
  }

  /** This and the next four steer one timeline, or else all of the node's, as in Web Animations. */
  pause(property?: SmoothProperty): void {
    this.#steer(Op.PAUSE, property);
  }

  play(property?: SmoothProperty): void {
    this.#steer(Op.PLAY, property);
  }

  cancel(property?: SmoothProperty): void {
    this.#steer(Op.CANCEL, property);
  }

  /** `time` includes the delay. */
  seek(time: number, property?: SmoothProperty): void {
    this.#steer(Op.SEEK, property, time);
  }

  setRate(rate: number, property?: SmoothProperty): void {
    this.#steer(Op.RATE, property, rate);
  }

  #steer(op: number, property: string | undefined, amount = NaN): void {
    this.#change((edits) => edits.addNumber(op, property === undefined ? ALL_PROPERTIES : numberOf(property), amount));
  }

  #map({ x, y }: Point, from?: NodeRef, to?: NodeRef): Point | undefined {
    const { scene } = this.#instance;
    if ([from, to].some((end) => end && (!end.#isMounted || end.#instance.scene !== scene))) return undefined;
    const idOf = (end?: NodeRef) => (end ? end.#instance.id : NO_ID);
    return this.#query((native) => native.mapPoint(idOf(from), idOf(to), x, y));
  }

  get #isMounted(): boolean {
    const { scene, id } = this.#instance;
    return scene.roster.find(id)?.ref === this;
  }

  #query<T>(ask: (native: NativeScene, id: number) => T): T | undefined {
    const { scene, id } = this.#instance;
    if (!this.#isMounted) return undefined;
    scene.commitLooseEdits();
    return ask(scene.native, id);
  }

  #change(write: (edits: Edits) => unknown): void {
    const instance = this.#instance;
    if (!this.#isMounted || !instance.scene.roster.isAttached(instance.id)) return;
    instance.scene.editLoosely(() => {
      try {
        write(instance.edit());
      } catch (error) {
        throw instance.blame(error);
      }
      instance.apply();
    });
  }
}
