// Transitions, timelines, and what a ref does to them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { MotionEvent } from 'lilt-react';
import { useState } from 'react';

import { mount } from './support.js';

function Slider({ to = 100, turn }: { to?: number; turn?: number }) {
  return <box id="box" style={{ animation: { translateX: { to, duration: 1000, repeat: Infinity, key: turn } } }} />;
}

test('an equal declaration keeps its phase, and any other starts again', (t) => {
  const view = mount(t, <Slider />);
  const shownAfter = (element: React.ReactNode) => {
    view.rerender(element);
    view.advance(250);
    return view.find('box').get('translateX');
  };
  assert.deepEqual(
    [<Slider />, <Slider />, <Slider turn={1} />, <Slider turn={1} to={200} />].map(shownAfter),
    [25, 50, 25, 50],
  );
});

test('a timeline may lean on a value that is declared after it', (t) => {
  const view = mount(t, <box id="box" style={{ animation: { width: { to: 100, duration: 100 } }, width: 50 }} />);
  view.advance(50);
  assert.equal(view.find('box').layout()?.width, 75);
});

test('a loop needs no commit and no frame of the application', (t) => {
  const view = mount(t, <Slider />);
  const before = view.stats();
  for (let frame = 0; frame < 30; frame++) {
    view.advance(100);
    view.pixels();
  }
  const { batches, appFrames } = view.stats();
  assert.deepEqual({ batches, appFrames }, { batches: before.batches, appFrames: 0 });
});

test('motion that a handler starts begins at the exact time of its event', (t) => {
  const ends: [string, number][] = [];
  function Chain() {
    const [moved, setMoved] = useState(false);
    const note = ({ property, time }: MotionEvent) => {
      ends.push([property, time]);
      setMoved(true);
    };
    const animation = { opacity: { from: 0, duration: 130, repeat: 1 } };
    return (
      <box
        style={{ translateX: moved ? 50 : 0, transition: 200, animation }}
        onAnimationEnd={note}
        onTransitionEnd={note}
      />
    );
  }
  mount(t, <Chain />).advance(1000);
  assert.deepEqual(ends, [
    ['opacity', 130],
    ['translateX', 330],
  ]);
});

test('a ref steers timelines', (t) => {
  const view = mount(t, <Slider />);
  const box = view.find('box');
  const shownAfter = (steer: () => void) => {
    steer();
    view.advance(100);
    return box.get('translateX');
  };
  const steps = [
    () => box.pause(),
    () => box.seek(500),
    () => box.play('translateX'),
    () => box.setRate(-2),
    () => box.cancel(),
  ];
  assert.deepEqual(steps.map(shownAfter), [0, 50, 60, 40, 0]);
});

test('setStyle needs no render, and outlasts one that changes something else', (t) => {
  const card = (opacity: number) => <box id="box" style={{ width: 20, height: 20, translateX: 0, opacity }} />;
  const view = mount(t, card(1));
  const box = view.find('box');
  box.setStyle({ translateX: 30, width: '50%', backgroundColor: '#f00' });
  assert.deepEqual([box.layout()?.width, box.get('width'), box.get('backgroundColor')], [50, '50%', [255, 0, 0, 1]]);
  view.rerender(card(0.5));
  assert.deepEqual(
    [box.mapTo({ x: 1, y: 2 }), box.mapFrom({ x: 31, y: 2 })],
    [
      { x: 31, y: 2 },
      { x: 1, y: 2 },
    ],
  );
  assert.throws(() => box.setStyle({ color: 'blurple' }), /<box id="box">: color/);

  view.rerender(null);
  box.setStyle({ opacity: 0 });
  assert.equal(box.layout(), undefined);
});

test('keyed children that change places keep their phase', (t) => {
  const animation = { translateX: { to: 100, duration: 1000 } };
  const list = (ids: string[]) => ids.map((id) => <box key={id} id={id} style={{ height: 10, animation }} />);
  const view = mount(t, list(['a', 'b', 'c']));
  view.advance(250);
  view.rerender(list(['c', 'd', 'a']));
  const shown = (id: string) => [view.find(id).layout()?.y, view.find(id).get('translateX')];
  assert.deepEqual([...shown('c'), ...shown('d'), ...shown('a')], [0, 25, 10, 0, 20, 25]);
  assert.equal(view.stats().nodes, 4);
});
