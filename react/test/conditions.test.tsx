// `condition && value` at every level of a style, autoFocus, and ids that pass from one element to another.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { NodeRef, Style } from 'lilt-react';
import { render } from 'lilt-react/test';
import { createElement, createRef, useState } from 'react';

import { BLUE, CLEAR, mount, RED } from './support.js';

test('false stands for nothing in a block and in a list', (t) => {
  const page = (on: boolean) => (
    <box
      id="box"
      style={{
        animation: [{ rotate: on && { to: 100, duration: 100 } }, on && { opacity: { to: 0, duration: 100 } }],
        transition: { all: on && 100 },
        filter: [on && { blur: 2 }],
        boxShadow: [{ dy: 1, inset: false }, on && { dy: 2 }],
        ':hover': on && { opacity: false },
      }}
    />
  );
  const view = mount(t, page(true));
  const shown = () => [view.find('box').get('rotate'), view.find('box').get('opacity')];
  view.advance(50);
  assert.deepEqual(shown(), [50, 0.5]);
  view.rerender(page(false));
  assert.deepEqual(shown(), [0, 1]);
});

test('a duration in a list of transitions stands for all properties', (t) => {
  const page = (opacity: number, slow: boolean) => [
    <box key="a" id="a" style={{ opacity, transition: [200, false] }} />,
    <box key="b" id="b" style={{ opacity, transition: [{ all: 100 }, slow && 200] }} />,
  ];
  const view = mount(t, page(1, true));
  view.rerender(page(0, true));
  view.advance(150);
  for (const id of ['a', 'b']) assert.notEqual(view.find(id).get('opacity'), 0);
  view.advance(50);
  for (const id of ['a', 'b']) assert.equal(view.find(id).get('opacity'), 0);
  assert.throws(() => mount(t, createElement('box', { style: { animation: [200] } })), /animation: expected/);
});

test('false stands for nothing in the lists of a timeline', (t) => {
  const pixel = (animation: Style<'box'>['animation']) =>
    mount(t, <box style={{ height: 10, backgroundColor: 'red', animation }} />).pixel(50, 10);
  const blurred = pixel({ filter: { from: [{ blur: 2 }], duration: 100 } });
  assert.notDeepEqual(blurred, CLEAR);
  assert.deepEqual(pixel({ filter: { from: [{ blur: 2 }, false], duration: 100, alternate: false } }), blurred);
  assert.deepEqual(pixel({ filter: { keyframes: [{ value: [false, { blur: 2 }] }, 'none'], duration: 100 } }), blurred);
});

test('a node that unmounts between two events leaves nothing to the one that takes its id', (t) => {
  function Once() {
    const [shown, setShown] = useState(true);
    return shown && <box style={{ height: 10 }} onPointerUp={() => setShown(false)} onClick={() => undefined} />;
  }
  const view = mount(t, <Once />);
  view.click(5, 5);
  const ref = createRef<NodeRef>();
  view.rerender(<canvas ref={ref} />);
  assert.equal(ref.current?.type, 'canvas');
});

test('autoFocus takes the focus as the element mounts, and not again', (t) => {
  const page = (width: number) => [
    <box key="a" id="a" focusable />,
    <box key="b" id="b" focusable autoFocus style={{ width }} />,
  ];
  const view = mount(t, page(1));
  assert.equal(view.focused()?.id, 'b');
  view.key('Tab');
  view.rerender(page(2));
  assert.equal(view.focused()?.id, 'a');
});

test('a ref to an element that has gone does not reach the one that takes its id', (t) => {
  const ref = createRef<NodeRef>();
  const view = mount(t, <box ref={ref} style={{ height: 10, backgroundColor: 'red' }} />);
  const old = ref.current;
  assert.deepEqual(view.pixel(5, 5), RED);
  view.rerender(null);
  view.rerender(<box style={{ height: 10, backgroundColor: 'blue' }} />);
  old?.setStyle({ backgroundColor: 'red' });
  assert.deepEqual([old?.type, old?.layout(), view.pixel(5, 5)], ['box', undefined, BLUE]);
});

test('an unknown handler, and a zero in a path, are named', () => {
  const size = { width: 10, height: 10 };
  assert.throws(() => render(createElement('box', { onClik: () => 0 }), size), /"onClik".*"onClick"/);
  assert.throws(() => render(null, { ...size, folder: '.\0/elsewhere' }), /zero character/);
});
