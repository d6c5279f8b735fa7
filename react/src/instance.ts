// What React holds for an element, and how its props become edits.
//
// Each instance's edits are applied at once, so a mistake is thrown while React knows whose it is, and reaches the
// nearest error boundary. They still show together, with the scene's next commit.
//
// An instance outlives its element, and serves another. It keeps no props but for what reads them later. So a plain
// element leaves nothing for the garbage collector, whose work would otherwise cost more than the engine's.
import { type Edits, Op } from './edits.js';
import { HANDLER_PROPS } from './events.js';
import { NO_ID, NODE_TYPES, PROPERTIES, ROOT_ID } from './native.js';
import { NodeRef } from './node-ref.js';
import type { Scene } from './scene.js';
import { type Declaration, equal, flatten, NOTHING, writeAll, writeChanges, writeValue } from './style.js';

export type RawProps = Readonly<Record<string, unknown>>;

/** A string among other children. In a `text` it is a span; a span holds no nodes, so there it is only a piece. */
export type Child = Instance | Piece;

export interface Piece {
  text: string;
  hidden: boolean;
  parent: Instance | null;
}

/** The text of children that are all strings, numbers or nothing; otherwise undefined. */
export function plainText(children: unknown): string | undefined {
  if (typeof children === 'string') return children;
  if (typeof children === 'number' || typeof children === 'bigint') return String(children);
  if (children === undefined || children === null || typeof children === 'boolean') return '';
  if (!Array.isArray(children)) return undefined;
  const parts = children.map(plainText);
  return parts.includes(undefined) ? undefined : parts.join('');
}

export function holdsText(type: string): boolean {
  return type === 'text' || type === 'span';
}

// Any other prop is taken for a key of a style, and the engine refuses it if it is none.
const OWN_PROPS = new Set(['ref', 'id', 'src', 'focusable', 'disabled', ...HANDLER_PROPS.keys()]);

export class Instance {
  /** Empty while it serves no element. */
  type = '';
  parent: Instance | null = null;
  /** In the scene's list of fresh instances, or in that of spare ones. */
  next: Instance | null = null;
  /** The element's, if it holds text or has any of OWN_PROPS. */
  props: RawProps = NOTHING;
  isString = false;
  private hidden = false;
  private text = '';
  private pieces: Piece[] | null = null;
  // React does not report the end of a string, so the spans that stand for strings go with their parent.
  private strings: Set<Instance> | null = null;
  private handle: NodeRef | null = null;

  constructor(
    readonly scene: Scene,
    readonly id: number,
  ) {}

  get ref(): NodeRef {
    return (this.handle ??= new NodeRef(this));
  }

  /** Whether it still serves the element that a ref was made for. */
  answersTo(ref: NodeRef): boolean {
    return this.handle === ref;
  }

  get isAlive(): boolean {
    return this.type !== '';
  }

  /** Whether the node is in the tree. A removed one stays alive until React has run its effects. */
  get isAttached(): boolean {
    return this.isAlive && (this.parent?.isAttached ?? this.id === ROOT_ID);
  }

  /** Starts the edits that make the node. React adds its first children, and then has them applied. */
  beginCreating(props: RawProps): void {
    const type = NODE_TYPES.get(this.type);
    if (type === undefined) {
      throw new Error(`<${this.type}> is not an element of Lilt, which has ${[...NODE_TYPES.keys()].join(', ')}`);
    }
    const edits = this.edit().add(Op.CREATE, type);
    try {
      this.writeFirstProps(edits, props);
    } catch (error) {
      throw this.blame(error, props);
    }
    if (holdsText(this.type)) this.writeText(edits, props);
  }

  update(before: RawProps, props: RawProps): void {
    const edits = this.edit();
    if (this.props !== NOTHING) this.props = props;
    try {
      this.writeChangedProps(edits, before, props);
    } catch (error) {
      throw this.blame(error, props);
    }
    if (holdsText(this.type)) this.writeText(edits, props);
    if (this.hidden) this.writeDisplay(edits, props);
    this.apply();
  }

  /** For Suspense and Activity. `props` are needed only to show it again. */
  setHidden(hidden: boolean, props = NOTHING): void {
    this.hidden = hidden;
    this.writeDisplay(this.edit(), props);
    this.apply();
  }

  /** Adds to the edits that have been begun. */
  writeInsert(child: Child, before?: Child): void {
    const isNew = child.parent === null;
    child.parent = this;
    if (child instanceof Instance) {
      if (isNew) this.scene.orphans--;
      if (child.isString) (this.strings ??= new Set()).add(child);
      this.scene.edits.addTwo(Op.INSERT, child.id, before instanceof Instance ? before.id : NO_ID);
      return;
    }
    const pieces = (this.pieces ?? []).filter((piece) => piece !== child);
    pieces.splice(before ? pieces.indexOf(before as Piece) : pieces.length, 0, child);
    this.pieces = pieces;
    this.writeText(this.scene.edits, this.props);
  }

  insert(child: Child, before?: Child): void {
    this.edit();
    this.writeInsert(child, before);
    try {
      this.apply();
    } catch (error) {
      // React takes it for a child all the same, and would remove only its parent.
      if (child instanceof Instance) child.destroy();
      throw error;
    }
  }

  remove(child: Child): void {
    if (child instanceof Instance) {
      child.destroy();
      if (this.strings?.delete(child)) child.release();
    } else {
      this.pieces = this.pieces?.filter((piece) => piece !== child) ?? null;
      this.refreshText();
    }
  }

  refreshText(): void {
    this.writeText(this.edit(), this.props);
    this.apply();
  }

  sendSource(): void {
    this.writeSource(this.edit(), this.props.src);
    this.apply();
  }

  /** Destroys the native subtree. */
  destroy(): void {
    this.edit().number(Op.DESTROY).apply();
    this.parent = null;
  }

  /** Ends its service to an element whose node is gone, and that React will not name again. */
  release(): void {
    if (!this.isAlive) return;
    if (this.strings) for (const span of this.strings) span.release();
    this.type = this.text = '';
    this.parent = this.pieces = this.strings = this.handle = null;
    this.props = NOTHING;
    this.isString = this.hidden = false;
    this.scene.recycle(this);
  }

  edit(): Edits {
    return this.scene.edits.begin(this.id);
  }

  apply(): void {
    try {
      this.scene.edits.apply();
    } catch (error) {
      throw this.blame(error);
    }
  }

  /** The same error, under the element's name. */
  blame(error: unknown, props = this.props): Error {
    const id = typeof props.id === 'string' ? ` id="${props.id}"` : '';
    return new Error(`<${this.type}${id}>: ${(error as Error).message}`);
  }

  // As in SVG, `style` wins over a prop of the same name, here by coming later.
  private writeFirstProps(edits: Edits, props: RawProps): void {
    let style: unknown;
    for (const key in props) {
      const value = props[key];
      if (key === 'style') {
        style = value;
      } else if (key !== 'children' && value !== undefined) {
        const property = PROPERTIES.get(key);
        if (property === undefined && OWN_PROPS.has(key)) this.writeOwnProp(edits, key, NOTHING, props);
        else writeValue(edits, key, value, property);
      }
    }
    if (style) writeAll(edits, flatten(style));
  }

  private writeChangedProps(edits: Edits, before: RawProps, props: RawProps): void {
    const style = flatten(props.style);
    for (const key in props) {
      if (key !== 'style' && key !== 'children' && props[key] !== before[key])
        this.writeChangedProp(edits, key, before, props, style);
    }
    for (const key in before) {
      if (key !== 'style' && key !== 'children' && !(key in props))
        this.writeChangedProp(edits, key, before, props, style);
    }
    if (props.style !== before.style) writeChanges(edits, flatten(before.style), style, props);
  }

  private writeChangedProp(edits: Edits, key: string, before: RawProps, props: RawProps, style: Declaration): void {
    if (OWN_PROPS.has(key)) this.writeOwnProp(edits, key, before, props);
    else if (style[key] === undefined && !equal(before[key], props[key])) writeValue(edits, key, props[key]);
  }

  private writeOwnProp(edits: Edits, key: string, before: RawProps, props: RawProps): void {
    const value = props[key];
    this.props = props;
    if (key === 'focusable' || key === 'disabled') {
      edits.add(key === 'focusable' ? Op.FOCUSABLE : Op.DISABLED, value ? 1 : 0);
    } else if (key === 'src') {
      if (value && typeof value !== 'string') throw new TypeError('src: expected a string');
      // Loading starts with the commit, so that a render that is discarded hears of no `load` or `error`.
      if (before === NOTHING && (this.type === 'image' || this.type === 'svg')) this.scene.loadOnCommit(this);
      else this.writeSource(edits, value);
    } else {
      const event = HANDLER_PROPS.get(key);
      if (event && value && typeof value !== 'function') throw new TypeError(`${key}: expected a function`);
      if (event && !value !== !before[key]) edits.addTwo(Op.LISTEN, event.type, +event.capture).number(value ? 1 : 0);
    }
  }

  private writeSource(edits: Edits, src: unknown): void {
    edits.number(Op.SRC).string(typeof src === 'string' ? src : '');
  }

  private writeText(edits: Edits, props: RawProps): void {
    this.props = props;
    const joined = this.pieces?.map((piece) => (piece.hidden ? '' : piece.text)).join('');
    const text = this.hidden && this.type === 'span' ? '' : (plainText(props.children) ?? joined ?? '');
    if (text !== this.text) edits.number(Op.TEXT).string(text);
    this.text = text;
  }

  // A span has no `display`, so it hides by having no text.
  private writeDisplay(edits: Edits, props: RawProps): void {
    if (this.type === 'span') this.writeText(edits, this.props);
    else writeValue(edits, 'display', this.hidden ? 'none' : (flatten(props.style).display ?? props.display));
  }
}
