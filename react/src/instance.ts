// What React holds for an element, and how its props become edits.
//
// Each instance's edits are applied at once, so a mistake is thrown while React knows whose it is, and reaches the
// nearest error boundary. They still show together, with the scene's next commit.
import { type Edits, Op } from './edits.js';
import { findHandlerProp } from './events.js';
import { addon, NO_ID, NODE_TYPES, PROPERTIES } from './native.js';
import { NodeRef } from './node-ref.js';
import type { Details, Piece, RawProps } from './roster.js';
import type { Scene } from './scene.js';
import { type Declaration, equal, flatten, NOTHING, writeAll, writeChanges, writeValue } from './style.js';

/** A string among other children is a span in a `text`, and only a piece in a `span`. */
export type Child = Instance | Piece;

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
const OWN_PROPS = new Set(['ref', 'id', 'src', 'focusable', 'disabled', 'autoFocus']);
const isOwnProp = (key: string) => OWN_PROPS.has(key) || key.startsWith('on');

/** A name for a node, and no more: the scene's roster has what is known of it, and any number of these may name it. */
export class Instance {
  // Declared only, since a class that defines fields is slower to construct.
  declare readonly scene: Scene;
  declare id: number;

  constructor(scene: Scene, id: number) {
    this.scene = scene;
    this.id = id;
  }

  /** Starts the edits that make a node. React adds its first children, and then has them applied. */
  static beginCreating(scene: Scene, typeName: string, props: RawProps): Instance {
    const type = NODE_TYPES.get(typeName);
    if (type === undefined) {
      throw new Error(`<${typeName}> is not an element of Lilt, which has ${addon.nodeTypes.join(', ')}`);
    }
    const instance = new Instance(scene, scene.roster.add(type));
    const edits = instance.edit().add(Op.CREATE, type);
    try {
      instance.writeFirstProps(edits, props);
    } catch (error) {
      throw instance.blame(error, props);
    }
    if (holdsText(typeName)) instance.writeText(edits, props);
    return instance;
  }

  get type(): string {
    return addon.nodeTypes[this.scene.roster.typeOf(this.id)] ?? '';
  }

  /** Those of an element that holds text or has props of its own kind; otherwise none. */
  get props(): RawProps {
    return this.scene.roster.find(this.id)?.props ?? NOTHING;
  }

  get ref(): NodeRef {
    return (this.details.ref ??= new NodeRef(new Instance(this.scene, this.id)));
  }

  private get details(): Details {
    return this.scene.roster.need(this.id);
  }

  update(before: RawProps, props: RawProps): void {
    const edits = this.edit();
    const details = this.scene.roster.find(this.id);
    if (details) details.props = props;
    try {
      this.writeChangedProps(edits, before, props);
    } catch (error) {
      throw this.blame(error, props);
    }
    if (details && holdsText(this.type)) this.writeText(edits, props);
    if (details?.hidden) this.writeDisplay(edits, props);
    this.apply();
  }

  /** For Suspense and Activity. `props` are needed only to show it again. */
  setHidden(hidden: boolean, props = NOTHING): void {
    this.details.hidden = hidden;
    this.writeDisplay(this.edit(), props);
    this.apply();
  }

  /** Adds to the edits that have been begun. */
  writeInsert(child: Child, before?: Child): void {
    if (!(child instanceof Instance)) {
      this.writePiece(child, before as Piece | undefined);
      return;
    }
    const { roster, edits } = this.scene;
    roster.setParent(child.id, this.id);
    if (child instanceof StringInstance) (this.details.strings ??= new Set()).add(child.id);
    edits.add(Op.INSERT, child.id, before instanceof Instance ? before.id : NO_ID);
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
      this.scene.roster.setParent(child.id, NO_ID);
      if (child instanceof StringInstance && this.details.strings?.delete(child.id)) child.release();
    } else {
      this.details.pieces = this.details.pieces?.filter((piece) => piece !== child) ?? null;
      this.refreshText();
    }
  }

  sendSource(): void {
    this.writeSource(this.edit(), this.props.src);
    this.apply();
  }

  /** Destroys the native subtree. */
  destroy(): void {
    this.edit().add(Op.DESTROY).apply();
  }

  /** Gives up the id of a node that is gone. */
  release(): void {
    this.scene.roster.remove(this.id);
    this.id = NO_ID;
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
    let position = 0;
    for (const key in props) {
      const value = props[key];
      if (key === 'style') {
        style = value;
      } else if (key !== 'children' && value !== undefined) {
        const property = PROPERTIES.get(key, position++);
        if (property === undefined && isOwnProp(key)) this.writeOwnProp(edits, key, NOTHING, props);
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
    const property = PROPERTIES.get(key);
    if (property === undefined && isOwnProp(key)) this.writeOwnProp(edits, key, before, props);
    else if (style[key] === undefined && !equal(before[key], props[key])) writeValue(edits, key, props[key], property);
  }

  private writeOwnProp(edits: Edits, key: string, before: RawProps, props: RawProps): void {
    const value = props[key];
    this.details.props = props;
    if (key === 'focusable' || key === 'disabled') {
      edits.add(key === 'focusable' ? Op.FOCUSABLE : Op.DISABLED, value ? 1 : 0);
    } else if (key === 'src') {
      if (value && typeof value !== 'string') throw new TypeError('src: expected a string');
      // Loading starts with the commit, so that a render that is discarded hears of no `load` or `error`.
      if (before === NOTHING && (this.type === 'image' || this.type === 'svg')) this.scene.loadOnCommit(this);
      else this.writeSource(edits, value);
    } else if (!OWN_PROPS.has(key)) {
      const { type, capture } = findHandlerProp(key);
      if (value && typeof value !== 'function') throw new TypeError(`${key}: expected a function`);
      if (!value !== !before[key]) edits.add(capture ? Op.CAPTURE : Op.LISTEN, type, value ? 1 : 0);
    }
  }

  private writeSource(edits: Edits, src: unknown): void {
    edits.addString(Op.SRC, 0, typeof src === 'string' ? src : '');
  }

  private writePiece(piece: Piece, before?: Piece): void {
    const { details } = this;
    const pieces = (details.pieces ?? []).filter((other) => other !== piece);
    pieces.splice(before ? pieces.indexOf(before) : pieces.length, 0, piece);
    details.pieces = pieces;
    piece.onChange = () => this.refreshText();
    this.writeText(this.scene.edits, details.props);
  }

  private refreshText(): void {
    this.writeText(this.edit(), this.props);
    this.apply();
  }

  private writeText(edits: Edits, props: RawProps): void {
    const { details } = this;
    const joined = details.pieces?.map((piece) => (piece.hidden ? '' : piece.text)).join('');
    const text = details.hidden && this.type === 'span' ? '' : (plainText(props.children) ?? joined ?? '');
    if (text !== details.text) edits.addString(Op.TEXT, 0, text);
    details.props = props;
    details.text = text;
  }

  // A span has no `display`, so it hides by having no text.
  private writeDisplay(edits: Edits, props: RawProps): void {
    const display = this.details.hidden ? 'none' : (flatten(props.style).display ?? props.display);
    if (this.type === 'span') this.writeText(edits, this.props);
    else writeAll(edits, { display: display ?? null });
  }
}

/** The span that stands for a string in a `text`. */
export class StringInstance extends Instance {}
