// Mistakes name their element and reach the nearest boundary.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { render } from 'lilt-react/test';
import { createElement, type ReactNode } from 'react';

import { Boundary, mount } from './support.js';

const MISTAKES: [props: object, message: RegExp][] = [
  [{ style: { backgroundColor: 'blurple' } }, /backgroundColor.*blurple/],
  [{ style: { opacty: 1 } }, /"opacty".*"opacity"/],
  [{ style: { width: NaN } }, /width/],
  [{ style: { r: 4 } }, /"r"/],
  [{ style: { opacity: true } }, /opacity/],
  [{ style: { boxShadow: { dy: Infinity } } }, /boxShadow.*dy.*Infinity/],
  [{ style: { animation: { rotate: { to: 360 } } } }, /animation\.rotate\.duration/],
  [{ style: { animation: { width: { to: 9, duration: 9 } } } }, /animation\.width\.from/],
  [{ style: { ':hover': { width: 10 } } }, /:hover.*width/],
  [{ style: 'color: red' }, /style/],
  [{ onClick: 'go' }, /onClick/],
  [{ className: 'card' }, /className/],
  [{ children: <circle /> }, /cannot hold circle/],
];

for (const [props, message] of MISTAKES) {
  for (const moment of ['mount', 'update']) {
    test(`${String(message)} on ${moment}`, (t) => {
      const caught: string[] = [];
      const page = (child: ReactNode) => (
        <box>
          <Boundary caught={caught}>{child}</Boundary>
          <box id="neighbour" />
        </box>
      );
      const view = mount(t, moment === 'update' && page(<box id="card" />));
      view.rerender(page(createElement('box', { id: 'card', ...props })));
      assert.match(caught.join(), /^<box id="card">: /);
      assert.match(caught.join(), message);
      assert.ok(view.find('fallback').layout() && view.find('neighbour').layout());
      assert.equal(view.stats().nodes, 4);
    });
  }
}

test('with no boundary, the call throws', () => {
  const size = { width: 10, height: 10 };
  assert.throws(() => render(createElement('div'), size), /<div> is not an element/);
  assert.throws(() => render(<box>loose</box>, size), /"loose" must be inside a <text>/);
  assert.throws(() => render(<circle />, size), /cannot hold circle/);
});

test('bad options are named', (t) => {
  assert.throws(() => mount(t, null, { width: 0 }), /width/);
  assert.throws(() => mount(t, null, { background: 'blurple' }), /background.*blurple/);
  assert.throws(() => mount(t, null, { fonts: ['missing.ttf'] }), /missing\.ttf/);
  const view = mount(t, null);
  assert.throws(() => view.pixel(100, 0), /outside/);
  assert.throws(() => view.advance(-1), /cannot advance/);
});
