import { readFileSync } from 'node:fs';
import { timedPerft } from '../headless/perft';
import { type LabelledCase, type LabelledGame, labelCase } from './fairness';
import { FIRST_UNSEEN_SEED, playSolo } from './selfplay';
import { timedThinker } from './timed';

const GAME_PIECES = 500;

export interface Strength {
  readonly attackPerPiece: number;
  readonly topOuts: number;
  readonly msPerPiece: number;
}

export function unseenSeeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => FIRST_UNSEEN_SEED + index);
}

export function casesIn<Case>(name: string): Case[] {
  const lines = readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function labelledCases(name: string): LabelledGame[] {
  return casesIn<LabelledCase>(name).map(labelCase);
}

/** Placements a second, at depth 6. */
export function perftSpeed(): number {
  const { count, ms } = timedPerft('IOLJSZ');
  return (count / ms) * 1000;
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
