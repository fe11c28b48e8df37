import type { GameEvent, Lock } from './events';
import { type FinesseKey, shortestKeys } from './finesse';
import type { Button } from './handling';
import type { Keystroke } from './keys';
import type { Piece } from './piece';
import type { Player } from './player';
import type { Position } from './position';
import { levelOf } from './position';
import type { Turn } from './turn';

export const CLEAR_KINDS = [
  'single',
  'double',
  'triple',
  'quad',
  'mini',
  'spin1',
  'spin2',
  'spin3',
  'perfect',
] as const;
export type ClearKind = (typeof CLEAR_KINDS)[number];

/** A half turn stands for the two quarter turns of the finesse table. */
const FINESSE_COST: Partial<Record<Button, number>> = { left: 1, right: 1, cw: 1, ccw: 1, flip: 2 };

export function clearKind({ lines, spin }: Pick<Lock, 'lines' | 'spin'>): ClearKind | undefined {
  if (lines === 0) return undefined;
  if (spin === 'mini') return 'mini';
  return (spin === 'full' ? (['spin1', 'spin2', 'spin3'] as const) : CLEAR_KINDS)[Math.min(lines, 4) - 1];
}

/** From 1 for a single. */
export function weightOf({ lines, spin, combo, backToBack, perfect }: Lock): number {
  return lines * (spin === 'full' ? 2 : 1) + Number(backToBack) + Math.floor(combo / 2) + (perfect ? 6 : 0);
}

function withLastHeld(keys: readonly Keystroke[]): readonly Keystroke[] {
  const last = keys.findLastIndex((key) => key === 'left' || key === 'right');
  return last < 0 ? keys : keys.with(last, keys[last] === 'left' ? 'wallLeft' : 'wallRight');
}

/** One player's figures, gathered from events. */
export class Stats {
  keys = 0;
  finesseFaults = 0;
  /** The shorter keys for the last piece, if it was a fault. */
  shorterKeys: readonly FinesseKey[] | null = null;
  longestCombo = 0;
  /** The finest clear, and of equal ones the last. */
  finest?: { readonly time: number; readonly weight: number; readonly lock: Lock };
  readonly clears: Partial<Record<ClearKind, number>> = {};
  /** The time at which each tenth line cleared. */
  readonly splits: number[] = [];
  /** The presses that steered the piece in play, or the one that has just locked. */
  presses = 0;
  /** Those presses themselves. A key that moved the piece more than once was held. */
  steering: readonly Keystroke[] = [];
  private shifts = 0;
  private landedByGravity = false;
  private steeredOnStack = false;

  observe(event: GameEvent, player: Pick<Player, 'position' | 'resting'>, time: number): void {
    switch (event.type) {
      case 'pressed':
        this.keys++;
        this.presses += FINESSE_COST[event.button] ?? 0;
        this.steeredOnStack ||= this.landedByGravity && player.resting && event.button in FINESSE_COST;
        if (event.button in FINESSE_COST) this.steering = [...this.steering, event.button];
        if (event.button === 'left' || event.button === 'right') this.shifts = 0;
        break;
      case 'shifted':
        if (++this.shifts === 2) this.steering = withLastHeld(this.steering);
        break;
      case 'fell':
      case 'softDropped':
        this.landedByGravity = event.type === 'fell';
        break;
      case 'spawned':
      case 'held':
      case 'replaced':
        this.presses = 0;
        this.steering = [];
        this.steeredOnStack = this.landedByGravity = false;
        break;
      case 'locking':
        this.judge(event.piece, player);
        break;
      case 'locked':
        this.count(event);
        if (event.lines > 0 && weightOf(event) >= (this.finest?.weight ?? 0))
          this.finest = { time, weight: weightOf(event), lock: event };
        while (this.splits.length < Math.floor(player.position.lines / 10)) this.splits.push(time);
        break;
    }
  }

  private judge(piece: Piece, { position: { rules, board, spin } }: Pick<Player, 'position'>): void {
    // Once gravity has put a piece on the stack, the routes through open air no longer apply. Nor do they make a spin.
    const judged = rules.judgesFinesse && spin === 'none' && this.presses > 0 && !this.steeredOnStack;
    const keys = judged ? shortestKeys(rules, board, piece) : null;
    this.shorterKeys = keys && keys.length < this.presses ? keys : null;
    if (this.shorterKeys) this.finesseFaults++;
  }

  private count(lock: Lock): void {
    for (const kind of [clearKind(lock), lock.perfect ? ('perfect' as const) : undefined]) {
      if (kind) this.clears[kind] = (this.clears[kind] ?? 0) + 1;
    }
    this.longestCombo = Math.max(this.longestCombo, lock.combo);
  }
}

/** What a turn says of the keys, as its piece locks. */
export function keysIn({
  keys,
  presses,
  steering,
  shorterKeys,
}: Stats): Pick<Turn, 'keysSoFar' | 'presses' | 'steering' | 'shorterKeys'> {
  return { keysSoFar: keys, presses, shorterKeys, steering: shorterKeys ? steering : undefined };
}

export type LockFeat = 'perfect' | 'spin' | 'quad' | 'levelUp';

/** What a lock achieved, the greatest first. `position` is as it left it. */
export function featsOf(lock: Lock, position: Position): LockFeat[] {
  if (lock.lines === 0) return [];
  const feats = {
    perfect: lock.perfect,
    spin: lock.spin !== 'none',
    quad: lock.lines >= 4,
    levelUp: levelOf(position) > levelOf({ ...position, lines: position.lines - lock.lines }),
  };
  return (Object.keys(feats) as LockFeat[]).filter((feat) => feats[feat]);
}
