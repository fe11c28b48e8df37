// How long the bot takes over a piece. The shape of it, and each factor in `LONGER`, is that of League players of middle rank.

import type { Action } from '../engine/actions';
import { randomAt, STREAMS } from '../engine/random';
import { type BotLevel, type Pace, PIECES_A_SECOND } from '../modes/setup';

/** The median time for a piece. */
const MEDIAN_MS: Readonly<Record<BotLevel, number>> = {
  1: 2100,
  1.5: 1850,
  2: 1560,
  2.5: 1270,
  3: 1020,
  3.3: 590,
  3.6: 580,
  4: 570,
  4.3: 505,
  4.6: 440,
  5: 375,
};

/** How many times as long a piece takes for each of these. */
const LONGER = { softDrop: 1.5, hold: 1.2, afterClear: 1.2, key: 1.14 };
/** What they come to for the median piece. */
const USUAL = 2.05;
/** Of the logarithm of what is left to chance. People hesitate by more than they hurry. */
const SPREAD = { quicker: 0.26, slower: 0.42 };
const GRAIN = 1_000_000;

/** `salt` should differ from piece to piece. */
function timeFor(medianMs: number, path: readonly Action[], isAfterClear: boolean, salt: number): number {
  const luck = (draw: number): number => (1 + randomAt(salt, STREAMS.bot, 2 + draw, GRAIN)) / GRAIN;
  const normal = Math.sqrt(-2 * Math.log(luck(0))) * Math.cos(2 * Math.PI * luck(1));
  const keys = path.filter(
    (action, index) => action !== 'hold' && (action !== 'soft' || path[index - 1] !== 'soft'),
  ).length;
  const factors = [
    path.includes('sink') || path.includes('soft') ? LONGER.softDrop : 1,
    path.includes('hold') ? LONGER.hold : 1,
    isAfterClear ? LONGER.afterClear : 1,
    LONGER.key ** keys,
    Math.exp(normal * (normal < 0 ? SPREAD.quicker : SPREAD.slower)),
  ];
  return factors.reduce((ms, factor) => ms * factor, medianMs / USUAL);
}

/** A set pace is kept over about so many pieces. */
const KEPT_OVER = 6;

/** A level's own times, or the same rhythm at a set number of pieces a second. */
export class Rhythm {
  readonly usualMs: number;
  /** How far the pieces so far have run over the set pace. */
  private lateMs = 0;

  constructor(
    level: BotLevel,
    private readonly pace?: Pace,
  ) {
    this.usualMs = pace ? 1000 / PIECES_A_SECOND[pace] : MEDIAN_MS[level];
  }

  next(path: readonly Action[], isAfterClear: boolean, salt: number): number {
    return timeFor(this.usualMs - this.lateMs / KEPT_OVER, path, isAfterClear, salt);
  }

  /** What a piece really took. Gravity may have hurried it. */
  took(ms: number): void {
    const most = (KEPT_OVER * this.usualMs) / 2;
    if (this.pace) this.lateMs = Math.max(-most, Math.min(most, this.lateMs + ms - this.usualMs));
  }
}
