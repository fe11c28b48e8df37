// The one door to the coach, for the game and for scripts.
import { placementKey } from '../bot/path';
import type { Placement } from '../engine/piece';
import { play } from '../engine/play';
import type { Situation, Skills } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { openersWith } from '../openers/book';
import { finish } from '../work';
import { knownLine, suited } from './advice';
import { type Context, type Question, questionAt } from './context';
import { chanceIn } from './facts/chance';
import { mayHarm } from './facts/harm';
import { recordOf } from './game-record';
import { verdictOn } from './grade';
import { bestLine, carriedOn, plannerFor } from './lines';
import type { Grade, Verdict } from './verdict';

const CANDIDATES = 3;

/** The line that Hint shows. It is never counted as a fault. */
export function advise(situation: Situation): Placement[] {
  return knownLine(situation) ?? bestLine({ ...situation, skills: undefined });
}

/** The grade is the same for everyone. The line and the reason suit the situation's `skills`. */
export function reviewPlacement(
  situation: Situation,
  played: Placement,
  context: Context = { continuation: [] },
): Verdict {
  const step = play({ ...situation, skills: undefined }, played);
  return suited(verdictOn(step, context), situation, step, context);
}

/** Only a piece that did harm or passed over a chance can be a fault. Any other is not searched, and gives null. */
export function reviewSuspects(questions: readonly Question[]): (Verdict | null)[] {
  return questions.map(([situation, played, context]) => {
    const step = play({ ...situation, skills: undefined }, played);
    return mayHarm(step, context) || chanceIn(step) ? reviewPlacement(situation, played, context) : null;
  });
}

/** Each piece is judged with the style that the pieces before it show, and with those that followed it. */
export function reviewRound(turns: readonly Turn[], skills?: Skills): Verdict[] {
  const record = finish(recordOf([turns]));
  return turns.map((_, index) => reviewPlacement(...questionAt(record, index, skills)));
}

export interface Candidate {
  readonly placements: Placement[];
  /** Those of its first placement. */
  readonly grade: Grade;
  readonly loss: number;
  /** The openers of which that is a book move. */
  readonly book: readonly string[];
}

/** The analysis board's lines, best first, each with another first placement. */
export function candidatesIn(situation: Situation): Candidate[] {
  const planner = plannerFor(situation);
  const placements = bestLine(situation, planner);
  const [best] = placements;
  if (!best) return [];
  const found: Candidate[] = [{ placements, grade: 'best', loss: 0, book: openersWith(situation, best) }];
  for (const first of planner.candidates()) {
    if (placementKey(situation.rules, first) === placementKey(situation.rules, best)) continue;
    const { grade, loss, line, followUp, book = [] } = reviewPlacement(situation, first);
    const own = [...(followUp.length > 0 ? followUp : line)];
    const whole = own.length < situation.queue.length ? carriedOn(situation, own) : own;
    if (found.push({ placements: whole, grade, loss, book }) === CANDIDATES) break;
  }
  return found.sort((a, b) => a.loss - b.loss);
}
