// The figures that League players go by, and the rank that they stand for. docs/bot.md has the sources.
import { sumOf } from '../sum';

/** What was done in some rounds, and how long they lasted. */
export interface Totals {
  readonly ms: number;
  readonly pieces: number;
  /** Before cancelling. */
  readonly attack: number;
  /** Garbage rows cleared. */
  readonly dug: number;
}

/** Pieces a second, attack a minute, attack and digging in 100 seconds, and attack a piece. */
export type Figures = Readonly<Record<'pps' | 'apm' | 'vs' | 'app', number>>;

/** Best first, each with the rating at which it begins. */
export const RANKS = [
  { name: 'X+', from: 24_000 },
  { name: 'X', from: 22_500 },
  { name: 'U', from: 20_000 },
  { name: 'SS', from: 18_000 },
  { name: 'S+', from: 16_500 },
  { name: 'S', from: 15_200 },
  { name: 'S-', from: 13_800 },
  { name: 'A+', from: 12_000 },
  { name: 'A', from: 10_500 },
  { name: 'A-', from: 9000 },
  { name: 'B+', from: 7400 },
  { name: 'B', from: 5700 },
  { name: 'B-', from: 4200 },
  { name: 'C+', from: 3000 },
  { name: 'C', from: 2000 },
  { name: 'C-', from: 1300 },
  { name: 'D+', from: 800 },
  { name: 'D', from: 0 },
] as const;
export type Rank = (typeof RANKS)[number];

const ratio = (amount: number, per: number): number => (per > 0 ? amount / per : 0);

export function figuresOf(rounds: readonly Totals[]): Figures {
  const total = (of: keyof Totals): number => sumOf(rounds, (round) => round[of]);
  const [seconds, pieces, attack] = [total('ms') / 1000, total('pieces'), total('attack')];
  return {
    pps: ratio(pieces, seconds),
    apm: ratio(60 * attack, seconds),
    vs: ratio(100 * (attack + total('dug')), seconds),
    app: ratio(attack, pieces),
  };
}

/** The community's formula, from sheetBot and Tetra Stats. It is meant for League rules, and is undefined without attack. */
export function ratingOf({ pps, apm, vs }: Omit<Figures, 'app'>): number | undefined {
  if (apm <= 0) return undefined;
  const dug = (vs / 100 - apm / 60) / pps;
  const n = pps * (150 + 35 * (vs / apm - 1.66)) + (290 * apm) / 60 / pps + 700 * dug;
  const glicko = 0.9211 * (0.000013 * n ** 3 - 0.0196 * n ** 2 + 12.645 * n - 1005.4) - 49.086;
  const most = 22_000 / (1 + Math.exp((-1.56 * (glicko - 1500)) / 500)) ** (1 / 0.87646605);
  return most + 3000 / (1 + Math.exp((-0.86 * (glicko - 2000)) / 500)) ** 4;
}

export const rankAt = (rating = 0): Rank => RANKS.find(({ from }) => rating >= from) as Rank;
