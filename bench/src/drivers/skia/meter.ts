// What the peer is charged for in a frame. The canvas records calls, and rasterises them when a pixel is read. Only
// that, and the calls that work at once (layout, shaping, boolean operations, hit tests), count: the animation, the
// walk of the tree and the crossing from JavaScript are free, since a program in C++ would pay little for them.
import type { Context } from './libraries.js';

export class Meter {
  private total = 0;

  charge<T>(work: () => T): T {
    const start = performance.now();
    const result = work();
    this.total += performance.now() - start;
    return result;
  }

  flush(context: Context): void {
    this.charge(() => context.getImageData(0, 0, 1, 1));
  }

  /** The time since the last reading. */
  read(): number {
    const { total } = this;
    this.total = 0;
    return total;
  }
}
