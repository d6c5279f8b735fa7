// What must cost nothing: a window in which nothing can be seen to move, and nodes that have gone.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { createRoot, Spinner } from 'lilt-react';

import { mount } from './support.js';
import { startServer } from './x-server.js';

const QUIET_SPELL = 300;
const MOST_SPELLS = 100;
const PICTURE =
  'data:image/png;base64,' +
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEklEQVR42mP4z8DAAMIM/4EAAB/uBfvxq7p3AAAAAElFTkSuQmCC';

const { display, stop } = await startServer();
after(stop);

const idlers = {
  'a still scene': <box style={{ height: 10, backgroundColor: 'red' }} />,
  'a hidden spinner': (
    <box style={{ display: 'none' }}>
      <Spinner />
    </box>
  ),
};

for (const [name, element] of Object.entries(idlers)) {
  test(`${name} draws no frame and wakes no JavaScript`, async (t) => {
    const root = createRoot({ width: 100, height: 100, display });
    t.after(() => root.unmount());
    root.render(element);
    // The window's own first events take a while to end.
    for (let spells = 0; ; spells++) {
      assert.ok(spells < MOST_SPELLS);
      const counts = () => [root.stats().wakes, root.stats().renderFrames, root.windowState().framesShown];
      const before = counts();
      await sleep(QUIET_SPELL);
      if (before[2] && String(counts()) === String(before)) break;
    }
  });
}

test('images that come and go leave nothing for the garbage collector to free', (t) => {
  const view = mount(t, null);
  const held = () => {
    view.pixel(0, 0);
    const { nodes, cacheBytes } = view.stats();
    return { nodes, cacheBytes };
  };
  const empty = held();
  for (let round = 0; round < 10_000; round++) {
    view.rerender(
      <image key={round} src={PICTURE} style={{ width: 1, animation: { rotate: { to: 360, duration: 100 } } }} />,
    );
    view.advance(1);
    if (round % 100 === 0) view.pixel(0, 0);
  }
  view.rerender(null);
  assert.deepEqual(held(), empty);
});
