// A renderer that does nothing, with the same scheduling as Lilt's: what React costs by itself.
import type { ReactNode } from 'react';
import { ConcurrentRoot } from 'react-reconciler/constants.js';

import { createReconciler, hostDefaults, ignore } from '../src/host-defaults.js';

const nothing = {};

const reconciler = createReconciler({
  ...hostDefaults,
  getRootHostContext: () => nothing,
  getChildHostContext: () => nothing,
  shouldSetTextContent: () => false,
  getPublicInstance: () => nothing,
  createInstance: () => nothing,
  createTextInstance: () => nothing,
  appendInitialChild: ignore,
  finalizeInitialChildren: () => false,
  prepareForCommit: () => null,
  resetAfterCommit: ignore,
  appendChildToContainer: ignore,
  removeChildFromContainer: ignore,
  detachDeletedInstance: ignore,
  appendChild: ignore,
  insertBefore: ignore,
  removeChild: ignore,
  commitUpdate: ignore,
  commitTextUpdate: ignore,
});

function fail(error: unknown): never {
  throw error;
}

export function createIdleRoot() {
  const root: unknown = reconciler.createContainer(
    {},
    ConcurrentRoot,
    null,
    false,
    null,
    '',
    fail,
    fail,
    fail,
    ignore,
    null,
  );
  const render = (element: ReactNode) => {
    reconciler.updateContainerSync(element, root);
    reconciler.flushSyncWork();
  };
  return { render, unmount: () => render(null) };
}
