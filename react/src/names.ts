// Finding the number of a name, which is done for every element and every key of its style.

const LENGTH_BITS = 5;
const SLOTS = 16 << LENGTH_BITS;

/** A map with a cache in front, since a Map's own lookup costs more than the rest of writing a property. */
export class Names {
  private readonly numbers: Map<string, number>;
  private readonly recentNames = new Array<string>(SLOTS).fill('');
  private readonly recentNumbers = new Array<number | undefined>(SLOTS).fill(undefined);

  constructor(entries: [name: string, number: number][]) {
    this.numbers = new Map(entries);
  }

  /** `position` is the name's among the keys of its object. With its length, that nearly always tells which it is. */
  get(name: string, position = 0): number | undefined {
    const slot = ((position << LENGTH_BITS) + name.length) & (SLOTS - 1);
    return this.recentNames[slot] === name ? this.recentNumbers[slot] : this.lookUp(name, slot);
  }

  private lookUp(name: string, slot: number): number | undefined {
    this.recentNames[slot] = name;
    return (this.recentNumbers[slot] = this.numbers.get(name));
  }
}
