// The ids of a scene's nodes, and what this side knows of each.
//
// What every node has lies in typed arrays. An object for each, kept in a table, would cost the garbage collector and
// the processor's caches more than the engine spends on the node. Only an element that needs more gets `Details`.
import { NO_ID, ROOT_ID } from './native.js';
import type { NodeRef } from './node-ref.js';
import { NOTHING } from './style.js';

export type RawProps = Readonly<Record<string, unknown>>;

/** A string in a span, which holds no nodes. */
export interface Piece {
  text: string;
  hidden: boolean;
  onChange?: () => void;
}

export class Details {
  /** The element's, if it holds text or has props that are read later, such as handlers. */
  props: RawProps = NOTHING;
  hidden = false;
  text = '';
  pieces: Piece[] | null = null;
  /** React does not report the end of a string, so the spans that stand for strings go with their parent. */
  strings: Set<number> | null = null;
  ref: NodeRef | null = null;
}

// An id's record. LINK is the next in the list of fresh ids, or in that of free ones.
const TYPE = 0;
const PARENT = 1;
const LINK = 2;
const FIELDS = 3;
const FREE = -1;
const FIRST_IDS = 256;

export class Roster {
  /** Of the ids in use. */
  count = 0;
  readonly details = new Map<number, Details>();
  private records = new Int32Array(FIRST_IDS * FIELDS);
  private lastId = NO_ID;
  private firstFree = NO_ID;
  private newestFresh = NO_ID;
  private orphans = 0; // fresh ids with no parent

  /** A fresh id. */
  add(type: number): number {
    let id = this.firstFree;
    if (id !== NO_ID) this.firstFree = this.read(id, LINK);
    else if ((id = ++this.lastId) * FIELDS === this.records.length) this.grow();
    const { records } = this;
    records[id * FIELDS + TYPE] = type;
    records[id * FIELDS + PARENT] = NO_ID;
    records[id * FIELDS + LINK] = this.newestFresh;
    this.newestFresh = id;
    this.orphans++;
    this.count++;
    return id;
  }

  /** Frees the id of a node that is gone, and that React will not name again. */
  remove(id: number): void {
    if (!this.has(id)) return;
    const details = this.find(id);
    if (details) this.details.delete(id);
    details?.strings?.forEach((span) => this.remove(span));
    this.records[id * FIELDS + TYPE] = FREE;
    this.records[id * FIELDS + LINK] = this.firstFree;
    this.firstFree = id;
    this.count--;
  }

  removeAll(): void {
    for (let id = ROOT_ID; id <= this.lastId; id++) this.remove(id);
    this.newestFresh = NO_ID;
  }

  has(id: number): boolean {
    return id !== NO_ID && this.typeOf(id) !== FREE;
  }

  typeOf(id: number): number {
    return this.read(id, TYPE);
  }

  setParent(id: number, parent: number): void {
    if (parent !== NO_ID && this.read(id, PARENT) === NO_ID) this.orphans--;
    this.records[id * FIELDS + PARENT] = parent;
  }

  /** Whether the node is in the tree. A removed one keeps its id until React has run its effects. */
  isAttached(id: number): boolean {
    while (id !== ROOT_ID && this.has(id)) id = this.read(id, PARENT);
    return this.has(id);
  }

  find(id: number): Details | undefined {
    return this.details.size > 0 ? this.details.get(id) : undefined;
  }

  need(id: number): Details {
    let details = this.details.get(id);
    if (!details) this.details.set(id, (details = new Details()));
    return details;
  }

  /** Removes the fresh ids that have no place under an older one, calling `destroy` on each. The rest become old. */
  sweep(destroy: (id: number) => void): void {
    const fresh = [];
    for (let id = this.orphans > 0 ? this.newestFresh : NO_ID; id !== NO_ID; id = this.read(id, LINK)) fresh.push(id);
    this.newestFresh = NO_ID;
    this.orphans = 0;
    // Parents are made after their children, and so are judged before them.
    for (const id of fresh) {
      if (id === ROOT_ID || !this.has(id) || this.has(this.read(id, PARENT))) continue;
      destroy(id);
      this.remove(id);
    }
  }

  private read(id: number, field: number): number {
    return this.records[id * FIELDS + field] ?? FREE;
  }

  private grow(): void {
    const records = new Int32Array(2 * this.records.length);
    records.set(this.records);
    this.records = records;
  }
}
