// The package keeps in step with the library, and says what its build lacks.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const home = new URL('../../', import.meta.url);

function run(script: string, parameters: string[], env = process.env) {
  return spawnSync(process.execPath, [fileURLToPath(new URL(script, home)), ...parameters], { encoding: 'utf8', env });
}

test('the style types are those of the property table', () => {
  const { status, stderr } = run('scripts/generate-properties.js', ['--check']);
  assert.equal(status, 0, stderr);
});

test('each library that the engine asks for is named, with its package, when it is missing', () => {
  const source = new URL('../src/', home);
  const lists = readdirSync(source).map((folder) => readFileSync(new URL(`${folder}/CMakeLists.txt`, source), 'utf8'));
  const libraries = lists.flatMap(
    (list) =>
      list
        .match(/(?<=PACKAGES\s)[^)]*/g)
        ?.join(' ')
        .split(/\s+/) ?? [],
  );
  assert.ok(libraries.includes('jansson'));

  const { status, stderr } = run('scripts/build-addon.js', [], {
    ...process.env,
    PKG_CONFIG_LIBDIR: '/nonexistent',
    PKG_CONFIG_PATH: '',
  });
  assert.equal(status, 1);
  assert.match(stderr, /apt-get install .*libjansson-dev/);
  for (const name of libraries)
    assert.ok(stderr.includes(` ${name} (Debian package `), `add ${name} to scripts/system.js`);
});
