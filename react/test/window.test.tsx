// Windows, on an X server of the tests' own. They wait for outcomes and never for a time, so load only slows them.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { after, test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { createRoot, type Root, Spinner, Switch, type WindowOptions } from 'lilt-react';
import { type ReactNode, useEffect, useState } from 'react';

import { deferred } from './support.js';
import { startServer } from './x-server.js';

const PATIENCE = 60_000;
const run = promisify(execFile);

const { display, stop, askToClose } = await startServer();
after(stop);
const env = { ...process.env, DISPLAY: display };

async function until(holds: () => boolean): Promise<void> {
  const end = Date.now() + PATIENCE;
  while (!holds()) {
    assert.ok(Date.now() < end, String(holds));
    await sleep(10);
  }
}

async function open(t: TestContext, element: ReactNode, options?: Partial<WindowOptions>): Promise<Root> {
  const root = createRoot({ width: 100, height: 100, title: 'Test', display, ...options });
  t.after(() => root.unmount());
  root.render(element);
  await until(() => root.windowState().framesShown > 0);
  return root;
}

function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

test('frames go on while JavaScript is blocked for a second', async (t) => {
  const root = await open(t, <Spinner size={100} />);
  const before = root.windowState().framesShown;
  // The event loop never turns here. A machine too busy for ten frames a second gets more seconds.
  const end = Date.now() + PATIENCE;
  do block(1000);
  while (root.windowState().framesShown < before + 10 && Date.now() < end);
  assert.ok(root.windowState().framesShown >= before + 10);
});

test('a loop runs no JavaScript', async (t) => {
  const root = await open(t, <Spinner size={100} />);
  const wakesDuring = async (frames: number) => {
    const [{ wakes }, { framesShown }] = [root.stats(), root.windowState()];
    await until(() => root.windowState().framesShown >= framesShown + frames);
    return root.stats().wakes - wakes;
  };
  await wakesDuring(10); // the window's own first events
  assert.deepEqual([await wakesDuring(20), root.stats().appFrames], [0, 0]);
});

test('input, deadlines and resizing reach handlers', async (t) => {
  const heard: string[] = [];
  const root = await open(
    t,
    <box
      onLayout={({ width }) => heard.push(`width ${width}`)}
      onTransitionEnd={({ property }) => heard.push(property)}
    >
      <Switch onChange={(on) => heard.push(`on ${String(on)}`)} />
    </box>,
  );
  await run('xdotool', ['mousemove', '--window', String(root.windowState().id), '10', '10', 'click', '1'], { env });
  await until(() => heard.includes('on true') && heard.includes('translateX'));
  root.resize(150, 100);
  await until(() => heard.includes('width 150'));
});

test('a long chain of effects is not taken for an endless loop', async (t) => {
  const seen: unknown[] = [];
  function Steps() {
    const [step, setStep] = useState(0);
    useEffect(() => {
      if (step < 60) setStep(step + 1);
      else seen.push('done');
    }, [step]);
    return <text>{step}</text>;
  }
  await open(t, <Steps />, { onError: (error) => seen.push(error) });
  await until(() => seen.length > 0);
  assert.deepEqual(seen, ['done']);
});

test('the loss of the display is reported, and unmounts', async (t) => {
  const own = await startServer();
  t.after(own.stop);
  const lost = deferred<unknown>();
  const root = await open(t, <Spinner />, { display: own.display, onError: lost.resolve });
  own.stop();
  assert.ok((await lost.promise) instanceof Error);
  assert.throws(() => root.render(null), /unmounted/);
});

test('onClose can keep a window open', async (t) => {
  let asked = 0;
  const root = await open(t, <Spinner />, {
    onClose: (event) => {
      event.preventDefault();
      asked++;
    },
  });
  await askToClose(root.windowState().id);
  await until(() => asked === 1);
  assert.doesNotThrow(() => root.render(null));
});

test('the process lives until its last window is closed', { timeout: PATIENCE }, async (t) => {
  const program = `
    import { createRoot } from ${JSON.stringify(new URL('../src/index.js', import.meta.url))};
    const roots = [1, 2].map(() => createRoot({ width: 50, height: 50, onClose: () => console.log('closed') }));
    for (const root of roots) root.render(null);
    console.log(roots.map((root) => root.windowState().id).join());`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', program], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => child.kill());
  const exit = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const id of String((await lines.next()).value).split(',')) {
    await askToClose(Number(id));
    assert.equal((await lines.next()).value, 'closed');
  }
  assert.deepEqual(await exit, [0, null]);
});
