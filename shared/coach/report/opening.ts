import type { Turn } from '../../engine/turn';
import { bookLines, openersWith } from '../../openers/book';
import { FOUR_WIDES } from '../../openers/four-wide';

/** Fewer pieces fit some opener by chance. */
const TELLING_PIECES = 5;
const TELLING_FOUR_WIDE = 10;

export interface Opening {
  readonly name: string;
  /** The piece with which the player left the book, unless they followed it for as long as it had a move. */
  readonly leftAt?: number;
}

/** With the number of pieces that followed the book. */
export function openerOf(turns: readonly Turn[]): { name: string; count: number } | undefined {
  const books: string[][] = [];
  for (const { situation, played } of turns) {
    const openers = openersWith(situation, played);
    if (openers.length === 0) break;
    books.push(openers);
  }
  const [count, last] = [books.length, books.at(-1) ?? []];
  const name = last.find((opener) => books.every((each) => each.includes(opener))) ?? last[0];
  if (!name || count < (Object.values(FOUR_WIDES).includes(name) ? TELLING_FOUR_WIDE : TELLING_PIECES))
    return undefined;
  return { name, count };
}

export function openingOf(turns: readonly Turn[]): Opening | undefined {
  const found = openerOf(turns);
  if (!found) return undefined;
  const { name, count } = found;
  const next = turns[count]?.situation;
  return next && [...bookLines(next)].some(({ opener }) => opener === name) ? { name, leftAt: count } : { name };
}
