// Whether two sets of games differ by more than chance would make them.
import { randomAt, STREAMS } from '../../engine/random';
import { sumOf } from '../../sum';

/** One game's or round's part in a rate, such as its pieces and its seconds. */
export type Share = readonly [amount: number, per: number];

const SHUFFLES = 1000;
/** A page asks a handful of questions, so each gets one chance in a hundred of a false answer. */
const MOST_AS_LARGE = 10;

export const rateOf = (shares: readonly Share[]): number =>
  sumOf(shares, ([amount]) => amount) / (sumOf(shares, ([, per]) => per) || 1);

/**
 * 1 if the first rate is higher beyond the noise, -1 if it is lower, and otherwise 0.
 * The noise is what the same games give when they are dealt into the two sets at random.
 */
export function difference(first: readonly Share[], second: readonly Share[]): -1 | 0 | 1 {
  const gap = rateOf(first) - rateOf(second);
  if (first.length === 0 || second.length === 0 || gap === 0) return 0;
  const all = [...first, ...second];
  let asLarge = 0;
  for (let shuffle = 0; shuffle < SHUFFLES && asLarge < MOST_AS_LARGE; shuffle++) {
    for (let place = 0; place < first.length; place++) {
      const other = place + randomAt(shuffle, STREAMS.training, place, all.length - place);
      [all[place], all[other]] = [all[other] as Share, all[place] as Share];
    }
    const dealt = rateOf(all.slice(0, first.length)) - rateOf(all.slice(first.length));
    // The same split, summed in another order, must count as a tie.
    if (Math.abs(dealt) >= Math.abs(gap) * (1 - 1e-9)) asLarge++;
  }
  return asLarge < MOST_AS_LARGE ? (Math.sign(gap) as -1 | 1) : 0;
}
