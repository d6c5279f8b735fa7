// `lilt-react/test`: a headless view on a frozen clock.
import type { ReactNode } from 'react';

import { BUTTON_BITS, MODIFIER_BITS, type Modifiers } from './events.js';
import { HeadlessRoot } from './headless.js';
import { eventType, type NativeInput, type Pixels } from './native.js';
import type { NodeRef } from './node-ref.js';
import type { SceneOptions } from './root.js';
import type { Stats } from './scene.js';

export interface PointerOptions extends Partial<Modifiers> {
  /** As in the DOM; 0, the primary. */
  button?: number;
}

export interface KeyOptions extends Partial<Modifiers> {
  /** What the key types; the key itself, if that is one character and no shortcut. */
  text?: string;
}

/**
 * Resolves once React has also finished what is not urgent: transitions, settled promises and Suspense. All the rest is
 * done, and any error thrown, before the call returns, so a test that has none of those need not wait.
 */
export type Settled = PromiseLike<void>;

function modifierBits(held: Partial<Modifiers>): number {
  const names = Object.keys(MODIFIER_BITS) as (keyof Modifiers)[];
  return names.reduce((bits, name) => (held[name] ? bits | MODIFIER_BITS[name] : bits), 0);
}

function typedBy(key: string, { ctrlKey, altKey, metaKey }: KeyOptions): string {
  return /^.$/u.test(key) && !ctrlKey && !altKey && !metaKey ? key : '';
}

export class View {
  readonly #root: HeadlessRoot;
  readonly #density: number;

  /** @internal */
  constructor(options: SceneOptions) {
    this.#root = new HeadlessRoot(options);
    this.#density = options.density ?? 1;
  }

  /** Milliseconds since the first render. */
  get time(): number {
    return this.#root.scene.native.now();
  }

  rerender = (element: ReactNode): Settled => this.act(() => this.#root.render(element));

  /** Moves the clock on. Each event on the way is handled, and rendered, at its exact time. */
  advance = (milliseconds: number): Settled => {
    if (!(milliseconds >= 0 && milliseconds < Infinity)) throw new RangeError(`cannot advance by ${milliseconds} ms`);
    return this.act(() => this.#root.advanceTo(this.time + milliseconds));
  };

  /** Runs a function that sets state from outside React, and commits the result. */
  act = (update?: () => void): Settled => {
    const root = this.#root;
    if (update) root.prioritize(false, update);
    root.settle();
    return { then: (resolve, reject) => root.settleFully().then(resolve, reject) };
  };

  unmount = (): void => {
    this.#root.unmount();
    this.#root.check();
  };

  resize = (width: number, height: number): Settled => this.act(() => this.#root.scene.native.resize(width, height));

  /** The colour at a point in logical pixels: four bytes, not premultiplied. */
  pixel = (x: number, y: number): [r: number, g: number, b: number, a: number] => {
    const { data } = this.#settled().native.pixels({ x: x * this.#density, y: y * this.#density });
    return [...data] as [number, number, number, number];
  };

  pixels = (): Pixels => this.#settled().native.pixels();

  /** Writes the frame to an image file, to look at. */
  save = (path: string): void => {
    const { native } = this.#settled();
    native.startExport({ path });
    native.exportFrame();
    native.finishExport();
  };

  stats = (): Stats => this.#settled().stats();

  /** The element with this `id`. Throws if there is none. */
  find = (id: string): NodeRef => {
    const instance = this.#settled().find(id);
    if (!instance) throw new Error(`no element has the id "${id}"`);
    return instance.ref;
  };

  /** The topmost element under a point. */
  hit = (x: number, y: number): NodeRef | undefined => this.#element(this.#settled().native.hit(x, y));

  focused = (): NodeRef | undefined => this.#element(this.#settled().native.focused());

  pointerMove = (x: number, y: number, options: PointerOptions = {}): Settled =>
    this.#pointer('pointermove', { x, y }, options);
  pointerDown = (x: number, y: number, options: PointerOptions = {}): Settled =>
    this.#pointer('pointerdown', { x, y }, options);
  pointerUp = (x: number, y: number, options: PointerOptions = {}): Settled =>
    this.#pointer('pointerup', { x, y }, options);
  pointerLeave = (): Settled => this.#input('pointerleave', {}, {});

  /** Presses and releases. */
  click = (x: number, y: number, options?: PointerOptions): Settled => {
    this.pointerDown(x, y, options);
    return this.pointerUp(x, y, options);
  };

  wheel = (x: number, y: number, dx: number, dy: number, held: Partial<Modifiers> = {}): Settled =>
    this.#input('wheel', { x, y, dx, dy }, held);

  keyDown = (key: string, options: KeyOptions = {}): Settled => this.#key('keydown', key, options);
  keyUp = (key: string, options: KeyOptions = {}): Settled => this.#key('keyup', key, options);

  /** Presses and releases a key, named as in the DOM. */
  key = (key: string, options?: KeyOptions): Settled => {
    this.keyDown(key, options);
    return this.keyUp(key, options);
  };

  /** Presses a key for each character. */
  type = (text: string): Settled => {
    for (const character of text) this.key(character);
    return this.act();
  };

  #settled() {
    this.#root.settle();
    return this.#root.scene;
  }

  #element(id: number): NodeRef | undefined {
    const { scene } = this.#root;
    const instance = scene.instance(id);
    return instance === scene.root ? undefined : instance?.ref;
  }

  #pointer(type: string, at: Partial<NativeInput>, options: PointerOptions): Settled {
    return this.#input(type, { ...at, button: BUTTON_BITS[options.button ?? 0] }, options);
  }

  #key(type: string, key: string, options: KeyOptions): Settled {
    return this.#input(type, { key, text: options.text ?? typedBy(key, options) }, options);
  }

  #input(type: string, input: Partial<NativeInput>, held: Partial<Modifiers>): Settled {
    const { native } = this.#settled();
    return this.act(() => native.input({ ...input, type: eventType(type), modifiers: modifierBits(held) }));
  }
}

/** Mounts an element at time 0. */
export function render(element: ReactNode, options: SceneOptions): View {
  const view = new View(options);
  try {
    view.rerender(element);
  } catch (error) {
    view.unmount();
    throw error;
  }
  return view;
}
