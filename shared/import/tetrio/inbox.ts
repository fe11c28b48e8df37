// The garbage of one TETR.IO player: attacks that cross in flight, wait, are cancelled and rise.

import type { RivalAttack } from '../../engine/barrage';
import type { Garbage } from '../../engine/garbage';
import { cancelling, rowsIn, takeRows } from '../../engine/garbage';
import type { Phase } from '../../engine/phase';
import { ROUND_START } from '../../engine/phase';
import { randomAt, STREAMS } from '../../engine/random';
import type { Ruleset } from '../../rules/ruleset';
import { LoggedAttack } from './attack-log';
import type { TetrioOptions } from './options';
import { ParkMiller } from './random';

/** From this time on, an attack that is cancelled whole draws for the next hole, as one that rises does. */
const CANCELLING_DRAWS_FROM = Date.UTC(2025, 4, 6, 19);
/** Far more than any real game has waiting. It bounds the work of a lock. */
const MAX_WAITING = 200;

export interface IncomingAttack {
  readonly type: 'interaction' | 'interaction_confirm';
  readonly id: unknown;
  readonly rows: number;
  /** The last of this player's attacks that the sender had received. */
  readonly acknowledged?: number;
  readonly column?: number;
}

interface QueuedAttack extends Garbage {
  readonly logged: LoggedAttack;
  /** In frames; Infinity until it is confirmed. */
  readyAt: number;
}

/** The column of the hole, which changes by chance. */
class Holes {
  private column: number | null = null;
  private isUsed = false;

  constructor(
    private readonly options: TetrioOptions,
    private readonly random = new ParkMiller(options.seed),
  ) {}

  forNextRow(): number {
    if (this.column === null || (this.random.draw() < this.options.messiness_inner && this.isUsed)) this.pick();
    this.isUsed = true;
    return this.column as number;
  }

  endAttack(): void {
    if (this.random.draw() < this.options.messiness_change) this.pick();
  }

  copy(): Holes {
    return Object.assign(new Holes(this.options, this.random.copy()), { column: this.column, isUsed: this.isUsed });
  }

  private pick(): void {
    this.column = Math.floor(this.random.draw() * 10);
    this.isUsed = false;
  }
}

/** One of this player's attacks, after cancelling. */
interface SentAttack extends Garbage {
  readonly id: number;
  readonly piece: number;
}

export class Inbox {
  /** As of the last lock. Its `spent` leaves out crossings, which are known only once the rival's attack arrives. */
  phase: Phase = ROUND_START;
  /** By piece: the rows that its attack crossed. */
  readonly crossed = new Map<number, number>();
  cancelled = 0;
  private queue: QueuedAttack[] = [];
  private inFlight: SentAttack[] = [];
  /** When each of this player's attacks left. */
  private readonly sentTimes: number[] = [];
  private readonly log: LoggedAttack[] = [];
  private readonly byId = new Map<unknown, LoggedAttack>();
  private readonly holes: Holes;

  /** `playedAt` is the file's date, since the rules changed without a new version. */
  constructor(
    private readonly options: TetrioOptions,
    private readonly rules: Ruleset,
    private readonly playedAt: number,
  ) {
    this.holes = new Holes(options);
  }

  /** All that has arrived. */
  get attacks(): RivalAttack[] {
    const { garbage, width } = this.rules;
    return this.log.flatMap((attack, index) =>
      attack.parts(garbage.waitMs, randomAt(this.options.seed, STREAMS.garbage, index, width)),
    );
  }

  /** What waits, with the holes that it will have if none is cancelled. */
  waiting(): Garbage[] {
    const holes = this.holes.copy();
    return this.queue.map(({ rows, hole, logged }) => {
      const [first = 0] = Array.from({ length: Math.min(rows, this.options.garbagecap, 40) }, () => holes.forNextRow());
      holes.endAttack();
      logged.hole = hole ?? first;
      return { rows, hole: logged.hole };
    });
  }

  receive(attack: IncomingAttack, frame: number, ms: number): void {
    if (attack.type === 'interaction') {
      // What comes after a lock of the same millisecond must not count as before it.
      if (attack.rows > 0) this.arrive(attack, Math.max(ms, this.phase.ms + 1));
      return;
    }
    const [logged, readyAt] = [this.byId.get(attack.id), frame + this.options.garbagespeed];
    logged?.confirm(readyAt);
    const waiting = this.queue.find((each) => each.logged === logged);
    if (waiting) waiting.readyAt = readyAt;
  }

  /** The attacks of a lock that clears. They cancel what waits, and the rest is sent. */
  attack(attacks: readonly number[], ms: number): void {
    const { cancelled, sent } = cancelling(this.rules, this.phase, rowsIn(this.queue), attacks);
    const [, ended] = this.take(cancelled, Infinity);
    for (let each = 0; each < ended && this.playedAt >= CANCELLING_DRAWS_FROM; each++) this.holes.endAttack();
    const flying = sent.map((rows) => ({ rows, hole: null, id: this.sentTimes.push(ms), piece: this.phase.pieces }));
    this.inFlight = [...this.inFlight.slice(-MAX_WAITING), ...flying];
    this.cancelled += cancelled;
    this.countLock(ms, rowsIn(flying), cancelled);
  }

  /** The holes of the rows that rise at a lock which clears nothing. */
  rise(frame: number, ms: number): number[] {
    this.queue.sort((a, b) => (a.readyAt === b.readyAt ? 0 : a.readyAt - b.readyAt));
    const before = this.queue;
    for (const { readyAt, logged } of before) if (readyAt > frame) logged.keepWaitingAt(ms);
    const [taken, ended] = this.take(this.rules.garbage.cap, frame);
    this.countLock(ms, 0, rowsIn(taken));
    return taken.flatMap(({ rows, hole, logged }, index) => {
      const holes = Array.from({ length: rows }, () => hole ?? this.holes.forNextRow());
      for (const [row, each] of holes.entries()) logged.rise((before[index] as QueuedAttack).rows - row, each);
      if (index < ended) this.holes.endAttack();
      return holes;
    });
  }

  private countLock(ms: number, sent: number, spent: number): void {
    const { phase } = this;
    this.phase = { ms, pieces: phase.pieces + 1, sent: phase.sent + sent, spent: phase.spent + spent };
  }

  private arrive({ id, rows, acknowledged = 0, column }: IncomingAttack, ms: number): void {
    if (this.queue.length >= MAX_WAITING) return;
    const { passthrough, version } = this.options;
    const crosses = passthrough === 'zero' || passthrough === 'consistent';
    const knowledge = {
      seenAt: this.sentTimes[acknowledged - 1] ?? 0,
      unseenAt: this.sentTimes[acknowledged] ?? Infinity,
    };
    const logged = new LoggedAttack(rows, ms, crosses ? knowledge : undefined);
    this.log.push(logged);
    this.byId.set(id, logged);
    const left = crosses ? this.cross(rows, acknowledged) : rows;
    if (left > 0) this.queue.push({ logged, rows: left, hole: version < 18 ? (column ?? 0) : null, readyAt: Infinity });
  }

  /** Also returns how many attacks that used up. */
  private take(limit: number, frame: number): [QueuedAttack[], number] {
    const before = this.queue.length;
    const [taken, left] = takeRows(this.queue, limit, frame);
    this.queue = left;
    return [taken, before - left.length];
  }

  private cross(rows: number, acknowledged: number): number {
    const [met, left] = takeRows(
      this.inFlight.filter(({ id }) => id > acknowledged),
      rows,
    );
    this.inFlight = left;
    this.cancelled += rowsIn(met);
    for (const each of met) this.crossed.set(each.piece, (this.crossed.get(each.piece) ?? 0) + each.rows);
    return rows - rowsIn(met);
  }
}
