import { inputsOf } from '../../shared/bot/reach';
import { candidatesIn, reviewRound } from '../../shared/coach';
import { situationAfter } from '../../shared/coach/context';
import { type GameRecord, recordOf } from '../../shared/coach/game-record';
import { type Defeat, defeatIn } from '../../shared/coach/report/defeat';
import { worstOf } from '../../shared/coach/report/faults';
import type { Grade, Reason } from '../../shared/coach/verdict';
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
  readonly defeat?: Pick<Defeat, 'cause' | 'piece'>;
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

export function reviewCase(value: unknown): CaseReview {
  return reviewTurns(turnsOfCase(value));
}

/** The inputs go on from wherever the case left its piece. A game that is over has no lines. */
export function linesOfCase(value: unknown): { lines: { inputs: string; loss: number }[] } {
  const { position } = playCase(value, () => {});
  const { piece, spin } = position;
  if (!piece) return { lines: [] };
  const past = finish(recordOf([turnsOfCase(value)]));
  const situation = situationAfter(past, past.turns.length, { ...seenIn(position), moved: { piece, spin } });
  return {
    lines: candidatesIn(situation).map(({ placements, loss }) => ({ inputs: inputsOf(situation, placements), loss })),
  };
}

/** For a side of a match, `rival` is the winner's turns if this side lost. */
export function reviewTurns(turns: readonly Turn[], rival?: readonly Turn[]): CaseReview {
  const verdicts = reviewRound(turns);
  const [own, theirs] = [turns, rival ?? []].map((each) => finish(recordOf([each]))) as [GameRecord, GameRecord];
  const defeat = rival && defeatIn(own, 0, theirs, verdicts);
  return {
    grades: verdicts.map(({ grade }) => grade),
    details: verdicts.map(({ reasons, line }, index) =>
      reasons.length === 0
        ? null
        : { reasons: reasons.map(({ type }) => type), line: inputsOf((turns[index] as Turn).situation, line) },
    ),
    worst: worstOf(turns, verdicts).slice(0, WORST_PRINTED),
    ...(defeat && { defeat: { cause: defeat.cause, piece: defeat.piece } }),
  };
}

const WORST_PRINTED = 5;
