// Windows, on an X server of the tests' own. They wait for outcomes and never for a time, so load only slows them.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { createRoot, type Root, Spinner, Switch, type WindowOptions } from 'lilt-react';
import type { ReactNode } from 'react';

import { deferred } from './support.js';

const PATIENCE = 60_000;
const run = promisify(execFile);

async function startServer() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '400x300x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = (await once(server.stdout, 'data')) as [Buffer];
  return { display: `:${number.toString().trim()}`, stop: () => server.kill() };
}

const { display, stop } = await startServer();
after(stop);
const env = { ...process.env, DISPLAY: display };

async function until(holds: () => boolean): Promise<void> {
  for (const end = Date.now() + PATIENCE; !holds(); await sleep(10)) assert.ok(Date.now() < end, String(holds));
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

test('the loss of the display is reported, and unmounts', async (t) => {
  const own = await startServer();
  t.after(own.stop);
  const lost = deferred<unknown>();
  const root = await open(t, <Spinner />, { display: own.display, onError: lost.resolve });
  own.stop();
  assert.ok((await lost.promise) instanceof Error);
  assert.throws(() => root.render(null), /unmounted/);
});

test('windows keep the process alive, and it ends with the last', async () => {
  const program = `
    import { createRoot } from ${JSON.stringify(new URL('../src/index.js', import.meta.url))};
    for (const delay of [50, 300]) {
      const root = createRoot({ width: 50, height: 50 });
      root.render(null);
      setTimeout(() => (root.unmount(), console.log(String(delay))), delay).unref();
    }`;
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', program], { env, timeout: PATIENCE });
  assert.equal(stdout, '50\n300\n');
});
