// A line of the analysis board as a fumen, and back. A move's page says "[grade] note" after its quiz.
import { LABELS } from '../coach/verdict';
import type { Piece } from '../engine/piece';
import { play } from '../engine/play';
import type { Layout } from '../engine/position';
import { situationFrom } from '../engine/situation';
import { layoutAfterTurn, type StoredMove, type StoredTree } from '../modes/stored-tree';
import type { Ruleset } from '../rules/ruleset';
import type { Work } from '../work';
import { paintedPiece, placementIn, settled } from './game';
import { type Fumen, type FumenPage, MAX_PIECES_AHEAD, type PageContent } from './index';

type Said = Pick<StoredMove, 'note' | 'grade'>;

const GRADED = new RegExp(`^\\[(${LABELS.join('|')}|)\\] ?`);

function remarkOf({ note = '', grade }: Said): string {
  // Empty brackets keep a note from being taken for a grade, or for a quiz.
  return grade || GRADED.test(note) || note.startsWith('#Q=') ? `[${grade ?? ''}]${note && ` ${note}`}` : note;
}

function saidIn(remark: string): Said {
  return { grade: GRADED.exec(remark)?.[1] || undefined, note: remark.replace(GRADED, '') || undefined };
}

/** A piece is shown on the board that it was played on. The start, an edit and the end have pages of their own where they need them. */
export function pagesOfLine(line: readonly Omit<StoredMove, 'parent'>[]): PageContent[] {
  return line.flatMap((move, index): PageContent[] => {
    const [before, next] = [line[index - 1]?.layout, line[index + 1]];
    const remark = remarkOf(move);
    if (move.played && before)
      return [{ ...before, piece: move.played.piece, remark }, ...(next?.played ? [] : [move.layout])];
    return remark || !next?.played ? [{ ...move.layout, remark }] : [];
  });
}

/** A board, and the piece that leads on from it. */
interface Frame {
  layout: Layout;
  readonly isQuiz: boolean;
  /** Of the board itself, and of its piece. */
  said: Said;
  move?: { readonly piece: Piece; readonly said: Said };
}

const isSameBoard = (a: Layout, b: Layout): boolean => a.board.join() === b.board.join();

function framesOf(pages: readonly FumenPage[]): Frame[] {
  const frames: Frame[] = [];
  const locksAny = pages.some(({ piece, locks }) => piece && locks);
  for (const { layout: drawn, piece, locks, remark, isQuiz } of pages) {
    const [last, said, layout] = [frames.at(-1), saidIn(remark), { ...drawn, board: settled(drawn.board) }];
    const painted = last && !locksAny ? paintedPiece(last.layout.board, drawn.board) : undefined;
    const move = piece && locks ? { piece, said } : undefined;
    const isRepeated =
      last && !last.move && isSameBoard(last.layout, layout) && (!isQuiz || last.layout.queue === layout.queue);
    if (last && painted) last.move = { piece: painted, said };
    if (isRepeated && (move || !remark)) Object.assign(last, { layout, move });
    else frames.push({ layout, isQuiz, said: move || painted ? {} : said, move });
  }
  return frames;
}

/** Each page shows only the pieces in view, and the later pages tell what came after those. */
function lengthenQueues(frames: readonly Frame[]): void {
  let ahead = '';
  for (const frame of frames.toReversed()) {
    const { layout, move, isQuiz } = frame;
    const rest = layout.queue.slice(!move ? 0 : move.piece.kind === layout.queue[0] || layout.hold ? 1 : 2);
    const more = ahead.startsWith(rest) ? ahead.slice(rest.length) : '';
    const queue = isQuiz ? layout.queue + more : (move?.piece.kind ?? '') + ahead;
    ahead = queue.slice(0, Math.max(MAX_PIECES_AHEAD, layout.queue.length));
    frame.layout = { ...layout, queue: ahead };
  }
}

/** The pages as a main line. One that does not follow from the page before by a piece is an edit. Throws a `FumenError`. */
export function* treeOfFumen(fumen: Fumen, rules: Ruleset): Work<StoredTree> {
  const frames = framesOf(Array.from({ length: fumen.count }, (_, index) => fumen.page(index)));
  lengthenQueues(frames);
  const moves: StoredMove[] = [];
  const append = (move: Omit<StoredMove, 'parent'>): number => moves.push({ ...move, parent: moves.length - 1 });
  /** How the next board is arrived at. */
  let arrival: Omit<StoredMove, 'parent'> | undefined;
  for (const [index, { layout: drawn, said, move }] of frames.entries()) {
    const { combo, backToBack, chain } = arrival?.layout ?? drawn;
    const layout = { ...drawn, combo, backToBack, chain };
    if (arrival) append({ ...arrival, layout });
    if (!arrival || said.note || said.grade) append({ layout, ...said });
    const situation = situationFrom(rules, 'attack', layout);
    const played = move && placementIn(situation, move.piece);
    arrival = move && { layout, ...move.said };
    if (arrival && typeof played === 'object') {
      const { combo, backToBack, chain } = play(situation, played).after;
      const isLast = index === frames.length - 1;
      arrival = {
        ...arrival,
        played,
        layout: isLast ? layoutAfterTurn({ situation, played }) : { ...layout, combo, backToBack, chain },
      };
    }
    yield index / frames.length;
  }
  if (arrival) append(arrival);
  return { moves, at: 0, goal: fumen.heading?.goal };
}

/** Whether it holds notes or grades as `pagesOfLine` writes them. Throws a `FumenError`. */
export function isAnnotated(fumen: Fumen): boolean {
  return Array.from({ length: fumen.count }, (_, index) => fumen.page(index)).some(
    ({ isQuiz, remark }) => isQuiz && remark !== '',
  );
}
