// The figures that League players go by, and the rank that they stand for. docs/your-games.md has the sources.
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

export interface Rank {
  readonly name: string;
  /** The rating at which it begins. */
  readonly from: number;
  /** Its players' mean time for 40 lines, and their mean figures where a sample has any. */
  readonly sprintSeconds: number;
  readonly typical?: Omit<Figures, 'app'>;
}

/** Best first. */
const RANKS: readonly Rank[] = [
  { name: 'X+', from: 24_000, sprintSeconds: 19, typical: { pps: 3.27, apm: 170, vs: 340 } },
  { name: 'X', from: 22_500, sprintSeconds: 23.6, typical: { pps: 2.82, apm: 131, vs: 266 } },
  { name: 'U', from: 20_000, sprintSeconds: 30.3, typical: { pps: 2.49, apm: 108, vs: 223 } },
  { name: 'SS', from: 18_000, sprintSeconds: 38.7, typical: { pps: 2.04, apm: 79, vs: 163 } },
  { name: 'S+', from: 16_500, sprintSeconds: 46, typical: { pps: 1.79, apm: 58, vs: 122 } },
  { name: 'S', from: 15_200, sprintSeconds: 51.4, typical: { pps: 1.63, apm: 46, vs: 99 } },
  { name: 'S-', from: 13_800, sprintSeconds: 60 },
  { name: 'A+', from: 12_000, sprintSeconds: 64, typical: { pps: 1.37, apm: 34, vs: 72 } },
  { name: 'A', from: 10_500, sprintSeconds: 71.3, typical: { pps: 1.24, apm: 27, vs: 59 } },
  { name: 'A-', from: 9000, sprintSeconds: 81.1 },
  { name: 'B+', from: 7400, sprintSeconds: 89.1, typical: { pps: 1.11, apm: 21, vs: 45 } },
  { name: 'B', from: 5700, sprintSeconds: 93.3, typical: { pps: 1.04, apm: 19, vs: 41 } },
  { name: 'B-', from: 4200, sprintSeconds: 104.4 },
  { name: 'C+', from: 3000, sprintSeconds: 111.2 },
  { name: 'C', from: 2000, sprintSeconds: 119.4, typical: { pps: 0.87, apm: 13, vs: 27 } },
  { name: 'C-', from: 1300, sprintSeconds: 138.9 },
  { name: 'D+', from: 800, sprintSeconds: 140.8 },
  { name: 'D', from: 0, sprintSeconds: 160.8 },
];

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

/** The estimate falls within one rank of the real one for 95% of players. The lower comes first. */
export function ranksAround(rank: Rank): [Rank, Rank] {
  const place = RANKS.indexOf(rank);
  return [RANKS[place + 1] ?? rank, RANKS[place - 1] ?? rank];
}

function nearest<Each>(choices: readonly Each[], distance: (choice: Each) => number): Each {
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}

export const rankOfSprint = (ms: number): Rank =>
  nearest(RANKS, ({ sprintSeconds }) => Math.abs(sprintSeconds - ms / 1000));

const SAMPLED = RANKS.flatMap(({ typical, ...rank }, place) =>
  typical ? [{ ...rank, place, ...typical, app: typical.apm / 60 / typical.pps }] : [],
);

/** The figures of a rank, or of the nearest one whose figures are known. */
export const typicalOf = (rank: Rank): Figures & Rank =>
  nearest(SAMPLED, ({ place }) => Math.abs(place - RANKS.indexOf(rank)));

/** The rank whose players come nearest in one figure. */
export const rankByOne = (figures: Figures, rate: keyof Figures): Rank =>
  nearest(SAMPLED, (rank) => Math.abs(rank[rate] - figures[rate]));
