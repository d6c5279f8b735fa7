// Whether two contenders drew the same thing.
import { native, run } from './contenders.js';

interface Comparison {
  /** The mean distance of a tile from the reference's, out of 255. */
  error: number;
  /** The most that any of the other pictures has. */
  othersError: number;
  strayTiles: number;
}

const MOST_STRAY_TILES = 3;
/** Those that every peer passes alone; and tighter ones, for when other peers show how much difference is fair. */
const ALONE = { slack: 40, mostError: () => 2 };
const AMONG_PEERS = { slack: 12, mostError: (othersError: number) => 1.5 * othersError + 0.3 };
const ENOUGH_OTHERS = 3;

/** What is wrong with the picture, if anything. `leeway` multiplies the mean error that is allowed. */
export function faultOfPicture(
  picture: string,
  reference: string,
  others: string[],
  leeway: number,
): string | undefined {
  const { slack, mostError } = others.length >= ENOUGH_OTHERS ? AMONG_PEERS : ALONE;
  const output = run([native('compare'), String(slack), picture, reference, ...others]);
  const { error, othersError, strayTiles } = JSON.parse(output) as Comparison;
  if (strayTiles <= MOST_STRAY_TILES && error <= leeway * mostError(othersError)) return undefined;
  return `a different picture: ${strayTiles} stray tiles, and a mean error of ${error}`;
}
