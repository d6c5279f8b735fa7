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
  TRANSITION: operation('TRANSITION'),
  TEXT: operation('TEXT'),
  SRC: operation('SRC'),
  FOCUSABLE: operation('FOCUSABLE'),
  DISABLED: operation('DISABLED'),
  LISTEN: operation('LISTEN'),
  CAPTURE: operation('CAPTURE'),
  FOCUS: operation('FOCUS'),
  PAUSE: operation('PAUSE'),
  PLAY: operation('PLAY'),
  CANCEL: operation('CANCEL'),
  SEEK: operation('SEEK'),
  RATE: operation('RATE'),
});

const WORD_BYTES = Float64Array.BYTES_PER_ELEMENT;
const WORD_SHIFT = Math.log2(WORD_BYTES);
const OP_BITS = 8;
const FIRST_WORDS = 4096;
// Up to this length, copying ASCII by hand is quicker than a call to the encoder.
const SHORT_STRING = 32;
const MOST_BYTES_PER_UNIT = 3;

export class Edits {
  // Three views of one buffer.
  private doubles = new Float64Array(FIRST_WORDS);
  private halves = new Int32Array(this.doubles.buffer);
  private bytes = new Uint8Array(this.doubles.buffer);
  private length = 0;
  private lastJson: string | null = null;

  constructor(private readonly native: NativeScene) {
    native.useEditBuffer(this.doubles.buffer);
  }

  /** Drops whatever was not applied. */
  begin(id: number): this {
    this.halves[1] = id;
    this.length = 1;
    this.lastJson = null;
    return this;
  }

  apply(): void {
    if (this.lastJson !== null) this.addString(Op.JSON, 0, this.lastJson);
    if (this.length === 1) return;
    this.halves[2 * this.length] = Op.END;
    this.native.apply();
  }

  /** Holds a style back until the other edits have been made. */
  endWithJson(json: string): void {
    this.lastJson = json;
  }

  add(op: number, first = 0, second = 0): this {
    this.open(op, first, second, 0);
    return this;
  }

  addNumber(op: number, first: number, number: number): void {
    const at = this.open(op, first, 0, 1);
    this.doubles[at] = number;
  }

  addNumbers(op: number, first: number, numbers: ArrayLike<number>): void {
    const at = this.open(op, first, numbers.length, numbers.length);
    this.doubles.set(numbers, at);
  }

  addString(op: number, first: number, text: string): void {
    const at = this.open(op, first, 0, ((text.length * MOST_BYTES_PER_UNIT) >>> WORD_SHIFT) + 1);
    const start = at * WORD_BYTES;
    const size = this.copyAscii(text, start) ? text.length : this.encode(text, start);
    this.bytes[start + size] = 0;
    this.halves[2 * at - 1] = size;
    this.length = at + (size >>> WORD_SHIFT) + 1;
  }

  // Writes an edit's head, and gives the place of the words that follow it. It always leaves one more for END.
  private open(op: number, first: number, second: number, words: number): number {
    const head = this.length;
    this.length = head + 1 + words;
    if (this.length >= this.doubles.length) this.grow(2 * this.length);
    const { halves } = this;
    halves[2 * head] = op | (first << OP_BITS);
    halves[2 * head + 1] = second;
    return head + 1;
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

  // A zero would end the string in C.
  private encode(text: string, start: number): number {
    return Buffer.from(this.bytes.buffer).write(text.replaceAll('\0', '\ufffd'), start);
  }

  private grow(capacity: number): void {
    const bytes = new Uint8Array(capacity * WORD_BYTES);
    this.native.useEditBuffer(bytes.buffer);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.doubles = new Float64Array(bytes.buffer);
    this.halves = new Int32Array(bytes.buffer);
  }
}
