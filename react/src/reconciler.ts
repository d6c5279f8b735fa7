// React's host configuration: what each of its mutations does to a scene.
import { createContext, type ReactNode, useContext } from 'react';

import { createReconciler, hostDefaults } from './host-defaults.js';
import { type Child, holdsText, Instance, plainText, StringInstance } from './instance.js';
import type { RawProps } from './roster.js';
import type { Scene } from './scene.js';

/** Both a root's children and its overlays go in the scene's root node. */
export interface Container {
  scene: Scene;
  isOverlay: boolean;
}

// The type of the element that holds what is being made, if that is one that holds text.
type Context = 'text' | 'span' | 'other';

function createString(text: string, { scene }: Container, context: Context): Child {
  if (context === 'span') return { text, hidden: false };
  if (context !== 'text') throw new Error(`the string ${JSON.stringify(text)} must be inside a <text>`);
  const span = Instance.beginCreating(scene, 'span', { children: text });
  span.apply();
  return new StringInstance(scene, span.id);
}

function setHidden(child: Child, hidden: boolean, props?: RawProps): void {
  if (child instanceof Instance) {
    child.setHidden(hidden, props);
  } else {
    child.hidden = hidden;
    child.onChange?.();
  }
}

export const reconciler = createReconciler({
  ...hostDefaults,

  // React asks this first in each render of a root.
  getRootHostContext({ scene, isOverlay }: Container): Context {
    if (!isOverlay && !scene.isDestroyed) scene.sweep();
    return 'other';
  },
  getChildHostContext: (_: Context, type: string): Context => (type === 'text' || type === 'span' ? type : 'other'),
  shouldSetTextContent: (type: string, props: RawProps) => holdsText(type) && plainText(props.children) !== undefined,
  getPublicInstance: (child: Child) => (child instanceof Instance ? child.ref : null),

  createInstance: (type: string, props: RawProps, { scene }: Container) => Instance.beginCreating(scene, type, props),
  createTextInstance: createString,
  appendInitialChild: (parent: Instance, child: Child) => parent.writeInsert(child),
  // Its answer asks for commitMount.
  finalizeInitialChildren(instance: Instance): boolean {
    instance.apply();
    return Boolean(instance.props.autoFocus);
  },
  commitMount(instance: Instance): void {
    const { focusable, disabled } = instance.props;
    if (focusable && !disabled) instance.ref.focus();
  },

  prepareForCommit({ scene }: Container): null {
    scene.mutating = true;
    return null;
  },
  resetAfterCommit: ({ scene }: Container) => scene.finishMutating(),

  appendChild: (parent: Instance, child: Child) => parent.insert(child),
  insertBefore: (parent: Instance, child: Child, before: Child) => parent.insert(child, before),
  removeChild: (parent: Instance, child: Child) => parent.remove(child),
  appendChildToContainer: ({ scene }: Container, child: Child) => scene.root.insert(child),
  insertInContainerBefore: ({ scene }: Container, child: Child, before: Child) => scene.root.insert(child, before),
  removeChildFromContainer: ({ scene }: Container, child: Child) => scene.root.remove(child),
  detachDeletedInstance: (instance: Instance) => instance.release(),

  commitUpdate: (instance: Instance, _type: string, before: RawProps, props: RawProps) =>
    instance.update(before, props),
  commitTextUpdate(child: Child, _before: string, text: string): void {
    if (child instanceof Instance) {
      child.update(child.props, { children: text });
    } else {
      child.text = text;
      child.onChange?.();
    }
  },
  hideInstance: (instance: Instance) => setHidden(instance, true),
  unhideInstance: (instance: Instance, props: RawProps) => setHidden(instance, false, props),
  hideTextInstance: (child: Child) => setHidden(child, true),
  unhideTextInstance: (child: Child) => setHidden(child, false),
});

export const OverlayContext = createContext<Container | null>(null);

/**
 * Puts its children directly in the root, out of reach of any clip, scroller or transform. They keep React's context,
 * but inherit no style from where they stand, and their events do not bubble to it.
 */
export function Overlay({ children }: { children?: ReactNode }): ReactNode {
  const container = useContext(OverlayContext);
  if (!container) throw new Error('<Overlay> works only under a root of lilt-react');
  return reconciler.createPortal(children, container, null);
}

/** Commits the updates that `update` makes before returning. */
export function flushSync<T>(update: () => T): T {
  return reconciler.flushSyncFromReconciler(update);
}
