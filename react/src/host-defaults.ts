// The part of React's host configuration that has nothing to do with nodes: priorities, timers, and features left out.
import { createRequire } from 'node:module';

import { createContext } from 'react';
import type Reconciler from 'react-reconciler';
import { DefaultEventPriority, DiscreteEventPriority, NoEventPriority } from 'react-reconciler/constants.js';

// An import would have Node scan both of its builds for exports, which takes longer than all the rest of starting up.
export const createReconciler = createRequire(import.meta.url)('react-reconciler') as typeof Reconciler;

let currentPriority: number = NoEventPriority;
let forcedPriority: number = NoEventPriority;

/** Gives every update that is made meanwhile one priority, in effects too. Transitions keep their own. */
export function withPriority<T>(priority: number, act: () => T): T {
  const outer = forcedPriority;
  forcedPriority = priority;
  try {
    return act();
  } finally {
    forcedPriority = outer;
  }
}

/**
 * The roots whose clocks are moved by hand. While there is one, an update from a timer or a store is urgent, so that a
 * flush commits it before the clock moves on. React does not say which root it wants a priority for.
 */
export const frozenRoots = new Set<object>();

const ambientPriority = () => (frozenRoots.size > 0 ? DiscreteEventPriority : DefaultEventPriority);

// React uses a timer only to hold a commit back, so that Suspense does not flicker.
const heldCommits = new Map<NodeJS.Timeout, () => unknown>();

function cancelTimeout(timer: NodeJS.Timeout): void {
  clearTimeout(timer);
  heldCommits.delete(timer);
}

/** Lets those commits go now, for a root whose time is not the wall's. False if there were none. */
export function releaseHeldCommits(): boolean {
  const any = heldCommits.size > 0;
  for (const [timer, commit] of heldCommits) {
    cancelTimeout(timer);
    commit();
  }
  return any;
}

export const ignore = (): undefined => undefined;
const no = () => false;
const none = () => null;
const NO_TIME = -1.1; // React's own

export const hostDefaults = {
  rendererPackageName: 'lilt-react',
  rendererVersion: '0.1.0',
  extraDevToolsConfig: null,
  isPrimaryRenderer: true,
  supportsMutation: true,
  supportsPersistence: false,
  supportsHydration: false,

  supportsMicrotasks: true,
  scheduleMicrotask: queueMicrotask,
  noTimeout: -1,
  cancelTimeout,
  scheduleTimeout(commit: () => unknown, delay?: number): NodeJS.Timeout {
    const timer = setTimeout(() => {
      heldCommits.delete(timer);
      commit();
    }, delay);
    heldCommits.set(timer, commit);
    return timer;
  },

  setCurrentUpdatePriority: (priority: number) => void (currentPriority = priority),
  getCurrentUpdatePriority: () => currentPriority,
  resolveUpdatePriority: () => forcedPriority || currentPriority || ambientPriority(),
  shouldAttemptEagerTransition: no,
  trackSchedulerEvent: ignore,
  resolveEventType: none,
  resolveEventTimeStamp: () => NO_TIME,
  requestPostPaintCallback: ignore,
  bindToConsole: (method: string, values: unknown[]) => () => console[method as 'log'](...values),

  maySuspendCommit: no,
  maySuspendCommitOnUpdate: no,
  maySuspendCommitInSyncRender: no,
  preloadInstance: () => true,
  startSuspendingCommit: none,
  suspendInstance: ignore,
  suspendOnActiveViewTransition: ignore,
  waitForCommitToBeReady: none,
  getSuspendedCommitReason: none,

  NotPendingTransition: null,
  HostTransitionContext: createContext(null),
  resetFormInstance: ignore,
  getInstanceFromNode: none,
  getInstanceFromScope: none,
  prepareScopeUpdate: ignore,
  beforeActiveInstanceBlur: ignore,
  afterActiveInstanceBlur: ignore,
  preparePortalMount: ignore,
  clearContainer: ignore,
  resetTextContent: ignore,
};
