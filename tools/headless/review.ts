import { inputsOf } from '../../shared/bot/line';
import { reviewPlacement } from '../../shared/bot/review';
import { type Situation, situationIn } from '../../shared/bot/situation';
import type { Grade, Reason, Verdict } from '../../shared/bot/verdict';
import type { Turn } from '../../shared/review/ledger';
import { worstOf } from '../../shared/review/lessons';
import { Study } from '../../shared/review/study';
import { playCase } from './case';

export interface CaseReview {
  readonly grades: Grade[];
  readonly details: ({ reasons: Reason['type'][]; line: string } | null)[];
  readonly worst: number[];
}

/** Each piece that a case locks, with what the player saw as it spawned. */
export function turnsOfCase(value: unknown): Turn[] {
  const turns: Turn[] = [];
  let situation: Situation;
  playCase(value, (event, position) => {
    const { rules, spin } = position;
    if (event.type === 'spawned') situation = situationIn(position, rules.id === 'classic' ? 'classic' : 'attack');
    if (event.type === 'locking') turns.push({ situation, played: { piece: event.piece, spin } });
  });
  return turns;
}

export function verdictsOf(turns: readonly Turn[]): Verdict[] {
  const study = new Study(turns);
  return turns.map((_, index) => reviewPlacement(...study.question(index)));
}

export function reviewCase(value: unknown): CaseReview {
  const turns = turnsOfCase(value);
  const verdicts = verdictsOf(turns);
  return {
    grades: verdicts.map(({ grade }) => grade),
    details: verdicts.map(({ reasons, line }, index) =>
      reasons.length === 0
        ? null
        : { reasons: reasons.map(({ type }) => type), line: inputsOf((turns[index] as Turn).situation, line) },
    ),
    worst: worstOf(turns, verdicts),
  };
}
