// What React holds for an element, and how its props become edits.
//
// Each instance's edits are applied at once, so a mistake is thrown while React knows whose it is, and reaches the
// nearest error boundary. They still show together, with the scene's next commit.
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
  id: number;
  parent: Instance | null = null;
  props: RawProps = NOTHING;
  private style: Declaration = NOTHING;
  private text = '';
  private hidden = false;
  private pieces: Piece[] | null = null;
  // React does not report the end of a string, so the spans that stand for strings go with their parent.
  private strings: Set<Instance> | null = null;
  private handle: NodeRef | null = null;

  constructor(
    readonly scene: Scene,
    readonly type: string,
    readonly isString = false,
  ) {
    this.id = scene.register(this);
  }

  get ref(): NodeRef {
    return (this.handle ??= new NodeRef(this));
  }

  /** Whether the node is in the tree. Its id outlives a removed ancestor, until React has run that one's effects. */
  get isAttached(): boolean {
    return this.id !== NO_ID && (this.parent?.isAttached ?? this.id === ROOT_ID);
  }

  /** Starts the edits that make the node. React adds its first children, and then has them applied. */
  beginCreating(props: RawProps): void {
    const type = NODE_TYPES.get(this.type);
    if (type === undefined) {
      throw new Error(`<${this.type}> is not an element of Lilt, which has ${[...NODE_TYPES.keys()].join(', ')}`);
    }
    this.writeProps(this.edit().add(Op.CREATE, type), props);
  }

  update(props: RawProps): void {
    const edits = this.edit();
    this.writeProps(edits, props);
    if (this.hidden) this.writeDisplay(edits);
    this.apply();
  }

  /** For Suspense and Activity. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.writeDisplay(this.edit());
    this.apply();
  }

  /** Adds to the edits that have been begun. */
  writeInsert(child: Child, before?: Child): void {
    child.parent = this;
    if (child instanceof Instance) {
      if (child.isString) (this.strings ??= new Set()).add(child);
      this.scene.edits.add(Op.INSERT, child.id).number(before instanceof Instance ? before.id : NO_ID);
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
    this.apply();
  }

  remove(child: Child): void {
    if (child instanceof Instance) {
      this.strings?.delete(child);
      child.destroy();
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
    this.release();
  }

  /** Gives up the id of a node that is gone. */
  release(): void {
    if (this.id === NO_ID) return;
    this.scene.unregister(this.id);
    this.id = NO_ID;
    if (this.strings) for (const span of this.strings) span.release();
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
  blame(error: unknown): Error {
    const id = typeof this.props.id === 'string' ? ` id="${this.props.id}"` : '';
    return new Error(`<${this.type}${id}>: ${(error as Error).message}`);
  }

  private writeProps(edits: Edits, props: RawProps): void {
    const { props: before, style: styleBefore } = this;
    this.props = props;
    try {
      this.style = flatten(props.style);
      if (before === NOTHING) this.writeFirstProps(edits, props, this.style);
      else this.writeChangedProps(edits, before, props, styleBefore);
    } catch (error) {
      throw this.blame(error);
    }
    if (holdsText(this.type)) this.writeText(edits, props);
  }

  // As in SVG, `style` wins over a prop of the same name, here by coming later.
  private writeFirstProps(edits: Edits, props: RawProps, style: Declaration): void {
    for (const key in props) {
      const value = props[key];
      if (key === 'style' || key === 'children' || value === undefined) continue;
      const property = PROPERTIES.get(key);
      if (property === undefined && OWN_PROPS.has(key)) this.writeOwnProp(edits, key, NOTHING, value);
      else writeValue(edits, key, value, property);
    }
    if (style !== NOTHING) writeAll(edits, style);
  }

  private writeChangedProps(edits: Edits, before: RawProps, props: RawProps, styleBefore: Declaration): void {
    for (const key in props) {
      const value = props[key];
      if (key !== 'style' && key !== 'children' && value !== before[key])
        this.writeChangedProp(edits, key, before, value);
    }
    for (const key in before) {
      if (key !== 'style' && key !== 'children' && !(key in props))
        this.writeChangedProp(edits, key, before, undefined);
    }
    if (this.style !== styleBefore) writeChanges(edits, styleBefore, this.style, props);
  }

  private writeChangedProp(edits: Edits, key: string, before: RawProps, value: unknown): void {
    if (OWN_PROPS.has(key)) this.writeOwnProp(edits, key, before, value);
    else if (this.style[key] === undefined && !equal(before[key], value)) writeValue(edits, key, value);
  }

  private writeOwnProp(edits: Edits, key: string, before: RawProps, value: unknown): void {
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
      if (event && !value !== !before[key])
        edits
          .add(Op.LISTEN, event.type)
          .number(+event.capture)
          .number(value ? 1 : 0);
    }
  }

  private writeSource(edits: Edits, src: unknown): void {
    edits.number(Op.SRC).string(typeof src === 'string' ? src : '');
  }

  private writeText(edits: Edits, props: RawProps): void {
    const joined = this.pieces?.map((piece) => (piece.hidden ? '' : piece.text)).join('');
    const text = this.hidden && this.type === 'span' ? '' : (plainText(props.children) ?? joined ?? '');
    if (text !== this.text) edits.number(Op.TEXT).string(text);
    this.text = text;
  }

  // A span has no `display`, so it hides by having no text.
  private writeDisplay(edits: Edits): void {
    if (this.type === 'span') this.writeText(edits, this.props);
    else writeValue(edits, 'display', this.hidden ? 'none' : (this.style.display ?? this.props.display));
  }
}
