// What the tests share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';

import type { SceneOptions } from 'lilt-react';
import { render, type View } from 'lilt-react/test';
import { Component, type ReactNode } from 'react';

export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/** A view of 100 by 100 that is unmounted with the test. */
export function mount(t: TestContext, element: ReactNode, options?: Partial<SceneOptions>): View {
  const view = render(element, { width: 100, height: 100, onCaughtError: () => undefined, ...options });
  t.after(view.unmount);
  return view;
}

export function temporaryFolder(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), 'lilt-test-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function deferred<T>(): { promise: Promise<T>; resolve: (value: T) => void } {
  let settle: ((value: T) => void) | undefined;
  const promise = new Promise<T>((resolve) => (settle = resolve));
  return { promise, resolve: (value) => settle?.(value) };
}

/** Shows a box with the id `fallback` once it has caught an error. */
export class Boundary extends Component<{ caught: string[]; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: Error) {
    this.props.caught.push(error.message);
  }

  override render() {
    return this.state.failed ? <box id="fallback" /> : this.props.children;
  }
}
