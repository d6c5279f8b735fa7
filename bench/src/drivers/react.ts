// Drives Lilt through React. The scene is the application's state, an immutable tree that memoised components show,
// and a frame's edits make the next state. In the mode "commit", drawing is left out of the times. In the mode
// "alone" the renderer does nothing, which leaves what React costs with any.
import { render, type View } from 'lilt-react/test';
import { createElement, memo, type ReactNode, useMemo } from 'react';

import { createIdleRoot } from '../../../react/dist/bench/idle-renderer.js';
import { type Edit, type Node, type PointerMove, timeOfFrame } from '../scene.js';
import { printReport, readJob, stepsByFrame, timed } from './protocol.js';

/** A node with a key that outlasts its edits. */
interface State extends Omit<Node, 'children'> {
  key: number;
  children?: State[];
}

function Element({ state: { type, id, style, src, text, children } }: { state: State }): ReactNode {
  const elements = useMemo(() => children?.map(show), [children]);
  return createElement(type, src === undefined ? { id, style } : { id, style, src }, text ?? elements);
}

const Memoised = memo(Element);
const show = (state: State): ReactNode => createElement(Memoised, { key: state.key, state });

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
  return visit(root);
}

/** Gives the time of a frame whose next tree, if it has one, is `element`. */
type Player = (frame: number, element: ReactNode, moves: PointerMove[]) => number;

const job = readJob();
const { width, height, background, root } = job.scene;
let hits = 0;

function playerOf(view: View): Player {
  return (frame, element, moves) => {
    const commitTime = timed(() => {
      view.advance(timeOfFrame(frame) - view.time);
      if (element) view.rerender(element);
      for (const { x, y } of moves) hits += Number(view.hit(x, y)?.id ?? 0);
    });
    const drawTime = timed(() => view.pixel(0, 0));
    if (job.saveLast && frame === job.frames - 1) view.save(job.saveLast);
    return commitTime + (job.mode === 'commit' ? 0 : drawTime);
  };
}

function mount(element: ReactNode): Player {
  if (job.mode !== 'alone') return playerOf(render(element, { width, height, background, folder: job.folder }));
  const idle = createIdleRoot();
  idle.render(element);
  return (_, next) => (next ? timed(() => idle.render(next)) : 0);
}

// A React root is a box, which the scene's own root fills.
let state = stateOf({ ...root, style: { width, height } });
const start = performance.now();
const play = mount(show(state));
const loadTime = performance.now() - start;

const times = stepsByFrame(job).map((steps, frame) => {
  const edits = steps.flatMap((step) => ('pointer' in step ? [] : step));
  const moves = steps.filter((step) => 'pointer' in step);
  if (edits.length > 0) state = nextState(state, edits);
  return play(frame, edits.length > 0 && show(state), moves);
});
printReport(job, loadTime, times, hits);
