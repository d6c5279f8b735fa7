// Drives Skia, with Yoga for scenes of boxes. See ../protocol.ts, and meter.ts for what a frame's time includes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

import { type Node, type PointerMove, timeOfFrame } from '../../scene.js';
import { printReport, readJob, stepsByFrame, timed } from '../protocol.js';
import { mapBox } from './geometry.js';
import { type Box, loadYoga, skia } from './libraries.js';
import { Meter } from './meter.js';
import { type Images, Painter } from './painter.js';
import { type Item, Tree } from './tree.js';

const job = readJob();
const { width, height, background, root } = job.scene;
const hasBoxes = root.type === 'box' && !root.children?.[0]?.src;
const yoga = hasBoxes ? await loadYoga() : undefined;

async function loadImages({ src, style: { fill }, children = [] }: Node, images: Images): Promise<Images> {
  const name = typeof fill === 'object' && 'src' in fill ? fill.src : src;
  if (name && !images.has(name)) images.set(name, await skia.loadImage(join(job.folder, name)));
  for (const child of children)
    if (child.src ?? child.children ?? typeof child.style.fill === 'object') await loadImages(child, images);
  return images;
}

const start = performance.now();
const meter = new Meter();
const canvas = skia.createCanvas(width, height);
const tree = new Tree(root, meter, yoga);
const painter = new Painter(tree, await loadImages(root, new Map()), meter, job.mode === 'other');
const loadTime = performance.now() - start;

function draw(time: number): void {
  tree.tick(time);
  if (!tree.changed) return;
  meter.charge(() => tree.root.layout?.calculateLayout(width, height));
  painter.frame(canvas, background);
  tree.changed = false;
}

// The shapes that are tested are still and only translated, so their bounds are listed once, from the top down.
let targets: { box: Box; item: Item }[] | undefined;

function hit({ x, y }: PointerMove): number {
  const context = canvas.getContext('2d');
  const listed = (targets ??= tree.root.children
    .map((item) => ({ box: mapBox(item.matrix, tree.bounds(item)), item }))
    .reverse());
  context.resetTransform();
  const holds = (item: Item) => context.isPointInPath(tree.path(item), x - item.matrix[4], y - item.matrix[5]);
  const found = meter.charge(() =>
    listed.find(({ box, item }) => x >= box[0] && x < box[2] && y >= box[1] && y < box[3] && holds(item)),
  );
  return Number(found?.item.node.id ?? 0);
}

const times: number[] = [];
let [hits, stride] = [0, 1];
for (const [frame, steps] of stepsByFrame(job).entries()) {
  for (const step of steps) {
    if ('pointer' in step) hits += hit(step);
    else tree.apply(step, step.at);
  }
  if (frame < 2 || steps.length > 0 || (job.frames - 1 - frame) % stride === 0) {
    const whole = timed(() => draw(timeOfFrame(frame)));
    const charged = meter.read();
    times.push(frame === 0 ? whole : charged);
    if (frame === 1) stride = Math.max(1, Math.ceil((whole * job.frames) / job.budget));
    await setImmediate(); // native objects are freed from the event loop
  }
}
if (job.saveLast) writeFileSync(job.saveLast, canvas.encodeSync('png'));
printReport(job, loadTime, times, hits);
