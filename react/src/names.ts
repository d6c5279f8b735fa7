// Finding the number of a name, which is done for every element and every key of its style.

const SLOTS = 512;

/** A map with a cache in front, since a Map's own lookup costs more than the rest of writing a property. */
export class Names {
  private readonly numbers: Map<string, number>;
  private readonly recentNames = new Array<string>(SLOTS).fill('');
  private readonly recentNumbers = new Array<number | undefined>(SLOTS).fill(undefined);

  constructor(entries: [name: string, number: number][]) {
    this.numbers = new Map(entries);
  }

  get(name: string): number | undefined {
    const last = name.length - 1;
    const slot = (name.charCodeAt(0) * 19 + name.charCodeAt(last) + last * 61) & (SLOTS - 1);
    if (this.recentNames[slot] !== name) {
      this.recentNames[slot] = name;
      this.recentNumbers[slot] = this.numbers.get(name);
    }
    return this.recentNumbers[slot];
  }
}
