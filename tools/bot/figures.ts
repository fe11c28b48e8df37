import { readFileSync } from 'node:fs';
import { reviewPlacement } from '../../shared/bot/review';
import { timedPerft } from '../headless/perft';
import { type Labelled, labelCase } from './fairness';
import { FIRST_UNSEEN_SEED, playSolo } from './selfplay';
import { timedThinker } from './timed';

const GAME_PIECES = 500;
const REVIEW_CASES = new URL('../../cases/review.jsonl', import.meta.url);

export interface Strength {
  readonly attackPerPiece: number;
  readonly topOuts: number;
  readonly msPerPiece: number;
}

export function unseenSeeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => FIRST_UNSEEN_SEED + index);
}

export function reviewCases(): Labelled[] {
  const lines = readFileSync(REVIEW_CASES, 'utf8').trim().split('\n');
  return lines.flatMap((line) => labelCase(JSON.parse(line)));
}

/** Placements a second, at depth 6. */
export function perftSpeed(): number {
  const { count, ms } = timedPerft('IOLJSZ');
  return (count / ms) * 1000;
}

/** Milliseconds to review 100 pieces of Cold Clear 2's games. */
export function reviewMs(): number {
  const decisions = reviewCases().slice(0, 100);
  const startedAt = performance.now();
  for (const { situation, played } of decisions) reviewPlacement(situation, played);
  return performance.now() - startedAt;
}

/** Solo games of 500 pieces on seeds that the tuner cannot draw, thinking as `headless tbp` does. */
export function strength(games: number, ms = 20): Strength {
  const thinker = timedThinker(ms);
  const startedAt = performance.now();
  const ends = unseenSeeds(games).map(
    (seed) => playSolo({ goal: 'attack', seed, pieces: GAME_PIECES }, (situation) => thinker(situation)[0]).position,
  );
  const pieces = ends.reduce((sum, end) => sum + end.pieces, 0);
  return {
    attackPerPiece: ends.reduce((sum, end) => sum + end.attack, 0) / pieces,
    topOuts: ends.filter((end) => end.over).length,
    msPerPiece: (performance.now() - startedAt) / pieces,
  };
}
