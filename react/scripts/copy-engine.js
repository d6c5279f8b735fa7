// Copies the part of the checkout that builds the addon into engine/, since npm packs nothing from outside a package.
import { cpSync, rmSync } from 'node:fs';
import { URL } from 'node:url';

const checkout = new URL('../../', import.meta.url);
const engine = new URL('../engine/', import.meta.url);

rmSync(engine, { recursive: true, force: true });
for (const part of ['CMakeLists.txt', 'LICENSE', 'cli', 'cmake', 'include', 'src', 'react/native']) {
  cpSync(new URL(part, checkout), new URL(part, engine), { recursive: true });
}
