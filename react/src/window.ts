// A root in a window. It wakes when the scene's descriptor is readable or its deadline comes, and at no other time.
import type { ReactNode } from 'react';

import { PREVENT_DEFAULT, type WindowState } from './native.js';
import { BaseRoot, type SceneOptions } from './root.js';
import type { Stats } from './scene.js';

export interface WindowOptions extends SceneOptions {
  title?: string;
  /** The X display; `$DISPLAY`. */
  display?: string;
  /** The user cannot resize the window. */
  fixedSize?: boolean;
  /** The user has asked to close the window. The root unmounts unless this is prevented. */
  onClose?: (event: { preventDefault(): void }) => void;
  /** Takes errors that no boundary caught, those of handlers, and the loss of the display; else they are uncaught. */
  onError?: (error: unknown) => void;
}

export interface Root {
  render(element: ReactNode): void;
  /** Closes the window and frees its memory. */
  unmount(): void;
  setTitle(title: string): void;
  resize(width: number, height: number): void;
  windowState(): WindowState;
  /** `wakes` counts the times that the window has run JavaScript. */
  stats(): Stats & { wakes: number };
}

// lilt_window_event_type and lilt_motion_preference
const WINDOW_CLOSE = 0;
const WINDOW_LOST = 3;
const MOTION_PREFERENCES = { desktop: 0, reduced: 1, full: 2 };
const LONGEST_TIMEOUT = 2 ** 31 - 1;

class WindowRoot extends BaseRoot {
  wakes = 0;
  private deadline = Infinity;
  private timer?: NodeJS.Timeout;
  private immediate?: NodeJS.Immediate;

  constructor(private readonly options: WindowOptions) {
    super(options, { live: true });
    const { reducedMotion } = options;
    const motion = MOTION_PREFERENCES[reducedMotion === undefined ? 'desktop' : reducedMotion ? 'reduced' : 'full'];
    this.destroyOnFailure(() => this.scene.native.openWindow({ ...options, motion, onReadable: this.wake }));
  }

  wakeAt(time: number): void {
    if (time < this.deadline && !this.unmounted) this.setAlarm(time);
  }

  report(error: unknown): void {
    queueMicrotask(() => {
      if (!this.options.onError) throw error;
      this.options.onError(error);
    });
  }

  onWindowEvent({ type, message }: { type: number; message?: string }): number {
    let answer = 0;
    if (type === WINDOW_CLOSE) this.options.onClose?.({ preventDefault: () => void (answer = PREVENT_DEFAULT) });
    if (type === WINDOW_LOST) this.report(new Error(message));
    if ((type === WINDOW_CLOSE || type === WINDOW_LOST) && answer !== PREVENT_DEFAULT) this.unmount();
    return answer;
  }

  override unmount(): void {
    this.setAlarm(Infinity);
    super.unmount();
  }

  private setAlarm(time: number): void {
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
    this.timer = this.immediate = undefined;
    this.deadline = time;
    if (time === Infinity) return;
    const wait = time - this.scene.native.now();
    if (wait <= 0) this.immediate = setImmediate(this.wake);
    else this.timer = setTimeout(this.wake, Math.min(Math.ceil(wait), LONGEST_TIMEOUT));
  }

  private readonly wake = (): void => {
    if (this.unmounted) return;
    this.wakes++;
    let deadline: number;
    try {
      deadline = this.scene.dispatch();
    } catch (error) {
      this.report(error);
      deadline = this.scene.native.deadline();
    }
    this.setAlarm(Infinity);
    this.wakeAt(deadline);
  };
}

/** Opens a window, which keeps the process alive until it is closed or unmounted. */
export function createRoot(options: WindowOptions): Root {
  const root = new WindowRoot(options);
  const { scene } = root;
  return {
    render: (element) => root.render(element),
    unmount: () => root.unmount(),
    setTitle: (title) => scene.native.setTitle(title),
    resize: (width, height) => scene.editLoosely(() => scene.native.resize(width, height)),
    windowState: () => scene.native.windowState(),
    stats: () => ({ ...scene.stats(), wakes: root.wakes }),
  };
}
