import type { Turn } from '../engine/turn';
import { hashed } from '../replay/format';
import { sumOf } from '../sum';
import type { ImportedMatch, Side } from './match';
import { scoreOf } from './match';
import type { ImportFacts } from './stored';

/** Two FNV-1a hashes with different starts. */
export function idOf(fingerprint: string): string {
  return [0x811c9dc5, 0x9e3779b9]
    .map((from) => (hashed(from, fingerprint) >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

export const lengthOf = (sides: readonly Side[]): number => Math.max(...sides.map(({ ms }) => ms));

/** `now` stands in for a date that the file lacks. */
export function factsOfMatch(match: ImportedMatch, now: Date): ImportFacts {
  const { source, mode, date, names, rounds, fingerprint, occasion = fingerprint, length } = match;
  const total = (player: number, of: 'pieces' | 'lines'): number =>
    sumOf(rounds.flat(), (side) => (side.player === player ? side[of] : 0));
  const wins = scoreOf(match);
  const solo = names.length === 1 && rounds.length === 1 ? rounds[0]?.[0] : undefined;
  return {
    id: idOf(fingerprint),
    occasion: idOf(occasion),
    source,
    mode,
    date: date ?? now.toISOString(),
    timeMs: Math.round(solo?.totals?.ms ?? sumOf(rounds, lengthOf)),
    length,
    players: names.map((name, player) => ({
      name,
      wins: wins[player] ?? 0,
      pieces: total(player, 'pieces'),
      lines: total(player, 'lines'),
      score: solo?.score,
      perfectClears: solo?.perfectClears,
      handling: rounds.flat().findLast((side) => side.player === player)?.handling,
    })),
  };
}

export function factsOfFumen(turns: readonly Turn[], now: Date): ImportFacts {
  const fingerprint = JSON.stringify(
    turns.map(({ situation: { board, queue, hold }, played }) => [board, queue, hold, played]),
  );
  const players = [{ name: '', wins: 0, pieces: turns.length, lines: 0 }];
  return { id: idOf(fingerprint), source: 'fumen', mode: 'custom', date: now.toISOString(), timeMs: 0, players };
}
