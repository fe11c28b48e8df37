import { narrowed } from '../plain-text';
import { decode, type Page, type Version } from './decode';
import type { FumenProblem } from './problem';
import { FumenError, MAX_FUMEN_PAGES, orFumenProblem } from './problem';

const MAX_LENGTH = 1024 * 1024;
const STARTS_TRIED = 8;
/** A line may be wrapped anywhere, also inside this. */
const START = /[vmd]\s*1\s*1\s*([05])\s*@/gi;
/** No word of a sentence is this long. */
const DATA_LENGTH = 24;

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
  const following = new Map<number, string>();
  let length = -joint.length;
  for (const [index, word] of words.entries()) {
    length += joint.length + word.length;
    following.set(length, words[index + 1] ?? '');
  }
  const pages: Page[] = [];
  let mayEnd = false;
  const problem = orFumenProblem(() => {
    for (const { page, end, isWhole } of decode(version, words.join(joint))) {
      if (pages.push(page) > MAX_FUMEN_PAGES) throw new FumenError('tooManyPages');
      const next = following.get(end);
      mayEnd = isWhole && next !== undefined && next.length < DATA_LENGTH && !next.startsWith('vh');
    }
    return pages;
  });
  if (problem === 'tooManyPages') throw new FumenError(problem);
  return mayEnd ? pages : null;
}

/** The pages of the first fumen in pasted text. Throws a `FumenError`. */
export function pagesIn(pasted: string): Page[] {
  if (pasted.length > MAX_LENGTH) throw new FumenError('tooLarge');
  const text = tidy(pasted).replace(/^[ \t]*(>[ \t]*)+/gm, '');
  let problem: FumenProblem = /(?<![a-z\d])[vmd]\d{3}@(?![\w-]+\.[a-z])/i.test(text) ? 'version' : 'notFumen';
  let tried = 0;
  for (const { 0: start, 1: last, index } of text.matchAll(START)) {
    const rest = text.slice(index + start.length);
    const [version, words] = [last === '0' ? '110' : '115', wordsAfter(rest)] as const;
    // A link's "+" turns into a space when it passes through a form.
    const pages = pagesOf(version, words, '') ?? pagesOf(version, words, '+');
    if (pages) return pages;
    // A mail address may begin like a fumen. A fumen that is cut is not passed over for a later one.
    if (!/^[\w-]+\.[a-z]/i.test(rest)) throw new FumenError(words.length > 0 ? 'damaged' : 'empty');
    if (++tried === STARTS_TRIED) break;
    problem = 'notFumen';
  }
  throw new FumenError(problem);
}
