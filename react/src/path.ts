// The canvas's way of building a path. It only writes SVG path data, which the engine parses like any other `d`.
import type { Path, PathOp } from './values.js';

const TURN = 2 * Math.PI;

type PathData = string | { op: PathOp; paths: PathData[] };

function snapshot(path: Path): PathData {
  if (path instanceof Path2D) return path.toJSON();
  return typeof path === 'string' ? path : { op: path.op, paths: path.paths.map(snapshot) };
}

/**
 * A path that can stand wherever a `d` string can. Angles are radians, as on a canvas, and each method returns the
 * path. Like any prop, it is not to be changed once it has been rendered.
 */
export class Path2D {
  private data: PathData;
  // Where the last command ended and its contour began. Unknown after path data, which only the engine reads.
  private at?: [x: number, y: number];
  private start?: [x: number, y: number];

  constructor(path: Path = '') {
    this.data = snapshot(path);
    if (path instanceof Path2D) [this.at, this.start] = [path.at, path.start];
  }

  /** A boolean operation, folded from the left. The result takes no more segments. */
  static op(op: PathOp, ...paths: (Path | readonly Path[])[]): Path2D {
    return new Path2D({ op, paths: paths.flat() });
  }

  moveTo(x: number, y: number): this {
    this.start = [x, y];
    return this.append('M', [], x, y);
  }

  lineTo(x: number, y: number): this {
    return this.data === '' ? this.moveTo(x, y) : this.append('L', [], x, y);
  }

  quadraticCurveTo(x1: number, y1: number, x: number, y: number): this {
    return this.ensureContour(x1, y1).append('Q', [x1, y1], x, y);
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): this {
    return this.ensureContour(x1, y1).append('C', [x1, y1, x2, y2], x, y);
  }

  arc(x: number, y: number, radius: number, start: number, end: number, counterclockwise = false): this {
    return this.ellipse(x, y, radius, radius, 0, start, end, counterclockwise);
  }

  ellipse(
    x: number,
    y: number,
    rx: number,
    ry: number,
    rotation: number,
    start: number,
    end: number,
    counterclockwise = false,
  ): this {
    if (rx < 0 || ry < 0) throw new RangeError('Path2D: a radius cannot be negative');
    const pointAt = (angle: number): [number, number] => {
      const [u, v] = [rx * Math.cos(angle), ry * Math.sin(angle)];
      return [x + u * Math.cos(rotation) - v * Math.sin(rotation), y + u * Math.sin(rotation) + v * Math.cos(rotation)];
    };
    const direction = counterclockwise ? -1 : 1;
    const asked = direction * (end - start);
    const sweep = asked >= 0 ? Math.min(asked, TURN) : TURN - (-asked % TURN);
    // Path data names an arc by its ends, which fixes its centre poorly as it nears half a turn.
    const pieces = Math.ceil(sweep / (TURN / 4));
    const shape = [rx, ry, (rotation * 360) / TURN, 0, counterclockwise ? 0 : 1];
    this.lineTo(...pointAt(start));
    for (let i = 1; i <= pieces; i++) this.append('A', shape, ...pointAt(start + (direction * sweep * i) / pieces));
    return this;
  }

  /** Rounds the corner at `x1`, `y1` on the way to `x2`, `y2`. */
  arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): this {
    if (radius < 0) throw new RangeError('Path2D: a radius cannot be negative');
    const { at } = this.ensureContour(x1, y1);
    if (!at) throw new Error('Path2D: after path data, arcTo needs a moveTo or a lineTo first');
    const [ax, ay, bx, by] = [at[0] - x1, at[1] - y1, x2 - x1, y2 - y1];
    const cross = ax * by - ay * bx;
    if (cross === 0 || radius === 0) return this.lineTo(x1, y1);
    const reach = radius / Math.tan(Math.atan2(Math.abs(cross), ax * bx + ay * by) / 2);
    const [a, b] = [reach / Math.hypot(ax, ay), reach / Math.hypot(bx, by)];
    this.lineTo(x1 + ax * a, y1 + ay * a);
    return this.append('A', [radius, radius, 0, 0, cross < 0 ? 1 : 0], x1 + bx * b, y1 + by * b);
  }

  rect(x: number, y: number, width: number, height: number): this {
    return this.roundRect(x, y, width, height, 0);
  }

  roundRect(x: number, y: number, width: number, height: number, radius = 0): this {
    const r = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
    const [right, bottom] = [x + width, y + height];
    return this.moveTo(x + Math.sign(width) * r, y)
      .arcTo(right, y, right, bottom, r)
      .arcTo(right, bottom, x, bottom, r)
      .arcTo(x, bottom, x, y, r)
      .arcTo(x, y, right, y, r)
      .closePath();
  }

  closePath(): this {
    this.at = this.start;
    if (this.data !== '') this.data = `${this.text()}Z`;
    return this;
  }

  addPath(path: Path2D): this {
    // A first `m` is absolute, and would be relative after other data.
    this.data = this.text() + path.text().replace(/^\s*m/, 'M0 0m');
    [this.at, this.start] = [path.at, path.start];
    return this;
  }

  /** The path as a scene file has it. */
  toJSON(): PathData {
    return this.data;
  }

  private text(): string {
    if (typeof this.data !== 'string') throw new Error('Path2D: the result of Path2D.op takes no more segments');
    return this.data;
  }

  private ensureContour(x: number, y: number): this {
    return this.data === '' ? this.moveTo(x, y) : this;
  }

  private append(command: string, numbers: number[], x: number, y: number): this {
    const all = [...numbers, x, y];
    if (!all.every(Number.isFinite)) throw new RangeError(`Path2D: expected finite numbers, not ${all.join(', ')}`);
    this.data = `${this.text()}${command}${all.join(' ')}`;
    this.at = [x, y];
    return this;
  }
}
