// Writes src/properties.ts from the property table, as the addon reports it. With --check it only fails if that file
// is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

import prettier from 'prettier';

const { properties, nodeTypes } = createRequire(import.meta.url)('../lilt.node');
const target = fileURLToPath(new URL('../src/properties.ts', import.meta.url));

const union = (words) => words.map((word) => `'${word}'`).join(' | ');
const namesWhere = (holds) => union(properties.filter(holds).map(({ name }) => name));

// The table's nodes column, as a type's name.
const groupOf = ({ group }) => `On${group[0]}${group.slice(1).toLowerCase()}`;
const groupsWhere = (holds) => [...new Set(properties.filter(holds).map(groupOf))];
const groups = groupsWhere(() => true).map((name) => `type ${name} = ${namesWhere((row) => groupOf(row) === name)};`);

function member(property) {
  const type = property.kind === 'KEYWORD' ? union(property.keywords) : `Kinds['${property.kind}']`;
  const inherits = property.flags.includes('INHERITS') ? ' Inherited.' : '';
  return `/** ${property.about} Default: \`${property.default}\`.${inherits} */\n${property.name}: ${type};`;
}

const source = `// Generated from <lilt/property_table.h> by \`npm run generate\`.
import type { Kinds } from './values.js';

/** Every property, with the values that it takes. */
export interface Properties {
${properties.map(member).join('\n')}
}

${groups.join('\n')}

/** The properties that each element takes. */
export interface PropertiesOf {
${nodeTypes.map((type) => `${type}: ${groupsWhere((row) => row.nodeTypes.includes(type)).join(' | ')};`).join('\n')}
}

/** The properties that interpolate, and so take transitions and timelines. */
export type SmoothProperty = ${namesWhere(({ flags }) => flags.includes('SMOOTH'))};

/** The properties that cause a layout on any node, and so stay out of state blocks. */
export type LayoutProperty = ${namesWhere(({ cost }) => cost === 'LAYOUT' || cost === 'SHAPING')};
`;

const text = await prettier.format(source, { ...(await prettier.resolveConfig(target)), filepath: target });
if (!process.argv.includes('--check')) {
  writeFileSync(target, text);
} else if (readFileSync(target, 'utf8') !== text) {
  process.stderr.write('src/properties.ts is stale: run `npm run generate` in react/.\n');
  process.exitCode = 1;
}
