import { decoder, type Page } from 'tetris-fumen';
import { Buffer } from 'tetris-fumen/lib/buffer.js';
import { FumenError, MAX_FUMEN_PAGES } from './problem';

/** The decoder reads three digits at once only for a page's piece. */
const DIGITS_OF_A_PAGE = 3;

interface Reader {
  values: number[];
  isReversed?: boolean;
}

let pagesRead = 0;

// tetris-fumen takes each digit off the front of an array, which is quadratic: minutes for a long paste.
// This reader pops them off the reversed array instead, and counts pages. The version is pinned for it.
Buffer.prototype.poll = function (this: Reader, digits: number): number {
  if (!this.isReversed) this.values.reverse();
  this.isReversed = true;
  if (digits === DIGITS_OF_A_PAGE && ++pagesRead > MAX_FUMEN_PAGES) throw new FumenError('tooManyPages');
  if (this.values.length < digits) throw new RangeError('out of digits');
  return this.values.splice(-digits).reduce((value, digit) => value * 64 + digit);
};

/** The pages of the first candidate that is a whole fumen. Throws a `FumenError`. */
export function decodeFirst(candidates: readonly string[]): Page[] {
  let pagesInVain = 0;
  for (const data of candidates) {
    pagesRead = 0;
    try {
      return decoder.decode(data);
    } catch (error) {
      if (error instanceof FumenError) throw error;
      pagesInVain += pagesRead;
      if (pagesInVain > MAX_FUMEN_PAGES) break;
    }
  }
  throw new FumenError('damaged');
}
