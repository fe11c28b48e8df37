import { decoder, type Page } from 'tetris-fumen';
import { Buffer } from 'tetris-fumen/lib/buffer.js';
import { FumenError, MAX_FUMEN_PAGES } from './problem';

/** The decoder reads three digits at once only for a page's piece. */
const DIGITS_OF_A_PAGE = 3;

interface Reader {
  values: number[];
  pages?: number;
}

// tetris-fumen takes each digit off the front of an array, which is quadratic: minutes for a long paste.
// This reader pops them off the reversed array instead, and counts pages. The version is pinned for it.
Buffer.prototype.poll = function (this: Reader, digits: number): number {
  if (this.pages === undefined) this.values.reverse();
  this.pages = (this.pages ?? 0) + (digits === DIGITS_OF_A_PAGE ? 1 : 0);
  if (this.pages > MAX_FUMEN_PAGES) throw new FumenError('tooManyPages');
  if (this.values.length < digits) throw new RangeError('out of digits');
  return this.values.splice(-digits).reduce((value, digit) => value * 64 + digit);
};

/** Undefined if the data is not a whole fumen. */
export function decodePages(data: string): Page[] | undefined {
  try {
    return decoder.decode(data);
  } catch (error) {
    if (error instanceof FumenError) throw error;
    return undefined;
  }
}
