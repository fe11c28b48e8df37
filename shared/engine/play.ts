import type { Kind } from '../rules/ruleset';
import { locksOut, settle } from './actions';
import { type Barrage, lockTimeIn, meetBarrage } from './barrage';
import { formatBoard, parseBoard } from './board';
import type { Lock } from './events';
import { exchangeGarbage, garbageOf, rowsIn } from './garbage';
import type { Placement } from './piece';
import { dropped, fits, shifted, spawned } from './piece';
import type { Situation } from './situation';
import { withPieceInPlay } from './situation';

/** One piece of a line of play. */
export interface Step {
  readonly before: Situation;
  readonly placement: Placement;
  readonly lock: Lock;
  /** The garbage rows that then rose. Without the rival's real attacks they are sealed, since the player could not know their holes. */
  readonly rose: number;
  /** No new piece has come into view. */
  readonly after: Situation;
  readonly topsOut: boolean;
}

/** The one way to move a situation on by a piece. It changes nothing. */
export function play(before: Situation, placement: Placement, barrage?: Barrage): Step {
  const { rules, queue: seen, hold: held, combo, backToBack, chain, incoming, phase } = withPieceInPlay(before);
  const swaps = rules.hold && placement.piece.kind !== seen[0];
  const queue = seen.slice(swaps && !held ? 2 : 1);
  const well = {
    rules,
    board: parseBoard(rules, before.board),
    combo,
    backToBack,
    chain,
    garbage: garbageOf(incoming),
    phase: phase && barrage ? { ...phase, ms: lockTimeIn(barrage, phase) } : phase,
  };
  const lock = settle(well, placement);
  const { rose, overflows } = barrage ? meetBarrage(well, lock, barrage) : exchangeGarbage(well, lock);
  // The other pieces mostly share the spawn cells of a T, so it stands for one that is not in view.
  const isBlocked = !spawned(rules, well.board, (queue[0] ?? 'T') as Kind, lock.lines > 0);
  const after: Situation = {
    ...before,
    board: formatBoard(rules, well.board),
    queue,
    hold: swaps ? (seen[0] as Kind) : held,
    canHold: rules.hold,
    combo: well.combo,
    backToBack: well.backToBack,
    chain: well.chain,
    incoming: rowsIn(well.garbage),
    phase: well.phase,
    moved: undefined,
    unseen: undefined,
    linesLeft: before.linesLeft && Math.max(0, before.linesLeft - lock.lines),
  };
  return { before, placement, lock, rose, after, topsOut: overflows || isBlocked || locksOut(rules, placement.piece) };
}

/** Up to a top-out. */
export function playLine(situation: Situation, line: readonly Placement[]): Step[] {
  const steps: Step[] = [];
  for (const placement of line) {
    const last = steps.at(-1);
    if (last?.topsOut) break;
    steps.push(play(last?.after ?? situation, placement));
  }
  return steps;
}

/**
 * A line that was planned from what the player could see, under the attacks that really came.
 * Each piece keeps its place on the stack, however many rows have risen. It ends where a hole has changed that stack.
 */
export function playLineUnder(barrage: Barrage | undefined, situation: Situation, line: readonly Placement[]): Step[] {
  const planned = playLine(situation, line);
  if (!barrage) return planned;
  const steps: Step[] = [];
  let lift = 0;
  for (const { placement, rose } of planned) {
    const before = steps.at(-1)?.after ?? situation;
    const [board, piece] = [parseBoard(before.rules, before.board), shifted(placement.piece, 0, lift)];
    if (steps.at(-1)?.topsOut || !fits(before.rules, board, piece)) break;
    const landed = dropped(before.rules, board, piece);
    const step = play(before, { piece: landed, spin: landed.y === piece.y ? placement.spin : 'none' }, barrage);
    steps.push(step);
    lift += step.rose - rose;
  }
  return steps;
}
