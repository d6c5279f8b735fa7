// The examples do what they say.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import * as chart from '../examples/chart.js';
import * as drag from '../examples/drag.js';
import * as list from '../examples/list.js';
import * as signIn from '../examples/sign-in.js';
import { mount, temporaryFolder } from './support.js';

test('the password box shakes at each wrong attempt, and not as it is typed in', (t) => {
  const view = mount(t, <signIn.SignIn />, signIn.size);
  const shakes = (keys: string[]) => {
    view.advance(1000);
    for (const key of keys) view.key(key);
    view.advance(80);
    return view.find('password').get('translateX') !== 0;
  };
  const attempts = [['x'], ['Enter'], ['Enter'], ['Backspace'], ['l', 'i', 'l', 't', 'Enter']];
  assert.deepEqual(attempts.map(shakes), [false, true, true, false, false]);
});

test('the rows of the list enter one after another', (t) => {
  const view = mount(t, <list.Uploads />, list.size);
  const opacities = () => [0, 1, 4].map((row) => view.find(`row-${row}`).get('opacity') ?? NaN);
  view.advance(150);
  const [first = 0, second = 0, last] = opacities();
  assert.ok(first > second && second > 0 && last === 0);
  view.advance(1000);
  assert.deepEqual(opacities(), [1, 1, 1]);
});

test('the card follows the pointer, keeps its velocity when let go, and comes home', (t) => {
  const view = mount(t, <drag.DraggableCard />, drag.size);
  const offset = () => view.find('card').get('translateX') ?? NaN;
  view.pointerDown(320, 200);
  for (let x = 340; x <= 420; x += 20) {
    view.advance(10);
    view.pointerMove(x, 200);
  }
  assert.equal(offset(), 100);
  view.pointerUp(420, 200);
  view.advance(1);
  assert.ok(Math.abs(offset() - 102) < 0.1, `${offset()}`);
  view.advance(3000);
  assert.equal(offset(), 0);
});

test('the chart slides along with each sample', (t) => {
  const view = mount(t, <chart.Chart latest={0} />, chart.size);
  const start = view.find('curve').get('translateX');
  view.advance(chart.PERIOD);
  assert.equal(view.find('curve').get('translateX'), 0);
  view.rerender(<chart.Chart latest={1} />);
  assert.ok(start && view.find('curve').get('translateX') === start);
});

test('each runs as a program', (t) => {
  const picture = join(temporaryFolder(t), 'picture.png');
  for (const name of ['sign-in', 'list', 'drag', 'chart']) {
    execFileSync(process.execPath, [fileURLToPath(new URL(`../examples/${name}.js`, import.meta.url)), picture]);
    assert.ok(statSync(picture).size > 10_000, name);
  }
});
