// What one side did in a round, counted from its events. Nothing is graded.
import type { GameEvent, Lock } from '../../engine/events';
import type { Position } from '../../engine/position';
import { attackAt, attacksOf, surgeOf } from '../../engine/scoring';
import { type Situation, viewOf } from '../../engine/situation';
import type { Turn } from '../../engine/turn';
import { sumOf } from '../../sum';
import { openerOf } from './opening';

/** Each row of attack has one source. The opener takes all of its own, and a combo only what it adds to a clear. */
export const SOURCES = ['opener', 'spins', 'quads', 'combos', 'surge', 'plain'] as const;
type Source = (typeof SOURCES)[number];

/** League's opening phase. */
const OPENER_PIECES = 14;
/** Three bags: no opener of the book pays later. */
const PAYOFF_PIECES = 21;
/** A four-wide pays with its third clear in a row. */
const PAYOFF_COMBO = 2;

export interface SideFacts {
  readonly sources: Readonly<Record<Source, number>>;
  /** Of the rival's rows: those that were stopped, and those that stood in the well or waited at the end. */
  readonly cancelled: number;
  readonly left: number;
  readonly opener?: string;
  /** When it first made a T-spin, a perfect clear or a combo. */
  readonly payoffMs?: number;
}

const pays = ({ lines, spin, perfect, combo }: Lock): boolean =>
  perfect || combo >= PAYOFF_COMBO || (lines > 0 && spin === 'full');

export class SideCount {
  private readonly sources = { opener: 0, spins: 0, quads: 0, combos: 0, surge: 0, plain: 0 };
  private readonly opening: Turn[] = [];
  private situation?: Situation;
  private pieces = 0;
  private dug = 0;
  private payoffMs?: number;

  observe(event: GameEvent, position: Position): void {
    if (event.type === 'locked') this.count(event, position);
    if (this.pieces >= OPENER_PIECES) return;
    if (event.type === 'spawned') this.situation = viewOf(position, 'attack');
    if (event.type === 'locking' && this.situation)
      this.opening.push({ situation: this.situation, played: { piece: event.piece, spin: position.spin } });
  }

  facts(received: number, cancelled: number): SideFacts {
    const opener = openerOf(this.opening)?.name;
    const { sources, dug, payoffMs } = this;
    return { sources, cancelled, left: received - cancelled - dug, opener, payoffMs: opener ? payoffMs : undefined };
  }

  private count(lock: Lock, { rules, phase }: Position): void {
    const { sources } = this;
    this.dug += lock.garbageRows;
    this.pieces++;
    if (this.pieces <= PAYOFF_PIECES && pays(lock)) this.payoffMs ??= phase?.ms;
    if (this.pieces <= OPENER_PIECES) {
      sources.opener += lock.attack;
    } else if (lock.attack > 0) {
      const rule = attackAt(rules, phase?.ms);
      const surge = lock.chain < 0 ? surgeOf(rule, lock.chainBefore) : 0;
      const alone = sumOf(attacksOf(rule, { ...lock, combo: 0 }), Number);
      sources.surge += surge;
      sources.combos += lock.attack - alone;
      sources[lock.spin !== 'none' ? 'spins' : lock.lines === 4 ? 'quads' : 'plain'] += alone - surge;
    }
  }
}
