import type { Barrage } from '../engine/barrage';
import { formatBoard } from '../engine/board';
import { fits } from '../engine/piece';
import type { Position } from '../engine/position';
import { layoutOf } from '../engine/position';
import type { Goal, Situation } from '../engine/situation';
import { situationFrom } from '../engine/situation';
import { keysIn, Stats } from '../engine/stats';
import { barrageOf, type Turn } from '../engine/turn';
import type { Ruleset } from '../rules/ruleset';
import { KINDS, type Kind } from '../rules/ruleset';
import type { Work } from '../work';
import { PIECES_BEYOND, type Rerun, type Side } from './match';

const MS_A_STEP = 5000;

export interface Reproduction {
  readonly turns: Turn[];
  /** In a match. */
  readonly barrage?: Barrage;
  readonly cancelled: number;
  /** As the round ended. */
  readonly position: Position;
  /** How it differs from the file's own totals. Such a round is neither shown nor graded. */
  readonly discrepancy: string | null;
}

/** A rerun's situation, with the real pieces to come, up to the end of a bag. */
export function situationOfRerun(position: Position, rules: Ruleset, goal: Goal): Situation {
  const layout = layoutOf(position);
  const { drawn, source } = position;
  const later = (source as Kind[]).slice(drawn, Math.floor((drawn + PIECES_BEYOND) / KINDS.length) * KINDS.length);
  return situationFrom(rules, goal, { ...layout, queue: layout.queue + later.join(''), drawn: 0 });
}

/** A crossing is known only when the rival's attack arrives, but it counts from the piece that made it. */
function withCrossings(turns: readonly Turn[], crossed: ReadonlyMap<number, number>): Turn[] {
  let rows = 0;
  return turns.map((turn, index) => {
    const { phase } = turn.situation;
    rows += crossed.get(index - 1) ?? 0;
    return phase && rows > 0
      ? { ...turn, situation: { ...turn.situation, phase: { ...phase, spent: phase.spent + rows } } }
      : turn;
  });
}

export function* reproduce(side: Side, goal: Goal): Work<Reproduction> {
  const turns: Turn[] = [];
  const stats = new Stats();
  let start: { situation: Situation; beganAt: number };
  const rerun: Rerun = side.start((event) => {
    const { position, hands } = rerun;
    const now = Math.ceil(rerun.time);
    const linesLeft = goal === 'sprint' && side.lineGoal ? side.lineGoal - position.lines : undefined;
    const resting = position.piece !== null && !fits(position.rules, position.board, position.piece, 0, -1);
    stats.observe(event, { position, resting }, now);
    if (event.type === 'spawned') {
      start = { situation: { ...situationOfRerun(position, side.rules, goal), hands, linesLeft }, beganAt: now };
    } else if (event.type === 'garbageRose' && position.piece) {
      // Jstris adds its rows under a piece that is already in play.
      start.situation = { ...start.situation, board: formatBoard(position.rules, position.board) };
    } else if (event.type === 'locking') {
      const time = { beganAt: start.beganAt, lockedAt: now };
      turns.push({
        situation: start.situation,
        played: { piece: event.piece, spin: position.spin },
        time,
        ...keysIn(stats),
      });
    }
  });
  for (let time = 0; time < side.ms; time += MS_A_STEP) {
    rerun.playTo(time);
    yield;
  }
  rerun.playTo(Infinity);
  const { position, inbox } = rerun;
  const found = { turns, position, cancelled: inbox?.cancelled ?? 0, discrepancy: rerun.discrepancy() };
  if (!inbox || !position.phase) return found;
  return { ...found, turns: withCrossings(turns, inbox.crossed), barrage: barrageOf(turns, inbox.attacks, side.ms) };
}
