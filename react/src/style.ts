// From styles to edits. Numbers, strings and lists of numbers go straight into the buffer; anything else goes as JSON,
// for the scene-file reader. Nothing is checked here that the engine can check.
import { type Edits, Op } from './edits.js';
import { PROPERTIES } from './native.js';

/** Any object whose keys are those of a style. */
export type Declaration = Readonly<Record<string, unknown>>;

export const NOTHING: Declaration = Object.freeze({});

function mergeInto(merged: Record<string, unknown>, style: unknown, name: string): Declaration {
  if (Array.isArray(style)) {
    for (const part of style) mergeInto(merged, part, name);
  } else {
    const declaration = flatten(style, name);
    for (const key in declaration) if (declaration[key] !== undefined) merged[key] = declaration[key];
  }
  return merged;
}

/** One object for a style, or for its block `name`, or a nested array of them. A lone object is not copied. */
export function flatten(style: unknown, name = 'style'): Declaration {
  if (typeof style === 'number' && name === 'transition') return { all: style };
  if (!style) return NOTHING;
  if (typeof style !== 'object') throw new TypeError(`${name}: expected an object or an array, not a ${typeof style}`);
  return Array.isArray(style) ? mergeInto({}, style, name) : (style as Declaration);
}

function isObject(value: unknown): value is Declaration {
  return typeof value === 'object' && value !== null;
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (isList(a) || isList(b)) {
    return isList(a) && isList(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  }
  for (const key in a) if (!equal(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

// A typed array has all that is asked of an array here.
function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isNumbers(value: unknown): value is readonly number[] {
  return isList(value) && value.length > 0 && value.every((item) => typeof item === 'number');
}

// JSON would quietly turn what it cannot spell into null, which means "unset".
function toJson(key: string, value: unknown): string {
  return JSON.stringify({ [key]: value ?? null }, (name, item: unknown) => {
    if (ArrayBuffer.isView(item)) return Array.from(item as Float64Array);
    if (name === 'repeat' && item === Infinity) return 'infinite';
    const type = typeof item;
    if (type === 'number' ? Number.isFinite(item) : type !== 'function' && type !== 'symbol' && type !== 'bigint')
      return item;
    const place = name === key ? key : `${key}, at ${name}`;
    throw new TypeError(`${place}: ${type === 'number' ? String(item) : `a ${type}`} is not a value`);
  });
}

const isBlock = (key: string) => key === 'animation' || key === 'transition' || key.startsWith(':');

function mapMembers(object: Declaration, change: (name: string, member: unknown) => unknown): Declaration {
  return Object.fromEntries(Object.entries(object).map(([name, member]) => [name, change(name, member)]));
}

// Drops false from each list of filters or the like, however deep in a timeline it lies.
function withoutFalseItems(value: unknown): unknown {
  if (Array.isArray(value)) {
    const holdsObjects = value.every((item) => item === false || isObject(item));
    return (holdsObjects ? value.filter(Boolean) : value).map(withoutFalseItems);
  }
  const isRecord = isObject(value) && value.constructor === Object;
  return isRecord ? mapMembers(value, (_, member) => withoutFalseItems(member)) : value;
}

// Gives `condition && value` its meaning further down too: in lists, and in the blocks, which like a style may be arrays.
function withoutFalse(key: string, value: unknown): unknown {
  if (value === false) return null;
  return isBlock(key) && isObject(value) ? mapMembers(flatten(value, key), withoutFalse) : withoutFalseItems(value);
}

// Whether JSON spells it as it is meant, which spares the two slow steps above.
function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (!isObject(value)) return typeof value === 'string' || value === true;
  if (Array.isArray(value)) return value.every(isPlain);
  if (value.constructor !== Object) return false;
  for (const key in value) if (!isPlain(value[key]) || (isBlock(key) && Array.isArray(value[key]))) return false;
  return true;
}

function writeJson(edits: Edits, key: string, value: unknown): void {
  const style = { [key]: value ?? null };
  const json = isPlain(style) ? JSON.stringify(style) : toJson(key, withoutFalse(key, value));
  // A timeline may lean on the declared values, wherever they stand in the style.
  if (key === 'animation') edits.endWithJson(json);
  else edits.addString(Op.JSON, 0, json);
}

// Null and undefined unset a key, and so does the false of `condition && value`.
function writeRareValue(edits: Edits, key: string, value: unknown, property: number | undefined): void {
  if (key === 'transition' && typeof value === 'number' && value >= 0) edits.addNumber(Op.TRANSITION, 0, value);
  else if (property === undefined) writeJson(edits, key, value);
  else if (value === undefined || value === null || value === false) edits.add(Op.UNSET, property);
  else if (isNumbers(value)) edits.addNumbers(Op.NUMBERS, property, value);
  else writeJson(edits, key, value);
}

/** Writes one key of a style. `property` is its number, if it has one. */
export function writeValue(edits: Edits, key: string, value: unknown, property: number | undefined): void {
  if (property !== undefined && typeof value === 'number') edits.addNumber(Op.NUMBER, property, value);
  else if (property !== undefined && typeof value === 'string') edits.addString(Op.STRING, property, value);
  else writeRareValue(edits, key, value, property);
}

export function writeAll(edits: Edits, style: Declaration): void {
  let position = 0;
  for (const key in style) {
    const value = style[key];
    if (value !== undefined) writeValue(edits, key, value, PROPERTIES.get(key, position++));
  }
}

/** Writes what differs between two styles. A key that goes falls back on `beneath`. */
export function writeChanges(edits: Edits, before: Declaration, after: Declaration, beneath: Declaration): void {
  for (const key in after) {
    const value = after[key];
    if (value !== undefined && !equal(before[key], value)) writeValue(edits, key, value, PROPERTIES.get(key));
  }
  for (const key in before) {
    if (before[key] !== undefined && after[key] === undefined)
      writeValue(edits, key, beneath[key], PROPERTIES.get(key));
  }
}
