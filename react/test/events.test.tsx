// Input, and the events that handlers see.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { LiltEvent } from 'lilt-react';
import { useState } from 'react';

import { mount } from './support.js';

test('events are captured, bubble and stop', (t) => {
  const heard: string[] = [];
  const note = (event: LiltEvent) =>
    heard.push(`${event.type} ${event.target.id ?? ''} at ${event.currentTarget.id ?? ''}`);
  const nested = (stop: boolean) => (
    <box id="outer" style={{ padding: 10 }} onClickCapture={note} onClick={note}>
      <box id="inner" style={{ height: 20 }} onClick={stop ? (event) => event.stopPropagation() : note} />
    </box>
  );
  const view = mount(t, nested(false));
  view.click(15, 15);
  assert.deepEqual(heard.splice(0), ['click inner at outer', 'click inner at inner', 'click inner at outer']);
  view.rerender(nested(true));
  view.click(15, 15);
  assert.deepEqual(heard, ['click inner at outer']);
});

test('pointer and key events carry their details', (t) => {
  const heard: unknown[] = [];
  const view = mount(
    t,
    <box
      id="box"
      focusable
      style={{ margin: 10, height: 50 }}
      onFocus={({ type }) => heard.push(type)}
      onPointerDown={({ x, localX, button, buttons, shiftKey }) => heard.push([x, localX, button, buttons, shiftKey])}
      onKeyDown={({ key, text, ctrlKey }) => heard.push([key, text, ctrlKey])}
    />,
  );
  view.key('Tab');
  view.click(15, 15, { button: 2, shiftKey: true });
  view.key('é');
  view.key('a', { ctrlKey: true });
  assert.deepEqual(heard, ['focus', [15, 5, 2, 2, true], ['é', 'é', false], ['a', '', true]]);
  assert.equal(view.focused(), view.hit(15, 15));
  view.find('box').blur();
  assert.equal(view.focused(), undefined);
});

test('a click sees what the release before it has rendered', (t) => {
  const seen: number[] = [];
  function Counter() {
    const [count, setCount] = useState(0);
    return <box style={{ flexGrow: 1 }} onPointerUp={() => setCount(count + 1)} onClick={() => seen.push(count)} />;
  }
  mount(t, <Counter />).click(5, 5);
  assert.deepEqual(seen, [1]);
});

test('onLayout and onScroll report, and the wheel can be prevented', (t) => {
  const heard: number[] = [];
  const view = mount(
    t,
    <box
      style={{ height: '50%', overflow: 'scroll' }}
      onLayout={({ height }) => heard.push(height)}
      onScroll={({ scrollY }) => heard.push(scrollY)}
      onWheel={(event) => event.ctrlKey && event.preventDefault()}
    >
      <box style={{ height: 500 }} />
    </box>,
  );
  view.wheel(5, 5, 0, 30);
  view.wheel(5, 5, 0, 30, { ctrlKey: true });
  view.resize(100, 200);
  assert.deepEqual(heard, [50, 30, 100]);
});

test('what a handler throws comes out of the call, and the view goes on', (t) => {
  const view = mount(t, <box id="box" style={{ flexGrow: 1 }} onClick={() => assert.fail('from a handler')} />);
  assert.throws(() => view.click(5, 5), /from a handler/);
  assert.equal(view.hit(5, 5)?.id, 'box');
});

test('a handler may unmount its own root', async (t) => {
  const view = mount(t, <box style={{ flexGrow: 1 }} onClick={() => view.unmount()} />);
  await view.click(5, 5);
  assert.throws(view.pixels, /unmounted/);
  assert.equal(view.stats().nodes, 0);
});
