import { inputsOf } from '../../shared/bot/reach';
import { questionAt, recordOf } from '../../shared/coach/game-record';
import { candidatesIn, judge } from '../../shared/coach/judge';
import { worstOf } from '../../shared/coach/report/highlights';
import type { Grade, Reason, Verdict } from '../../shared/coach/verdict';
import type { Position } from '../../shared/engine/position';
import type { Situation } from '../../shared/engine/situation';
import { viewOf } from '../../shared/engine/situation';
import type { Turn } from '../../shared/engine/turn';
import { finish } from '../../shared/work';
import { playCase } from './case';

export interface CaseReview {
  readonly grades: Grade[];
  readonly details: ({ reasons: Reason['type'][]; line: string } | null)[];
  readonly worst: number[];
}

const seenIn = (position: Position): Situation =>
  viewOf(position, position.rules.id === 'classic' ? 'classic' : 'attack');

/** Each piece that a case locks, with what the player saw as it spawned. */
export function turnsOfCase(value: unknown): Turn[] {
  const turns: Turn[] = [];
  let situation: Situation;
  playCase(value, (event, position) => {
    const { spin } = position;
    if (event.type === 'spawned') situation = seenIn(position);
    if (event.type === 'locking') turns.push({ situation, played: { piece: event.piece, spin } });
  });
  return turns;
}

export function verdictsOf(turns: readonly Turn[]): Verdict[] {
  const record = finish(recordOf([turns]));
  return turns.map((_, index) => judge(...questionAt(record, index)));
}

export function reviewCase(value: unknown): CaseReview {
  return reviewTurns(turnsOfCase(value));
}

/** The inputs go on from wherever the case left its piece. A game that is over has no lines. */
export function linesOfCase(value: unknown): { lines: { inputs: string; loss: number }[] } {
  const { position } = playCase(value, () => {});
  const { piece, spin } = position;
  if (!piece) return { lines: [] };
  const situation = { ...seenIn(position), moved: { piece, spin } };
  return {
    lines: candidatesIn(situation).map(({ placements, loss }) => ({ inputs: inputsOf(situation, placements), loss })),
  };
}

export function reviewTurns(turns: readonly Turn[]): CaseReview {
  const verdicts = verdictsOf(turns);
  return {
    grades: verdicts.map(({ grade }) => grade),
    details: verdicts.map(({ reasons, line }, index) =>
      reasons.length === 0
        ? null
        : { reasons: reasons.map(({ type }) => type), line: inputsOf((turns[index] as Turn).situation, line) },
    ),
    worst: worstOf(turns, verdicts).slice(0, WORST_PRINTED),
  };
}

const WORST_PRINTED = 5;
