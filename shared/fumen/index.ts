import { encoder, Field, type Page } from 'tetris-fumen';
import { EMPTY_LAYOUT, type Layout } from '../engine/position';
import { MAX_QUEUE_LENGTH } from '../modes/setup';
import { isKind } from '../rules/ruleset';
import { decodeFirst } from './decode';
import { FUMEN_ROWS, FumenError } from './problem';

const MAX_FUMEN_LENGTH = 1024 * 1024;

export interface FumenPage {
  readonly layout: Layout;
  readonly comment: string;
}

/** Undoes what links, chat programs and Chinese input methods do to the text. */
function tidy(pasted: string): string {
  return pasted
    .replace(/%(?:25)*([\da-f]{2})/gi, (_match, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&#(\d{2});/g, (_match, code: string) => String.fromCharCode(Number(code)))
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '');
}

const MAX_JOINS = 8;

/** What the data may be, longest first: white space is either a wrapped line or the start of other words. */
function candidates(text: string): string[] {
  const start = /[vmd](\d{3})@/i.exec(text);
  if (!start) throw new FumenError('notFumen');
  if (start[1] !== '110' && start[1] !== '115') throw new FumenError('version');
  const rest = text.slice(start.index + start[0].length).replace(/^[ \t]*>+/gm, '');
  const run = /^[\w+/?\s]*/.exec(rest)?.[0].split('_')[0] ?? '';
  const words = run.replaceAll('?', '').split(/\s+/).filter(Boolean);
  if (words.length === 0) throw new FumenError('empty');
  const counts = new Set([
    words.length,
    ...Array.from({ length: MAX_JOINS }, (_, index) => words.length - 1 - index),
    1,
  ]);
  const joined = [...counts].filter((count) => count > 0).map((count) => words.slice(0, count).join(''));
  // A link's "+" turns into a space when it passes through a form.
  return [...joined, words.join('+')].map((data) => `v${start[1]}@${data}`);
}

function boardOf({ field }: Page): string[] {
  try {
    return field
      .str({ reduced: true, garbage: false, separator: '\n' })
      .replaceAll('_', '.')
      .split('\n')
      .filter(Boolean);
  } catch {
    throw new FumenError('damaged');
  }
}

function pageOf(page: Page, later: readonly Page[]): FumenPage {
  const board = boardOf(page);
  const quiz = /^#Q=\[(\w?)\]\((\w?)\)([IJLOSTZ]*)/i.exec(page.comment.replace(/\s/g, ''));
  const hold = quiz?.[1]?.toUpperCase();
  // Without a quiz, the pieces that the pages go on to place are the queue.
  const letters = quiz ? [...`${quiz[2]}${quiz[3]}`.toUpperCase()] : later.map(({ operation }) => operation?.type);
  const queue = letters.filter(isKind).join('').slice(0, MAX_QUEUE_LENGTH);
  return {
    layout: { ...EMPTY_LAYOUT, board, queue, hold: isKind(hold) ? hold : null },
    comment: quiz ? '' : page.comment,
  };
}

const PAGES_FOR_QUEUE = 100;

export interface Fumen {
  readonly count: number;
  /** Throws a `FumenError` if that page is damaged. */
  page(index: number): FumenPage;
}

/** Finds and reads the fumen in pasted text. Throws a `FumenError`. */
export function readFumen(pasted: string): Fumen {
  if (pasted.length > MAX_FUMEN_LENGTH) throw new FumenError('tooLarge');
  const pages = decodeFirst(candidates(tidy(pasted)));
  return {
    count: pages.length,
    page: (index) => pageOf(pages[index] as Page, pages.slice(index, index + PAGES_FOR_QUEUE)),
  };
}

/** One page, with the hold and the queue as a quiz comment. Throws a `FumenError`. */
export function writeFumen({ board, queue, hold }: Layout): string {
  if (board.length > FUMEN_ROWS) throw new FumenError('tooTall');
  const field = Field.create(board.join('').replaceAll('.', '_'));
  return encoder.encode([{ field, comment: `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}` }]);
}
