import { routeFinder } from '../bot/path';
import { formatBoard, fullRows, parseBoard, removeRows } from '../engine/board';
import type { Placement } from '../engine/piece';
import { cellsOf, fits, type Piece } from '../engine/piece';
import { play } from '../engine/play';
import type { Layout } from '../engine/position';
import type { Streaks } from '../engine/scoring';
import type { Situation } from '../engine/situation';
import { positionOf, situationFrom } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { modern } from '../rules/modern';
import { KINDS, type Kind, type Point, SPINS } from '../rules/ruleset';
import type { Fumen, FumenPage } from './index';
import { orFumenProblem, type PageProblem } from './problem';

export interface PageFault {
  /** Counted from 1. */
  readonly page: number;
  readonly problem: PageProblem;
}

/** A piece that a page locks, or that it has painted on the field of the page before. */
interface Drop {
  readonly page: number;
  readonly piece: Piece;
  readonly board: string[];
  readonly quiz: Layout | null;
}

export function settled(rows: readonly string[]): string[] {
  const board = parseBoard(modern, rows);
  removeRows(modern, board, fullRows(modern, board));
  return formatBoard(modern, board);
}

function cellsIn(rows: readonly string[]): Point[] {
  return rows
    .toReversed()
    .flatMap((row, y) => [...row].flatMap((letter, x): Point[] => (letter === '.' ? [] : [[x, y]])));
}

/** The piece by which `after` differs from `before`, if it is one. */
export function paintedPiece(before: readonly string[], after: readonly string[]): Piece | undefined {
  const added = cellsIn(after).filter(([x, y]) => (before.at(-1 - y)?.[x] ?? '.') === '.');
  const [[x, y] = [0, 0]] = added;
  if (cellsIn(before).length + 4 !== cellsIn(after).length) return undefined;
  return KINDS.flatMap((kind) => [0, 1, 2, 3].map((rotation) => ({ kind, rotation, x: 0, y: 0 })))
    .map((piece) => {
      const [[fromX, fromY] = [0, 0]] = cellsOf(modern, piece);
      return { ...piece, x: x - fromX, y: y - fromY };
    })
    .find((piece) => cellsOf(modern, piece).join() === added.join());
}

function dropsIn(pages: readonly FumenPage[]): Drop[] | PageFault {
  const drops = pages.flatMap(({ piece, locks, layout, isQuiz }, index) =>
    piece && locks ? [{ page: index + 1, piece, board: layout.board, quiz: isQuiz ? layout : null }] : [],
  );
  if (drops.length > 0) return drops;
  for (const [index, { layout }] of pages.entries()) {
    const board = settled(pages[index - 1]?.layout.board ?? []);
    const piece = paintedPiece(board, layout.board);
    if (piece) drops.push({ page: index + 1, piece, board, quiz: null });
    else if (index > 0 && board.join() !== settled(layout.board).join())
      return { page: index + 1, problem: 'notOnePiece' };
  }
  return drops.length > 0 ? drops : { page: 1, problem: 'noPiece' };
}

/** A T that could have spun into a clear is taken to have done so. */
export function placementIn(situation: Situation, piece: Piece): Placement | PageProblem {
  const { rules, board, queue, hold } = situation;
  const cells = parseBoard(rules, board);
  if (!fits(rules, cells, piece)) return 'overlaps';
  if (fits(rules, cells, piece, 0, -1)) return 'floats';
  if (piece.kind !== queue[0] && piece.kind !== (hold ?? queue[1])) return 'notInQueue';
  const routeTo = routeFinder(positionOf(situation));
  const clears = play(situation, { piece, spin: 'none' }).lock.lines > 0;
  const spin = (clears && piece.kind === 'T' ? SPINS.toReversed() : SPINS).find((each) =>
    routeTo({ piece, spin: each }),
  );
  return spin ? { piece, spin } : 'unreachable';
}

/** The pieces of a fumen as a game. Without a quiz they came in the order in which they lock. */
export function gameOf(fumen: Fumen): Turn[] | PageFault {
  const pages: FumenPage[] = [];
  for (let index = 0; index < fumen.count; index++) {
    const page = orFumenProblem(() => fumen.page(index));
    if (typeof page === 'string') return { page: index + 1, problem: 'damaged' };
    pages.push(page);
  }
  const drops = dropsIn(pages);
  if ('problem' in drops) return drops;

  const { rules = modern, goal = 'attack' } = fumen.heading ?? {};
  const turns: Turn[] = [];
  let streaks: Streaks = { combo: 0, backToBack: false, chain: 0 };
  for (const [index, { page, piece, board, quiz }] of drops.entries()) {
    const queue =
      quiz?.queue ||
      drops
        .slice(index, index + 1 + modern.previews)
        .map((drop): Kind => drop.piece.kind)
        .join('');
    const situation = situationFrom(rules, goal, { ...streaks, board, queue, hold: quiz?.hold ?? null, drawn: 0 });
    const played = placementIn(situation, piece);
    if (typeof played === 'string') return { page, problem: played };
    streaks = play(situation, played).after;
    turns.push({ situation, played });
  }
  return turns;
}
