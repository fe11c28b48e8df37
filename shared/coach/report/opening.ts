import type { Turn } from '../../engine/turn';
import { bookLines } from '../../openers/book';
import { FOUR_WIDES } from '../../openers/four-wide';
import type { Graded } from './highlights';

/** Fewer pieces fit some opener by chance. */
const TELLING_PIECES = 5;
const TELLING_FOUR_WIDE = 10;

export interface Opening {
  readonly name: string;
  /** The piece with which the player left the book, unless they followed it for as long as it had a move. */
  readonly leftAt?: number;
}

export function openingOf(turns: readonly Turn[], verdicts: readonly Graded[]): Opening | undefined {
  const end = turns.findIndex((_, index) => !verdicts[index]?.book);
  const count = end < 0 ? turns.length : end;
  const last = verdicts[count - 1]?.book ?? [];
  const name = last.find((opener) => verdicts.slice(0, count).every((each) => each?.book?.includes(opener))) ?? last[0];
  if (!name || count < (Object.values(FOUR_WIDES).includes(name) ? TELLING_FOUR_WIDE : TELLING_PIECES))
    return undefined;
  const next = turns[count]?.situation;
  return next && [...bookLines(next)].some(({ opener }) => opener === name) ? { name, leftAt: count } : { name };
}
