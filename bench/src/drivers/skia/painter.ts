// Draws the tree with Skia. It skips what is out of view, and keeps each effect to the pixels that it can touch.
//
// A canvas has no layers, so a group that needs one is drawn on a small canvas of its own. The modes choose between
// two ways of doing a thing: with "other", that canvas is rasterised and not replayed, and a box's shadow is a canvas
// shadow and not a blurred box.
import { ASCENT, type Clip, type Filter, FONT, type Matrix, type Paint, type Shadow } from '../../scene.js';
import { grown, IDENTITY, inPixels, isEmpty, mapBox, meet, multiply, translation } from './geometry.js';
import { type Box, type Canvas, type Context, skia, type SkiaPath, type YogaNode } from './libraries.js';
import type { Meter } from './meter.js';
import { type Item, MITER_LIMIT, type Tree } from './tree.js';

export type Images = Map<string, HTMLImageElement>;

function cssFilter(filter: Filter): string {
  if ('blur' in filter) return `blur(${filter.blur}px)`;
  if ('colorMatrix' in filter) return 'sepia(1)';
  const { dx, dy, blur, color } = filter.dropShadow;
  return `drop-shadow(${dx}px ${dy}px ${blur}px ${color})`;
}

function roundedPath(x: number, y: number, width: number, height: number, radius?: number): SkiaPath {
  const path = new skia.Path2D();
  if (radius) path.roundRect(x, y, width, height, radius);
  else path.rect(x, y, width, height);
  return path;
}

const pathOfClip = (clip: Clip) =>
  'path' in clip ? new skia.Path2D(clip.path) : roundedPath(...clip.rect, clip.radius);

function clipToPixels(context: Context, box: Box): void {
  const [left, top, right, bottom] = inPixels(box);
  context.resetTransform();
  context.clip(roundedPath(left, top, right - left, bottom - top));
}

export class Painter {
  private readonly shaders = new WeakMap<object, CanvasGradient | CanvasPattern>();
  private readonly clips = new WeakMap<Clip, SkiaPath>();

  constructor(
    private readonly tree: Tree,
    private readonly images: Images,
    private readonly meter: Meter,
    private readonly otherWay: boolean,
  ) {}

  frame(canvas: Canvas, background: string): void {
    const { root } = this.tree;
    const context = canvas.getContext('2d');
    const view: Box = [0, 0, canvas.width, canvas.height];
    context.reset(); // drops the recording of the frame before
    context.fillStyle = background;
    context.fillRect(...view);
    if (root.layout) this.box(context, root, root.layout, 0, 0, view);
    else this.item(context, root, IDENTITY, view);
    this.meter.flush(context);
  }

  private box(context: Context, item: Item, layout: YogaNode, x: number, y: number, view: Box): void {
    const [top, height] = [y + layout.getComputedTop(), layout.getComputedHeight()];
    if (top >= view[3] || top + height <= view[1]) return;
    const [left, width] = [x + layout.getComputedLeft(), layout.getComputedWidth()];
    const { backgroundColor, borderRadius, boxShadow, overflow, scrollY = 0 } = item.values;
    const shape = (dy: number) => roundedPath(left, top + dy, width, height, borderRadius);
    if (item.text) this.text(context, item, item.text, left, top, '#000000');
    if (item.node.src) context.drawImage(this.image(item.node.src), left, top, width, height);
    if (backgroundColor) this.background(context, shape, backgroundColor, boxShadow);
    if (overflow) {
      context.save();
      context.clip(shape(0));
    }
    for (const child of item.children)
      if (child.layout) this.box(context, child, child.layout, left, top - scrollY, view);
    if (overflow) context.restore();
  }

  private background(context: Context, shape: (dy: number) => SkiaPath, color: string, shadow?: Shadow): void {
    if (shadow && this.otherWay) {
      Object.assign(context, { shadowBlur: shadow.blur, shadowColor: shadow.color, shadowOffsetY: shadow.dy });
    } else if (shadow) {
      const path = shape(shadow.dy);
      context.save();
      clipToPixels(context, grown(path.getBounds(), 1.5 * shadow.blur));
      Object.assign(context, { filter: cssFilter({ blur: shadow.blur / 2 }), fillStyle: shadow.color });
      context.fill(path);
      context.restore();
    }
    context.fillStyle = color;
    context.fill(shape(0));
  }

  private item(context: Context, item: Item, outer: Matrix, view: Box): void {
    const matrix = multiply(outer, item.matrix);
    const bounds = mapBox(matrix, this.tree.bounds(item));
    const { clip, filter, opacity = 1 } = item.values;
    if (isEmpty(meet(view, bounds))) return;
    if (clip || filter) context.save();
    if (clip) view = meet(view, this.clip(context, clip[0], matrix));
    if (filter) {
      clipToPixels(context, bounds);
      context.filter = cssFilter(filter);
    }
    const masked = item.children.at(-1)?.node.type === 'mask';
    if (opacity < 1 || masked || (filter && item.children.length > 0))
      this.layer(context, item, matrix, filter ? bounds : meet(view, bounds));
    else this.content(context, item, matrix, view);
    if (clip || filter) context.restore();
  }

  /** Gives the clip's bounds on the canvas. */
  private clip(context: Context, clip: Clip, matrix: Matrix): Box {
    const path = this.clips.get(clip) ?? pathOfClip(clip);
    this.clips.set(clip, path);
    context.setTransform(...matrix);
    context.clip(path);
    return mapBox(matrix, path.getBounds());
  }

  private layer(context: Context, item: Item, matrix: Matrix, area: Box): void {
    const [left, top, right, bottom] = inPixels(area);
    const [width, height] = [right - left, bottom - top];
    if (!item.layer || item.layer.width < width || item.layer.height < height)
      item.layer = skia.createCanvas(width + 1, height + 1);
    const inner = item.layer.getContext('2d');
    inner.reset();
    this.content(inner, item, multiply(translation(-left, -top), matrix), [0, 0, width, height]);
    context.resetTransform();
    context.globalAlpha = item.values.opacity ?? 1;
    if (this.otherWay) {
      this.meter.flush(inner);
      context.drawImage(item.layer, left, top);
    } else {
      context.drawCanvas(item.layer, left, top);
    }
    context.globalAlpha = 1;
  }

  private content(context: Context, item: Item, matrix: Matrix, view: Box): void {
    if (item.node.type === 'mask') context.globalCompositeOperation = 'destination-in';
    for (const child of item.children) this.item(context, child, matrix, view);
    if (item.children.length > 0) return;

    const { x = 0, y = 0, width = 0, height = 0, fill = '#000000', fillOpacity, blendMode } = item.values;
    context.setTransform(...matrix);
    if (item.text) {
      this.text(context, item, item.text, x, y, this.paint(context, fill));
    } else if (item.node.src) {
      const image = this.image(item.node.src);
      // Mipmaps where Lilt filters an image down, and else bilinear.
      context.imageSmoothingQuality = Math.hypot(matrix[0], matrix[1]) * width < image.width ? 'medium' : 'low';
      context.drawImage(image, x, y, width, height);
    } else {
      if (blendMode) context.globalCompositeOperation = blendMode;
      if (fill !== 'none') this.fill(context, this.tree.path(item), fill, fillOpacity);
      if (item.values.stroke) this.stroke(context, item, item.values.stroke);
    }
  }

  private fill(context: Context, path: SkiaPath, paint: Paint, opacity?: number): void {
    context.fillStyle = this.paint(context, paint);
    if (opacity) context.globalAlpha = opacity;
    context.fill(path, path.getFillTypeString());
    if (opacity) context.globalAlpha = 1;
  }

  private stroke(context: Context, item: Item, paint: Paint): void {
    const outline = this.tree.outline(item);
    if (outline) {
      this.fill(context, outline, paint);
      return;
    }
    const { values } = item;
    const path = this.tree.path(item);
    context.strokeStyle = this.paint(context, paint);
    context.lineWidth = values.strokeWidth ?? 1;
    context.lineCap = values.strokeLinecap ?? 'butt';
    context.lineJoin = values.strokeLinejoin ?? 'miter';
    context.miterLimit = MITER_LIMIT;
    context.lineDashOffset = values.strokeDashoffset ?? 0;
    context.setLineDash(values.strokeDasharray ?? []);
    context.stroke(values.trimEnd ? new skia.Path2D(path).trim(0, values.trimEnd) : path);
  }

  // The canvas shapes a text each time that it is drawn. A retained program would do so once, and is charged once.
  private text(context: Context, item: Item, text: string, x: number, y: number, fill: Context['fillStyle']): void {
    const { fontSize = 0 } = item.values;
    Object.assign(context, { font: `${fontSize}px "${FONT}"`, textRendering: 'geometricPrecision', fillStyle: fill });
    const draw = () => context.fillText(text, x, y + ASCENT * fontSize);
    if (item.unshaped) this.meter.charge(draw);
    else draw();
    item.unshaped = false;
  }

  private image(src: string): HTMLImageElement {
    const image = this.images.get(src);
    if (!image) throw new Error(`${src} has not been loaded`);
    return image;
  }

  private paint(context: Context, paint: Paint): Context['fillStyle'] {
    if (typeof paint === 'string') return paint;
    const shader = this.shaders.get(paint) ?? this.shader(context, paint);
    this.shaders.set(paint, shader);
    return shader;
  }

  private shader(context: Context, paint: Exclude<Paint, string>): CanvasGradient | CanvasPattern {
    if (paint.type === 'image') return context.createPattern(this.image(paint.src), paint.tile) as CanvasPattern;
    const gradient =
      paint.type === 'linear'
        ? context.createLinearGradient(...paint.from, ...paint.to)
        : paint.type === 'radial'
          ? context.createRadialGradient(...paint.center, 0, ...paint.center, paint.radius)
          : context.createConicGradient(0, ...paint.center);
    paint.stops.forEach((color, i) => gradient.addColorStop(i / (paint.stops.length - 1), color));
    return gradient;
  }
}
