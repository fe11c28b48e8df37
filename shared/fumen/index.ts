import { encoder, Field } from 'tetris-fumen';
import { SEALED_LETTER } from '../engine/board';
import { centreOf } from '../engine/centres';
import { cellsOf, type Piece } from '../engine/piece';
import { EMPTY_LAYOUT, type Layout } from '../engine/position';
import { MAX_QUEUE_LENGTH } from '../modes/setup';
import { modern } from '../rules/modern';
import { boardOf, type Page } from './decode';
import { type Heading, splitHeading, withHeading } from './heading';
import { pagesIn } from './paste';
import { FUMEN_ROWS, FumenError, MAX_FUMEN_PAGES } from './problem';
import { type Caption, captionsOf, quizComment } from './quiz';

export const MAX_PIECES_AHEAD = 100;
const MAX_COMMENT_LENGTH = 4095;

export interface FumenPage {
  readonly layout: Layout;
  readonly comment: string;
  /** What this page itself says, beside any quiz. Empty if it only keeps a plain comment of the one before. */
  readonly remark: string;
  /** The piece that the page shows on its field. */
  readonly piece: Piece | null;
  /** False if the page only shows that piece on its way. */
  readonly locks: boolean;
  /** Whether the hold and the queue come from a quiz comment. */
  readonly isQuiz: boolean;
}

export interface Fumen {
  readonly count: number;
  /** The rules that it names, if this game wrote it. */
  readonly heading?: Heading;
  /** Throws a `FumenError` if that page is damaged. */
  page(index: number): FumenPage;
}

/** Without a quiz, the pieces that the pages go on to lock are the queue. */
function queueFrom(pages: readonly Page[], first: number): string {
  let queue = '';
  for (let index = first; index < pages.length && queue.length < MAX_PIECES_AHEAD; index++) {
    const { piece, locks } = pages[index] as Page;
    if (piece && locks) queue += piece.kind;
  }
  return queue;
}

/** Finds and reads the fumen in pasted text. Throws a `FumenError`. */
export function readFumen(pasted: string): Fumen {
  const pages = pagesIn(pasted);
  const captions = captionsOf(pages);
  const remarkAt = (index: number): { heading?: Heading; remark: string } => {
    const { quiz, comment } = captions[index] ?? { quiz: null, comment: '' };
    if (!quiz) return { remark: pages[index]?.comment === null ? '' : comment };
    // The writer leaves out a comment that follows from the last, so a quiz's remark holds until another is given.
    const remark = quiz.sequel.startsWith('#Q=') ? '' : quiz.sequel;
    return index === 0 ? splitHeading(remark) : { remark };
  };
  return {
    count: pages.length,
    heading: remarkAt(0).heading,
    page(index): FumenPage {
      const page = pages[index] as Page;
      const { quiz, comment } = captions[index] as Caption;
      const queue = quiz ? quiz.queue.slice(0, MAX_QUEUE_LENGTH) : queueFrom(pages, index);
      const layout = { ...EMPTY_LAYOUT, board: boardOf(page), queue, hold: quiz?.hold ?? null };
      const { remark } = remarkAt(index);
      return { layout, comment, remark, piece: page.piece, locks: page.locks, isQuiz: quiz !== null };
    },
  };
}

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

export interface PageContent extends Pick<Layout, 'board' | 'queue' | 'hold'> {
  /** The piece that locks on it. */
  readonly piece?: Piece;
  readonly remark?: string;
}

/** A page for each diagram, with the hold and the queue as a quiz comment. Throws a `FumenError`. */
export function writePages(diagrams: readonly PageContent[], heading?: Heading): string {
  if (diagrams.length > MAX_FUMEN_PAGES) throw new FumenError('tooManyPages');
  const pages = diagrams.map(({ board, queue, hold, piece, remark }, index) => {
    const top = Math.max(board.length - 1, ...(piece ? cellsOf(modern, piece) : []).map(([, y]) => y));
    if (top >= FUMEN_ROWS) throw new FumenError('tooTall');
    const [x, y] = piece ? centreOf(piece) : [0, 0];
    const comment = quizComment(hold, queue, heading && index === 0 ? withHeading(heading, remark) : remark);
    if (escape(comment).length > MAX_COMMENT_LENGTH) throw new FumenError('longComment');
    return {
      field: Field.create(board.join('').replaceAll('.', '_').replaceAll(SEALED_LETTER, 'X')),
      comment,
      // Without it the writer does not play its quiz on, and leaves out a comment that only seems to follow.
      flags: { lock: true },
      operation: piece && { type: piece.kind, rotation: ROTATIONS[piece.rotation] ?? 'spawn', x, y },
    };
  });
  return encoder.encode(pages);
}

export function writeFumen({ board, queue, hold }: Layout): string {
  return writePages([{ board, queue, hold }]);
}
