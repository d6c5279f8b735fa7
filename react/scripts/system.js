// What building the engine needs of the system, each thing with its Debian package.
import { spawnSync } from 'node:child_process';
import process from 'node:process';

const PROGRAMS = {
  cmake: 'cmake',
  make: 'build-essential',
  [process.env.CC ?? 'cc']: 'build-essential',
  [process.env.CXX ?? 'c++']: 'build-essential',
  'pkg-config': 'pkg-config',
  flatc: 'flatbuffers-compiler',
};

/** By pkg-config's names. */
export const LIBRARIES = {
  epoxy: 'libepoxy-dev',
  expat: 'libexpat1-dev',
  flatbuffers: 'libflatbuffers-dev',
  fontconfig: 'libfontconfig-dev',
  freetype2: 'libfreetype-dev',
  fribidi: 'libfribidi-dev',
  'glib-2.0': 'libglib2.0-dev',
  harfbuzz: 'libharfbuzz-dev',
  jansson: 'libjansson-dev',
  libcjson: 'libcjson-dev',
  libexif: 'libexif-dev',
  libisal: 'libisal-dev',
  libjpeg: 'libjpeg62-turbo-dev',
  libpng: 'libpng-dev',
  libwebp: 'libwebp-dev',
  libwebpdemux: 'libwebp-dev',
  pangoft2: 'libpango1.0-dev',
  polyclipping: 'libpolyclipping-dev',
  xcb: 'libxcb1-dev',
  'xcb-cursor': 'libxcb-cursor-dev',
  'xcb-present': 'libxcb-present-dev',
  'xcb-shm': 'libxcb-shm0-dev',
  'xcb-xfixes': 'libxcb-xfixes0-dev',
  'xcb-xkb': 'libxcb-xkb-dev',
  xkbcommon: 'libxkbcommon-dev',
  'xkbcommon-x11': 'libxkbcommon-x11-dev',
  zlib: 'zlib1g-dev',
};

const succeeds = (program, ...parameters) => spawnSync(program, parameters, { stdio: 'ignore' }).status === 0;

/** Says what is missing and how to install it, or gives undefined. */
export function describeMissing() {
  const missing = [
    ...Object.entries(PROGRAMS).filter(([command]) => !succeeds(command.split(' ')[0], '--version')),
    ...Object.entries(LIBRARIES).filter(([name]) => !succeeds('pkg-config', '--exists', name)),
  ];
  if (missing.length === 0) return undefined;
  return [
    'lilt-react compiles its engine as it is installed, and cannot find:',
    ...missing.map(([name, debian]) => `  ${name} (Debian package ${debian})`),
    `On Debian or Ubuntu: sudo apt-get install ${[...new Set(missing.map(([, debian]) => debian))].join(' ')}`,
  ].join('\n');
}
