// Elements, styles and text.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { type Path, Path2D, renderToBuffer, type StyleProp } from 'lilt-react';
import { createElement, type ReactNode } from 'react';

import { BLUE, CLEAR, mount, RED } from './support.js';

const Box = ({ style }: { style: StyleProp<'box'> }) => <box id="box" style={[{ flexGrow: 1 }, style]} />;
const Canvas = ({ children }: { children: ReactNode }) => <canvas style={{ flexGrow: 1 }}>{children}</canvas>;

test('nested arrays of styles merge, and a key that goes is unset', (t) => {
  const view = mount(t, <Box style={[{ backgroundColor: 'red' }, false, [[{ backgroundColor: 'blue' }], null]]} />);
  assert.deepEqual(view.pixel(5, 5), BLUE);
  view.rerender(<Box style={[{ backgroundColor: 'red' }, { backgroundColor: undefined }]} />);
  assert.deepEqual(view.pixel(5, 5), RED);
  view.rerender(<Box style={{}} />);
  assert.deepEqual(view.pixel(5, 5), CLEAR);
});

test('a shape takes properties as props, under its style', (t) => {
  const dot = (fill?: string, style?: StyleProp<'circle'>) => (
    <Canvas>
      <circle cx={50} cy={50} r={20} {...(fill && { fill })} style={style} />
    </Canvas>
  );
  const view = mount(t, dot('red', { fill: 'blue' }));
  assert.deepEqual([view.pixel(50, 50), view.pixel(50, 20)], [BLUE, CLEAR]);
  view.rerender(dot('lime', { fill: 'blue' }));
  assert.deepEqual(view.pixel(50, 50), BLUE);
  view.rerender(dot('red'));
  assert.deepEqual(view.pixel(50, 50), RED);
  view.rerender(dot());
  assert.deepEqual(view.pixel(50, 50), [0, 0, 0, 255]);
});

test('one React commit is one batch, and one that changes nothing is none', (t) => {
  const row = (keys: string[], backgroundColor: string) => (
    <box>
      {keys.map((key) => (
        <box key={key} id={key} style={{ height: 10, backgroundColor, boxShadow: { dy: 1, color: 'black' } }} />
      ))}
    </box>
  );
  const view = mount(t, row(['a', 'b', 'c'], 'red'));
  assert.equal(view.stats().batches, 1);
  view.rerender(row(['d', 'c', 'a'], 'blue'));
  assert.equal(view.stats().batches, 2);
  assert.deepEqual(
    ['d', 'c', 'a'].map((id) => view.find(id).layout()?.y),
    [0, 10, 20],
  );
  view.rerender(row(['d', 'c', 'a'], 'blue'));
  assert.equal(view.stats().batches, 2);
});

test('text is the same however its strings arrive', (t) => {
  const Word = ({ word }: { word: string }) => word;
  const long = 'naïve ✓ '.repeat(5000);
  const view = mount(t, null);
  const widthOf = (children: ReactNode) => {
    view.rerender(
      <text id="text" style={{ textWrap: 'nowrap' }}>
        {children}
      </text>,
    );
    return view.find('text').textMetrics()?.width ?? NaN;
  };
  const whole = widthOf('héllo 42');
  assert.ok(whole > widthOf('héllo'));
  assert.equal(widthOf(['héllo', false, ' ', 42]), whole);
  assert.equal(
    widthOf(
      <>
        héllo <Word word="42" />
      </>,
    ),
    whole,
  );
  assert.ok(
    widthOf(
      <span>
        héllo <Word word="4" />
      </span>,
    ) < whole,
  );
  assert.equal(
    widthOf(
      <span>
        héllo <Word word="42" />
      </span>,
    ),
    whole,
  );
  assert.equal(widthOf(<span>héllo 42</span>), whole);
  assert.ok(widthOf('a\0bbbb') > widthOf('abbbb'));
  assert.ok(widthOf(long) > 5000 * widthOf('na'));
  assert.equal(widthOf(null), 0);
  assert.equal(view.stats().nodes, 2);
});

test('a Path2D draws as its path data does', (t) => {
  const view = mount(t, null);
  const picture = (d: Path) => {
    view.rerender(
      <Canvas>
        <path id="path" d={d} fill="red" />
      </Canvas>,
    );
    return view.pixels().data;
  };
  const built = new Path2D().moveTo(10, 10).lineTo(90, 10).quadraticCurveTo(90, 90, 10, 90).closePath();
  assert.deepEqual(picture(built), picture('M10 10H90Q90 90 10 90z'));

  const lengthOf = (d: Path) => (picture(d), view.find('path').pathLength() ?? NaN);
  assert.ok(Math.abs(lengthOf(new Path2D().arc(50, 50, 40, 0, 7)) - 80 * Math.PI) < 0.5);
  assert.ok(Math.abs(lengthOf(new Path2D().arc(50, 50, 40, 0, Math.PI / 2, true)) - 60 * Math.PI) < 0.5);
  assert.ok(Math.abs(lengthOf(new Path2D().roundRect(0, 0, 80, 60, 10)) - (200 + 20 * Math.PI)) < 0.5);
  assert.deepEqual([view.pixel(0, 0), view.pixel(4, 4)], [CLEAR, RED]);

  picture(Path2D.op('difference', new Path2D().rect(0, 0, 100, 100), 'M40 40h20v20h-20z'));
  assert.deepEqual([view.pixel(20, 20), view.pixel(50, 50)], [RED, CLEAR]);
  assert.throws(() => new Path2D().moveTo(NaN, 0), /finite/);
});

test('points may be a typed array', (t) => {
  const view = mount(
    t,
    <Canvas>
      <polygon points={Float32Array.of(0, 0, 100, 0, 0, 100)} fill="red" />
    </Canvas>,
  );
  assert.deepEqual([view.pixel(10, 10), view.pixel(90, 90)], [RED, CLEAR]);
});

test('images and SVG documents load, or say why not', async (t) => {
  const png = await renderToBuffer(null, { width: 10, height: 10, background: 'red' });
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><rect width="10" height="10" fill="blue"/></svg>';
  const heard: string[] = [];
  const view = mount(
    t,
    <box style={{ alignItems: 'flex-start' }}>
      <image src={`data:image/png;base64,${png.toString('base64')}`} onLoad={() => heard.push('load')} />
      <svg
        id="svg"
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
        onClick={({ target }) => heard.push(target.type)}
      />
      <image src="missing.png" onError={({ message }) => heard.push(message)} />
    </box>,
  );
  assert.deepEqual([view.pixel(5, 5), view.pixel(5, 15)], [RED, BLUE]);
  view.click(5, 15);
  assert.match(heard.sort().join(), /^(?=.*missing\.png)(?=.*load).*svg$/);
  view.rerender(
    <box>
      <image />
    </box>,
  );
  assert.deepEqual(view.pixel(5, 5), CLEAR);
});

test('a value that a condition has made false is unset', (t) => {
  const lit = (on: boolean) => {
    const animation = on && { opacity: { from: 0, duration: 100 } };
    return createElement('box', { id: 'box', style: { flexGrow: 1, backgroundColor: on && 'red', animation } });
  };
  const view = mount(t, lit(false));
  view.rerender(lit(true));
  assert.equal(view.find('box').get('opacity'), 0);
  view.rerender(lit(false));
  assert.deepEqual([view.find('box').get('opacity'), view.pixel(5, 5)], [1, CLEAR]);
});
