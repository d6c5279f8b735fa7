import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Button, ProgressBar, Spinner, Switch, Tooltip } from 'lilt-react';

import { BLUE, CLEAR, mount, RED } from './support.js';

const WHITE = [255, 255, 255, 255];

test('toggling a Switch moves its thumb and runs no layout', (t) => {
  const changes: boolean[] = [];
  const view = mount(t, <Switch color="red" onChange={(on) => changes.push(on)} />);
  const { layoutPasses } = view.stats();
  assert.deepEqual(view.pixel(13, 13), WHITE);
  view.click(13, 13);
  view.advance(1000);
  assert.deepEqual([view.pixel(13, 13), view.pixel(33, 13)], [RED, WHITE]);
  view.key(' ');
  view.key('Enter');
  view.advance(1000);
  assert.deepEqual(changes, [true, false, true]);
  assert.deepEqual([view.stats().layoutPasses, view.stats().appFrames], [layoutPasses, 0]);
});

test('a controlled Switch shows only what it is given', (t) => {
  const view = mount(t, <Switch checked color="red" />);
  view.click(13, 13);
  view.advance(1000);
  assert.deepEqual(view.pixel(33, 13), WHITE);
});

test('a Button takes the pointer and the keyboard, unless it is disabled', (t) => {
  const pressed: string[] = [];
  const view = mount(
    t,
    ['off', 'on'].map((id) => (
      <Button key={id} disabled={id === 'off'} onClick={() => pressed.push(id)}>
        Go
      </Button>
    )),
  );
  for (const key of ['Tab', 'Enter', ' ', 'x']) view.key(key);
  view.click(50, 20);
  view.click(50, 60);
  assert.deepEqual(pressed, ['on', 'on', 'on']);
});

test('a Tooltip fades in outside its scroller, and out again', (t) => {
  const view = mount(
    t,
    <box style={{ marginTop: 60, height: 40, overflow: 'scroll' }}>
      <Tooltip label="Saves the file">
        <Button>Save</Button>
      </Tooltip>
    </box>,
    { width: 200 },
  );
  const alphaAfter = (milliseconds: number) => (view.advance(milliseconds), view.pixel(100, 50)[3]);
  const { nodes } = view.stats();
  view.pointerMove(100, 80);
  const [waiting, fading, shown] = [alphaAfter(290), alphaAfter(70), alphaAfter(100)];
  assert.ok(waiting === 0 && fading > 0 && fading < 255 && shown === 255, [waiting, fading, shown].join());
  view.pointerLeave();
  assert.ok(alphaAfter(60) > 0);
  assert.deepEqual([alphaAfter(100), view.stats().nodes], [0, nodes]);

  view.key('Tab');
  assert.equal(alphaAfter(500), 255);
  view.key('Escape');
  assert.equal(alphaAfter(500), 0);
});

test('a ProgressBar shows its value, loops without one, and rests in the middle under reduced motion', (t) => {
  const bar = (value?: number) => <ProgressBar value={value} color="red" style={{ backgroundColor: 'blue' }} />;
  const view = mount(t, bar(0.25));
  assert.deepEqual([view.pixel(20, 3), view.pixel(30, 3)], [RED, BLUE]);
  view.rerender(bar());
  assert.deepEqual(view.pixel(50, 3), BLUE);
  view.advance(1400 + 700);
  assert.deepEqual([view.pixel(50, 3), view.stats().appFrames], [RED, 0]);

  const still = mount(t, bar(), { reducedMotion: true });
  assert.deepEqual(
    [10, 50, 90].map((x) => still.pixel(x, 3)),
    [BLUE, RED, BLUE],
  );
});

test('a Spinner turns, or under reduced motion stands still', (t) => {
  for (const reducedMotion of [false, true]) {
    const view = mount(t, <Spinner size={100} color="red" />, { reducedMotion });
    assert.deepEqual([view.pixel(60, 9), view.pixel(50, 50)], [RED, CLEAR]);
    view.advance(200);
    assert.equal(view.pixel(60, 9)[3] === 255, reducedMotion);
  }
});
