// Writes the edits to one node into a buffer that the addon shares; native/edits.c describes and reads it.
import { addon, type NativeScene } from './native.js';

const operation = (name: string) => addon.operations.indexOf(name);

export const Op = Object.freeze({
  END: operation('END'),
  NUMBER: operation('NUMBER'),
  STRING: operation('STRING'),
  NUMBERS: operation('NUMBERS'),
  UNSET: operation('UNSET'),
  CREATE: operation('CREATE'),
  DESTROY: operation('DESTROY'),
  INSERT: operation('INSERT'),
  JSON: operation('JSON'),
  TEXT: operation('TEXT'),
  SRC: operation('SRC'),
  FOCUSABLE: operation('FOCUSABLE'),
  DISABLED: operation('DISABLED'),
  LISTEN: operation('LISTEN'),
  FOCUS: operation('FOCUS'),
  PAUSE: operation('PAUSE'),
  PLAY: operation('PLAY'),
  CANCEL: operation('CANCEL'),
  SEEK: operation('SEEK'),
  RATE: operation('RATE'),
});

const WORD_BYTES = Float64Array.BYTES_PER_ELEMENT;
const FIRST_WORDS = 4096;
// Up to this length, copying ASCII by hand is quicker than a call to the encoder.
const SHORT_STRING = 32;
const MOST_BYTES_PER_UNIT = 3;

export class Edits {
  private words = new Float64Array(FIRST_WORDS);
  private bytes = Buffer.from(this.words.buffer);
  private length = 0;
  private lastJson = '';

  constructor(private readonly native: NativeScene) {
    native.useEditBuffer(this.words.buffer);
  }

  /** Drops whatever was not applied. */
  begin(id: number): this {
    this.words[0] = id;
    this.length = 1;
    this.lastJson = '';
    return this;
  }

  apply(): void {
    if (this.lastJson !== '') this.number(Op.JSON).string(this.lastJson);
    if (this.length === 1) return;
    this.words[this.length] = Op.END;
    this.native.apply();
  }

  /** Holds a style back until the other edits have been made. */
  endWithJson(json: string): void {
    this.lastJson = json;
  }

  number(number: number): this {
    this.reserve(1);
    this.words[this.length++] = number;
    return this;
  }

  /** An operation, and its first argument. */
  add(op: number, argument: number): this {
    this.reserve(2);
    this.words[this.length++] = op;
    this.words[this.length++] = argument;
    return this;
  }

  /** An operation, and its first two arguments. */
  addTwo(op: number, first: number, second: number): this {
    this.reserve(3);
    const { words, length } = this;
    words[length] = op;
    words[length + 1] = first;
    words[length + 2] = second;
    this.length = length + 3;
    return this;
  }

  numbers(numbers: ArrayLike<number>): this {
    this.number(numbers.length).reserve(numbers.length);
    this.words.set(numbers, this.length);
    this.length += numbers.length;
    return this;
  }

  string(text: string): this {
    this.reserve(2 + Math.floor((text.length * MOST_BYTES_PER_UNIT) / WORD_BYTES));
    const start = (this.length + 1) * WORD_BYTES;
    // A zero would end the string in C.
    const size = this.copyAscii(text, start) ? text.length : this.bytes.write(text.replaceAll('\0', '\ufffd'), start);
    this.bytes[start + size] = 0;
    this.words[this.length] = size;
    this.length += 2 + Math.floor(size / WORD_BYTES);
    return this;
  }

  private copyAscii(text: string, start: number): boolean {
    if (text.length > SHORT_STRING) return false;
    const { bytes } = this;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code === 0 || code > 0x7f) return false;
      bytes[start + i] = code;
    }
    return true;
  }

  // Always leaves a word for END.
  private reserve(count: number): void {
    if (this.length + count >= this.words.length) this.grow(2 * (this.length + count));
  }

  private grow(capacity: number): void {
    const words = new Float64Array(capacity);
    this.native.useEditBuffer(words.buffer);
    // Bytes, because a string's may spell a NaN, which a copy of numbers is free to change.
    const bytes = Buffer.from(words.buffer);
    bytes.set(this.bytes);
    this.words = words;
    this.bytes = bytes;
  }
}
