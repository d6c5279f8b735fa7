// Drives Lilt through React. The scene is the application's state, an immutable tree that memoised components show,
// and a frame's edits make the next state. In the mode "commit", drawing is left out of the times.
import { render } from 'lilt-react/test';
import { createElement, memo, type ReactNode } from 'react';

import { type Edit, type Node, timeOfFrame } from '../scene.js';
import { printReport, readJob, stepsByFrame, timed } from './protocol.js';

/** A node with a key that outlasts its edits. */
interface State extends Omit<Node, 'children'> {
  key: number;
  children?: State[];
}

function Element({ state: { type, id, style, src, text, children } }: { state: State }): ReactNode {
  const content = text ?? children?.map((child) => createElement(Memoised, { key: child.key, state: child }));
  return createElement(type, src === undefined ? { id, style } : { id, style, src }, content);
}

const Memoised = memo(Element);

let keys = 0;

function stateOf(node: Node): State {
  return { ...node, key: keys++, children: node.children?.map(stateOf) };
}

function edited(state: State, edit: Edit): State {
  if ('style' in edit) return { ...state, style: { ...state.style, ...edit.style } };
  if ('text' in edit) return { ...state, text: edit.text };
  if ('remove' in edit) return state;
  const children = [...(state.children ?? [])];
  children.splice(edit.index, 0, stateOf(edit.insert));
  return { ...state, children };
}

/** What the edits leave alone is shared with the state before. Removals come after a frame's other edits. */
function nextState(root: State, edits: Edit[]): State {
  const byTarget = new Map<string | undefined, Edit[]>();
  for (const edit of edits) {
    const id = 'node' in edit ? edit.node : 'parent' in edit ? edit.parent : edit.remove;
    byTarget.set(id, [...(byTarget.get(id) ?? []), edit]);
  }
  const stays = ({ id }: State) => !byTarget.get(id)?.some((edit) => 'remove' in edit);
  const visit = (before: State): State => {
    const state = byTarget.get(before.id)?.reduce(edited, before) ?? before;
    const children = state.children?.filter(stays).map(visit);
    const same = state.children?.every((child, i) => child === children?.[i]) ?? true;
    return same ? state : { ...state, children };
  };
  return edits.length > 0 ? visit(root) : root;
}

const job = readJob();
const { width, height, background, root } = job.scene;
const show = (state: State) => createElement(Memoised, { state });

// A React root is a box, which the scene's own root fills.
let state = stateOf({ ...root, style: { width, height } });
const start = performance.now();
const view = render(show(state), { width, height, background, folder: job.folder });
const loadTime = performance.now() - start;

let hits = 0;
const times = stepsByFrame(job).map((steps, frame) => {
  const before = state;
  state = nextState(state, steps.filter((step) => !('pointer' in step)) as Edit[]);
  const moves = steps.filter((step) => 'pointer' in step);
  const commitTime = timed(() => {
    view.advance(timeOfFrame(frame) - view.time);
    if (state !== before) view.rerender(show(state));
    for (const { x, y } of moves) hits += Number(view.hit(x, y)?.id ?? 0);
  });
  const drawTime = timed(() => view.pixel(0, 0));
  return commitTime + (job.mode === 'commit' ? 0 : drawTime);
});
if (job.saveLast) view.save(job.saveLast);
printReport(job, loadTime, times, hits);
