import { reviewPlacement } from '../../shared/bot/review';
import { type Placement, type Situation, situationIn } from '../../shared/bot/situation';
import type { Grade } from '../../shared/bot/verdict';
import { playCase } from './case';

export interface Decision {
  readonly situation: Situation;
  readonly played: Placement;
}

/** Each piece that a case locks, with what the player saw as it spawned. */
export function decisionsOf(value: unknown): Decision[] {
  const decisions: Decision[] = [];
  let situation: Situation;
  playCase(value, (event, position) => {
    const { rules, spin } = position;
    if (event.type === 'spawned') situation = situationIn(position, rules.id === 'classic' ? 'classic' : 'attack');
    if (event.type === 'locking') decisions.push({ situation, played: { piece: event.piece, spin } });
  });
  return decisions;
}

export function reviewCase(value: unknown): { grades: Grade[] } {
  return { grades: decisionsOf(value).map(({ situation, played }) => reviewPlacement(situation, played).grade) };
}
