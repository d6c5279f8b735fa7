// What a window and a headless view share: a React root on a scene, and its end.
import { createElement, type ReactNode } from 'react';
import { ConcurrentRoot, ContinuousEventPriority, DiscreteEventPriority } from 'react-reconciler/constants.js';

import { ignore, withPriority } from './host-defaults.js';
import type { NativeOptions } from './native.js';
import { OverlayContext, reconciler, type Container } from './reconciler.js';
import { type Driver, Scene } from './scene.js';

export interface SceneOptions {
  /** In logical pixels. */
  width: number;
  height: number;
  /** Device pixels to a logical one; 1, or in a window the desktop's. */
  density?: number;
  /** A CSS colour; transparent, which a window shows as white. */
  background?: string;
  backend?: 'cpu' | 'gl';
  /** Stops timelines; false, or in a window the desktop's setting. */
  reducedMotion?: boolean;
  /** Font files to register, under their own family names or under others. */
  fonts?: readonly (string | { src: string; family: string })[];
  /** Where a relative `src` starts; the working directory. */
  folder?: string;
  /** Files outside this folder are refused; `folder`. */
  root?: string;
  /** Hears of an error that a boundary has caught; by default it is logged. */
  onCaughtError?: (error: unknown) => void;
}

// lilt_backend_type
const BACKENDS = new Map([
  [undefined, 0],
  ['cpu', 1],
  ['gl', 2],
]);

const logError = (error: unknown) => console.error(error);

export abstract class BaseRoot implements Driver {
  readonly scene: Scene;
  private readonly fiberRoot: unknown;
  private readonly overlay: Container;
  protected unmounted = false;

  constructor(options: SceneOptions, mode: Pick<NativeOptions, 'live' | 'requireResources'>) {
    const backend = BACKENDS.get(options.backend);
    if (backend === undefined)
      throw new Error(`backend: expected "cpu" or "gl", not ${JSON.stringify(options.backend)}`);
    const scene = new Scene({ ...options, ...mode, backend }, this);
    this.scene = scene;
    this.overlay = { scene, isOverlay: true };
    this.destroyOnFailure(() => {
      for (const font of options.fonts ?? []) {
        if (typeof font === 'string') scene.native.addFont(font);
        else scene.native.addFont(font.src, font.family);
      }
    });
    const onCaught = (error: unknown) => (options.onCaughtError ?? logError)(error);
    const container = { scene, isOverlay: false };
    const onUncaught = (error: unknown) => this.report(error);
    this.fiberRoot = reconciler.createContainer(
      container,
      ConcurrentRoot,
      null,
      false,
      null,
      '',
      onUncaught,
      onCaught,
      logError,
      ignore,
      null,
    );
  }

  abstract wakeAt(time: number): void;
  abstract report(error: unknown): void;
  abstract onWindowEvent(event: { type: number; message?: string }): number;

  flush(): void {
    reconciler.flushSyncWork();
  }

  prioritize<T>(continuous: boolean, handle: () => T): T {
    return withPriority(continuous ? ContinuousEventPriority : DiscreteEventPriority, handle);
  }

  /** Commits before it returns, unless the element suspends or React is already at work. */
  render(element: ReactNode, onCommit?: () => void): void {
    if (this.unmounted) throw new Error('the root has been unmounted');
    reconciler.updateContainerSync(
      createElement(OverlayContext, { value: this.overlay }, element),
      this.fiberRoot,
      null,
      onCommit,
    );
    this.flush();
  }

  /** Runs the effects' cleanups and frees the scene; from a handler or an effect, as soon as that has returned. */
  unmount(): void {
    if (this.unmounted) return;
    this.unmounted = true;
    const finish = () => {
      reconciler.updateContainerSync(null, this.fiberRoot);
      this.flush();
      this.scene.destroy();
    };
    if (this.scene.handling || isReactAtWork()) queueMicrotask(finish);
    else finish();
  }

  protected destroyOnFailure(setUp: () => void): void {
    try {
      setUp();
    } catch (error) {
      this.scene.destroy();
      throw error;
    }
  }
}

// flushSyncWork answers true when it could not flush, because it was called from a render, a commit or an effect.
function isReactAtWork(): boolean {
  return reconciler.flushSyncWork();
}
