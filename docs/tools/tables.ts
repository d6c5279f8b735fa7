// The property tables of a page. Each follows a comment that names its properties, and comes from
// <lilt/property_table.h> as the React addon reports it.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

interface Property {
  name: string;
  kind: string;
  default: string;
  cost: string;
  flags: string;
  keywords: string[];
  nodeTypes: string[];
  about: string;
}

const { properties, nodeTypes } = createRequire(resolve('react/'))(resolve('react/lilt.node')) as {
  properties: Property[];
  nodeTypes: string[];
};

const TABLE = /^(<!-- properties: (.*) -->\n)(?:\n(?:\|.*\n)+)?/gm;

const FORMS: Record<string, string> = {
  NUMBER: 'a number',
  LENGTH: 'a number, a percentage or `auto`',
  SPACE: 'a number or a percentage',
  WEIGHT: '1 to 1000, `normal` or `bold`',
  RADII: 'a number, or four',
  COLOR: 'a colour',
  PAINT: 'a [paint](#paints)',
  STRING: 'a string',
  NUMBERS: 'numbers',
  POINTS: 'numbers',
  RECT: '`[x, y, w, h]`',
  ORIGIN: '`[x, y]`',
  TRANSFORM: 'a CSS or SVG list, or six numbers',
  PATH: 'a path',
  FILTERS: 'filters',
  CLIPS: 'clips',
  SHADOWS: 'shadows',
};

// Lengths that have no parent's size to be a share of.
const WITHOUT_PERCENTAGES = ['rx', 'ry', 'aspectRatio'];

// Sets of node types that go by one name.
const FAMILIES: [string, string[]][] = [
  ['any', nodeTypes],
  ['all but `span`', nodeTypes.filter((type) => type !== 'span')],
  ['shapes', ['rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'path']],
  ['laid out', ['box', 'canvas', 'svg', 'text', 'image']],
];

const quoted = (word: string): string => `\`${word}\``;

function valuesOf({ name, kind, keywords }: Property): string {
  if (WITHOUT_PERCENTAGES.includes(name)) return 'a number or `auto`';
  const form = kind === 'KEYWORD' ? keywords.map(quoted).join(' ') : FORMS[kind];
  if (form === undefined) throw new Error(`docs/tools/tables.ts has no words for ${kind}, the kind of ${name}`);
  return form;
}

function nodesOf({ nodeTypes: types }: Property): string {
  const [family, members] = FAMILIES.find(([, all]) => all.every((type) => types.includes(type))) ?? [];
  const others = types.filter((type) => !members?.includes(type)).map(quoted);
  return [family, others.join(' ')].filter(Boolean).join(', ');
}

function marksOf({ flags, cost }: Property): string {
  const marks = [
    flags.includes('INHERITS') && '↓',
    flags.includes('SMOOTH') && '~',
    (cost === 'LAYOUT' || cost === 'SHAPING') && 'L',
  ];
  return marks.filter(Boolean).join('&nbsp;');
}

/** Properties that differ only in name share a row. */
function tableOf(members: Property[]): string {
  const rows = new Map<string, string[]>();
  for (const property of members) {
    const cells = [property.about, valuesOf(property), quoted(property.default), nodesOf(property), marksOf(property)];
    const rest = cells.join(' | ');
    rows.set(rest, [...(rows.get(rest) ?? []), quoted(property.name)]);
  }
  const body = [...rows].map(([rest, names]) => `| ${names.join(' ')} | ${rest} |\n`).join('');
  return `| property | does | takes | default | on | |\n| --- | --- | --- | --- | --- | --- |\n${body}`;
}

/** The text with its tables written afresh. Throws unless they hold each property once. */
export function withFreshTables(text: string): string {
  const left = new Map(properties.map((property) => [property.name, property]));
  const take = (name: string): Property => {
    const property = left.get(name);
    if (!property) throw new Error(`"${name}" is not a property, or is listed twice`);
    left.delete(name);
    return property;
  };
  const fresh = text.replace(
    TABLE,
    (_, comment: string, names: string) => `${comment}\n${tableOf(names.split(' ').map(take))}`,
  );
  if (left.size) throw new Error(`add ${[...left.keys()].join(', ')} to one of the "properties" comments`);
  return fresh;
}
