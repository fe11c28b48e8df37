import { narrowed } from '../plain-text';
import { decode, type Page, RanOut, type Version } from './decode';
import type { FumenProblem } from './problem';
import { FumenError, MAX_FUMEN_PAGES } from './problem';

const MAX_LENGTH = 1024 * 1024;
const STARTS_TRIED = 8;
/** A line may be wrapped anywhere, also inside this. */
const START = /[vmd]\s*1\s*1\s*([05])\s*@/gi;
/** Words do not read as the start of a page for this long. */
const DATA_LENGTH = 10;
const MAIL_HOST = /^[\w-]+(\.[\w-]+){0,8}\.[a-z]/i;

/** Undoes what links, chat programs and Chinese input methods do to the text. */
function tidy(pasted: string): string {
  const unescaped = pasted
    .replace(/%(?:25)*([\da-f]{2})/gi, (_match, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&#(\d{2});/g, (_match, code: string) => String.fromCharCode(Number(code)));
  return narrowed(unescaped).replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '');
}

/** White space is either a wrapped line or the start of other words. */
function wordsAfter(rest: string): string[] {
  const run = /^[\w+/?\s]*/.exec(rest)?.[0].split('_')[0] ?? '';
  return run.replaceAll('?', '').split(/\s+/).filter(Boolean);
}

/** The data ends where a page and a word end together, and what follows makes no page. Null if some of it is missing. */
function pagesOf(version: Version, words: readonly string[], joint: string): Page[] | null {
  const data = words.join(joint);
  const wordEnds = new Set<number>();
  let length = -joint.length;
  for (const word of words) {
    length += joint.length + word.length;
    wordEnds.add(length);
  }
  const pages: Page[] = [];
  let last = { end: 0, isWhole: false };
  try {
    for (const read of decode(version, data)) {
      if (pages.push(read.page) > MAX_FUMEN_PAGES) throw new FumenError('tooManyPages');
      last = read;
    }
  } catch (error) {
    if (!(error instanceof FumenError) || error.problem !== 'damaged') throw error;
    if (error instanceof RanOut && data.length - last.end >= DATA_LENGTH) return null;
  }
  return last.isWhole && wordEnds.has(last.end) ? pages : null;
}

/** The pages of the first fumen in pasted text. Throws a `FumenError`. */
export function pagesIn(pasted: string): Page[] {
  if (pasted.length > MAX_LENGTH) throw new FumenError('tooLarge');
  const text = tidy(pasted).replace(/^[ \t]*(>[ \t]*)+/gm, '');
  const problem: FumenProblem = /(?<![a-z\d])[vmd]\d{3}@(?![\w-]+\.\w)/i.test(text) ? 'version' : 'notFumen';
  let tried = 0;
  for (const { 0: start, 1: last, index } of text.matchAll(START)) {
    const rest = text.slice(index + start.length);
    const [version, words] = [last === '0' ? '110' : '115', wordsAfter(rest)] as const;
    // A link's "+" turns into a space when it passes through a form.
    const pages = pagesOf(version, words, '') ?? pagesOf(version, words, '+');
    if (pages) return pages;
    // A mail address may begin like a fumen. A fumen that is cut is not passed over for a later one.
    if (!MAIL_HOST.test(rest)) throw new FumenError(words.length > 0 ? 'damaged' : 'empty');
    if (++tried === STARTS_TRIED) break;
  }
  throw new FumenError(problem);
}
