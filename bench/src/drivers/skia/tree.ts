// A retained tree for Skia to draw from. It keeps paths, the outlines of strokes and bounds for as long as they hold.
import {
  ASCENT,
  DESCENT,
  type Edit,
  type Matrix,
  type Node,
  type Path,
  type Timeline,
  type Values,
} from '../../scene.js';
import { grown, join, mapBox, matrixOf, NOWHERE } from './geometry.js';
import { setLayout } from './layout.js';
import { type Box, type Canvas, skia, type SkiaPath, type Yoga, type YogaNode } from './libraries.js';
import type { Meter } from './meter.js';
import { sample, transition } from './motion.js';

export const MITER_LIMIT = 4;
/** In sigmas. */
const BLUR_REACH = 3;
const GEOMETRY = new Set(['d', 'cx', 'cy', 'r', 'x', 'y', 'width', 'height', 'rx']);
const OPERATIONS = {
  union: skia.PathOp.Union,
  intersect: skia.PathOp.Intersect,
  difference: skia.PathOp.Difference,
  xor: skia.PathOp.Xor,
};

export interface Item {
  node: Node;
  parent: Item | undefined;
  children: Item[];
  /** As they are now. */
  values: Values;
  text: string | undefined;
  /** The text has changed since it was last drawn. */
  unshaped: boolean;
  timelines: Map<string, Timeline<unknown>>;
  layout: YogaNode | undefined;
  matrix: Matrix;
  path: SkiaPath | undefined;
  outline: SkiaPath | undefined;
  /** Of all that it paints, in its own coordinates. */
  bounds: Box | undefined;
  layer: Canvas | undefined;
}

export function reachOfFilter({ filter }: Values): number {
  if (filter && 'blur' in filter) return BLUR_REACH * filter.blur;
  return filter && 'dropShadow' in filter ? BLUR_REACH * filter.dropShadow.blur + filter.dropShadow.dy : 0;
}

export class Tree {
  readonly root: Item;
  /** Since the last frame was drawn. */
  changed = true;
  private readonly named = new Map<string, Item>();
  private readonly moving = new Set<Item>();

  /** With Yoga, every node is laid out; without, none is. */
  constructor(
    root: Node,
    private readonly meter: Meter,
    private readonly yoga?: Yoga,
  ) {
    this.root = this.add(root, undefined, 0);
  }

  apply(edit: Edit, time: number): void {
    this.changed = true;
    if ('insert' in edit) this.add(edit.insert, this.find(edit.parent), edit.index);
    else if ('remove' in edit) this.remove(this.find(edit.remove));
    else if ('text' in edit) Object.assign(this.find(edit.node), { text: edit.text, unshaped: true });
    else this.restyle(this.find(edit.node), edit.style, time);
  }

  tick(time: number): void {
    for (const item of this.moving) {
      this.set(item, Object.fromEntries([...item.timelines].map(([key, timeline]) => [key, sample(timeline, time)])));
    }
  }

  path(item: Item): SkiaPath {
    if (item.path) return item.path;
    const { d, cx = 0, cy = 0, r = 0, x = 0, y = 0, width = 0, height = 0, rx } = item.values;
    const path = this.pathOf(d ?? '');
    if (item.node.type === 'circle') path.arc(cx, cy, r, 0, 2 * Math.PI);
    else if (rx) path.roundRect(x, y, width, height, rx);
    else if (!d) path.rect(x, y, width, height);
    return (item.path = path);
  }

  /** A stroke whose geometry never changes, as a fill. */
  outline(item: Item): SkiaPath | undefined {
    if (['d', 'strokeWidth', 'trimEnd', 'strokeDashoffset'].some((key) => item.timelines.has(key))) return undefined;
    return (item.outline ??= new skia.Path2D(this.path(item)).stroke({
      width: item.values.strokeWidth ?? 1,
      miterLimit: MITER_LIMIT,
      cap: item.values.strokeLinecap ? skia.StrokeCap.Round : skia.StrokeCap.Butt,
      join: item.values.strokeLinejoin === 'round' ? skia.StrokeJoin.Round : skia.StrokeJoin.Miter,
    }));
  }

  bounds(item: Item): Box {
    return (item.bounds ??= grown(this.boundsOfContent(item), reachOfFilter(item.values)));
  }

  private boundsOfContent(item: Item): Box {
    const { x = 0, y = 0, fontSize = 0, stroke, strokeWidth = 1, strokeLinejoin } = item.values;
    if (item.text) return grown([x, y, x + 0.7 * fontSize * item.text.length, y + fontSize], fontSize / 4);
    if (item.children.length > 0)
      return item.children.map((child) => mapBox(child.matrix, this.bounds(child))).reduce(join, NOWHERE);
    const reach = strokeLinejoin === 'round' ? 1 / 2 : MITER_LIMIT / 2;
    return grown(this.path(item).getBounds(), stroke ? reach * strokeWidth : 0);
  }

  private pathOf(d: Path): SkiaPath {
    if (typeof d === 'string') return new skia.Path2D(d || undefined);
    const [first, second] = [new skia.Path2D(d.paths[0]), new skia.Path2D(d.paths[1])];
    return this.meter.charge(() => first.op(second, OPERATIONS[d.op]));
  }

  private find(id: string): Item {
    const item = this.named.get(id);
    if (!item) throw new Error(`no node has the id "${id}"`);
    return item;
  }

  private add(node: Node, parent: Item | undefined, index: number): Item {
    const item: Item = {
      node,
      parent,
      children: [],
      values: { ...node.style },
      text: node.text,
      unshaped: true,
      timelines: new Map(Object.entries(node.style.animation ?? {})),
      layout: this.yoga?.Node.create(),
      matrix: matrixOf(node.style),
      path: undefined,
      outline: undefined,
      bounds: undefined,
      layer: undefined,
    };
    if (node.id !== undefined) this.named.set(node.id, item);
    if (item.timelines.size > 0) this.moving.add(item);
    parent?.children.splice(index, 0, item);
    if (this.yoga && item.layout) {
      // A label is one line at the end of its row, so nothing needs its width and the peer is spared measuring it.
      setLayout(
        this.yoga,
        item.layout,
        node.text ? { height: (ASCENT + DESCENT) * (node.style.fontSize ?? 0) } : node.style,
      );
      parent?.layout?.insertChild(item.layout, index);
    }
    node.children?.forEach((child, i) => this.add(child, item, i));
    return item;
  }

  private remove(item: Item): void {
    item.parent?.children.splice(item.parent.children.indexOf(item), 1);
    if (item.layout) item.parent?.layout?.removeChild(item.layout);
    item.layout?.freeRecursive();
  }

  private restyle(item: Item, change: Values, time: number): void {
    const duration = item.node.style.transition;
    if (!duration) {
      this.set(item, change);
      return;
    }
    for (const key of Object.keys(change) as (keyof Values)[]) {
      item.timelines.set(key, transition(item.values[key], change[key], duration, time));
    }
    this.moving.add(item);
  }

  private set(item: Item, change: Values): void {
    this.changed = true;
    Object.assign(item.values, change);
    item.matrix = matrixOf(item.values);
    if (Object.keys(change).some((key) => GEOMETRY.has(key))) item.path = undefined;
    if (this.yoga && item.layout) setLayout(this.yoga, item.layout, change);
    for (let holder: Item | undefined = item; holder?.bounds; holder = holder.parent) holder.bounds = undefined;
  }
}
