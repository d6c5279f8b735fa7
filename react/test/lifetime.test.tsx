// Strict Mode, Suspense and discarded renders leak nothing, and unmounting waits for no garbage collection.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { render } from 'lilt-react/test';
import { Activity, startTransition, StrictMode, Suspense, use, useEffect, useState } from 'react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';

import { BLUE, CLEAR, deferred, mount, RED } from './support.js';

const Fill = ({ color }: { color: string }) => <box style={{ height: 10, backgroundColor: color }} />;
const Awaited = ({ color }: { color: Promise<string> }) => <Fill color={use(color)} />;

test('Strict Mode makes each node once, and removal frees them all', (t) => {
  const view = mount(
    t,
    <StrictMode>
      <box>
        <text>
          a <span>b</span>
        </text>
      </box>
    </StrictMode>,
  );
  assert.equal(view.stats().nodes, 5);
  view.rerender(null);
  assert.equal(view.stats().nodes, 1);
});

test('what was made before a sibling suspended is freed, and hears nothing', async (t) => {
  const { promise, resolve } = deferred<string>();
  let failures = 0;
  const view = mount(
    t,
    <Suspense fallback={<Fill color="red" />}>
      <box>
        <image src="missing.png" onError={() => failures++} />
      </box>
      <Awaited color={promise} />
    </Suspense>,
  );
  assert.deepEqual([view.pixel(5, 5), view.stats().nodes, failures], [RED, 2, 0]);
  await view.act(() => resolve('blue'));
  assert.deepEqual([view.pixel(5, 5), view.stats().nodes, failures], [BLUE, 4, 1]);
});

test('a query does not wait out the time for which React holds a fallback', async (t) => {
  const { promise, resolve } = deferred<string>();
  const view = mount(
    t,
    <Suspense fallback={<Fill color="red" />}>
      <Awaited color={promise} />
    </Suspense>,
  );
  resolve('blue');
  await new Promise((done) => setImmediate(() => unstable_scheduleCallback(unstable_IdlePriority, done)));
  assert.deepEqual(view.pixel(5, 5), BLUE);
});

test('state that is set from outside is committed before the clock moves', (t) => {
  let fade: (opacity: number) => void = () => undefined;
  function Fading() {
    const [opacity, setOpacity] = useState(1);
    useEffect(() => void (fade = setOpacity), []);
    return <box id="box" style={{ opacity, transition: { all: { duration: 100, easing: 'linear' } } }} />;
  }
  const view = mount(t, <Fading />);
  fade(0);
  view.advance(50);
  assert.equal(view.find('box').get('opacity'), 0.5);
});

test('transitions that never commit do not pile up', async (t) => {
  const never = deferred<string>().promise;
  let go: (attempt: number) => void = () => undefined;
  function Page() {
    const [attempt, setAttempt] = useState(0);
    useEffect(() => void (go = setAttempt), []);
    return (
      <Suspense>{attempt > 0 && [<Fill key={attempt} color="red" />, <Awaited key="stuck" color={never} />]}</Suspense>
    );
  }
  const view = mount(t, <Page />);
  for (let attempt = 1; attempt <= 20; attempt++) await view.act(() => startTransition(() => go(attempt)));
  assert.ok(view.stats().nodes <= 2);
  assert.deepEqual(view.pixel(5, 5), CLEAR);
  await view.act(() => go(0));
  assert.equal(view.stats().nodes, 1);
});

test('a hidden Activity stays hidden through updates, and comes back', async (t) => {
  const page = (mode: 'visible' | 'hidden', color: string) => (
    <Activity mode={mode}>
      <box style={{ display: 'flex', height: 10, backgroundColor: color }} />
    </Activity>
  );
  const view = mount(t, page('visible', 'red'));
  await view.rerender(page('hidden', 'blue'));
  assert.deepEqual(view.pixel(5, 5), CLEAR);
  await view.rerender(page('visible', 'blue'));
  assert.deepEqual(view.pixel(5, 5), BLUE);
});

test('unmounting runs cleanups and gives up the descriptors at once', () => {
  const cleaned: true[] = [];
  function Effect() {
    useEffect(() => () => void cleaned.push(true), []);
    return <Fill color="red" />;
  }
  const cycle = () => {
    const view = render(<Effect />, { width: 50, height: 50 });
    view.pixels();
    view.unmount();
    return view;
  };
  const kept = [cycle()];
  const descriptors = readdirSync('/proc/self/fd').length;
  for (let i = 0; i < 20; i++) kept.push(cycle());
  assert.equal(readdirSync('/proc/self/fd').length, descriptors);
  assert.equal(cleaned.length, kept.length);
});
