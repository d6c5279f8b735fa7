// renderToFile and renderToBuffer.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { renderToBuffer, renderToFile } from 'lilt-react';
import { use } from 'react';

import { BLUE, RED, temporaryFolder } from './support.js';

const size = { width: 16, height: 16 };
const dot = { width: 1, height: 1, format: 'rgba' } as const;
const fading = (
  <box style={{ flexGrow: 1, backgroundColor: 'red', animation: { opacity: { to: 0, duration: 400 } } }} />
);

test('each format is written', async (t) => {
  const signatures = { png: 'PNG', webp: 'WEBP', gif: 'GIF89a', mp4: 'ftyp', webm: 'webm' };
  const folder = temporaryFolder(t);
  for (const [format, signature] of Object.entries(signatures)) {
    const path = join(folder, `film.${format}`);
    await renderToFile(fading, { ...size, path, fps: 10 });
    assert.ok(readFileSync(path).subarray(0, 64).includes(signature), format);
  }
  assert.deepEqual(await renderToBuffer(fading, size), readFileSync(join(folder, 'film.png')));
});

test('frame k is at k / fps, for the duration or else the length of the motion', async (t) => {
  const alphas = async (options: object) => [
    ...(await renderToBuffer(fading, { ...dot, ...options })).filter((_, i) => i % 4 === 3),
  ];
  assert.deepEqual(await alphas({ fps: 10 }), [255, 191, 128, 64]);
  assert.deepEqual(await alphas({ time: 300 }), [64]);
  const folder = temporaryFolder(t);
  await renderToFile(fading, { ...size, path: join(folder, 'f%d.png'), fps: 10, duration: 250 });
  assert.deepEqual(readdirSync(folder), ['f0.png', 'f1.png', 'f2.png']);
});

test('the content may follow the time, and is waited for if it suspends', async () => {
  const late = new Promise<string>((resolve) => setTimeout(resolve, 20, 'blue'));
  const Fill = ({ time }: { time: number }) => (
    <box style={{ flexGrow: 1, backgroundColor: time ? use(late) : 'red' }} />
  );
  const frames = await renderToBuffer((time) => <Fill time={time} />, { ...dot, fps: 10, duration: 200 });
  assert.deepEqual([...frames], [...RED, ...BLUE]);
});

test('a failure is named and leaves no file', async (t) => {
  const folder = temporaryFolder(t);
  const options = { ...size, path: join(folder, 'film.webp'), duration: 1000 };
  await assert.rejects(renderToFile(<image src="missing.png" />, options), /missing\.png/);
  await assert.rejects(
    renderToFile((time) => <box style={{ color: time < 100 ? 'red' : 'blurple' }} />, options),
    /blurple/,
  );
  await assert.rejects(renderToFile(fading, { ...options, signal: AbortSignal.abort() }), /abort/);
  await assert.rejects(renderToFile(fading, { ...options, fps: 0 }), /fps/);
  await assert.rejects(renderToFile(fading, { ...options, path: join(folder, 'film.bmp') }), /\.png/);
  await assert.rejects(renderToFile(fading, { ...options, path: join(folder, 'still.png') }), /one still/);
  await assert.rejects(renderToBuffer(fading, { ...size, duration: 1000 }), /one still.*`format`/);
  assert.deepEqual(readdirSync(folder), []);
});

test('Ctrl-C leaves no file', (t) => {
  const folder = temporaryFolder(t);
  const program = `
    import { renderToFile } from ${JSON.stringify(new URL('../src/index.js', import.meta.url))};
    const content = (time) => void (time === 100 && process.kill(process.pid, 'SIGINT'));
    await renderToFile(content, { width: 16, height: 16, fps: 10, duration: 1e6, path: 'f%d.png' });`;
  const { signal } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd: folder });
  assert.deepEqual([signal, readdirSync(folder)], ['SIGINT', []]);
});
