import { narrowed } from '../plain-text';
import { decode, type Page, type Version } from './decode';
import { FumenError, MAX_FUMEN_PAGES } from './problem';

const MAX_LENGTH = 1024 * 1024;
const MAX_JOINS = 8;

/** Undoes what links, chat programs and Chinese input methods do to the text. */
function tidy(pasted: string): string {
  const unescaped = pasted
    .replace(/%(?:25)*([\da-f]{2})/gi, (_match, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&#(\d{2});/g, (_match, code: string) => String.fromCharCode(Number(code)));
  return narrowed(unescaped).replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '');
}

/** What the data may be, longest first: white space is either a wrapped line or the start of other words. */
function candidates(rest: string): string[] {
  const run = /^[\w+/?\s]*/.exec(rest.replace(/^[ \t]*>+/gm, ''))?.[0].split('_')[0] ?? '';
  const words = run.replaceAll('?', '').split(/\s+/).filter(Boolean);
  if (words.length === 0) throw new FumenError('empty');
  const counts = new Set([...Array.from({ length: MAX_JOINS + 1 }, (_, fewer) => words.length - fewer), 1]);
  const joined = [...counts].filter((count) => count > 0).map((count) => words.slice(0, count).join(''));
  // A link's "+" turns into a space when it passes through a form.
  return [...joined, words.join('+')];
}

/** The pages of the first fumen in pasted text. Throws a `FumenError`. */
export function pagesIn(pasted: string): Page[] {
  if (pasted.length > MAX_LENGTH) throw new FumenError('tooLarge');
  const text = tidy(pasted);
  const start = /[vmd](\d{3})@/i.exec(text);
  if (!start) throw new FumenError('notFumen');
  if (start[1] !== '110' && start[1] !== '115') throw new FumenError('version');
  let pagesRead = 0;
  for (const data of candidates(text.slice(start.index + start[0].length))) {
    try {
      return decode(start[1] satisfies Version, data, () => pagesRead++);
    } catch (error) {
      if (!(error instanceof FumenError) || error.problem !== 'damaged') throw error;
      if (pagesRead > MAX_FUMEN_PAGES) break;
    }
  }
  throw new FumenError('damaged');
}
