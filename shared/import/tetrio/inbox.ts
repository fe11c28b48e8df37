// The garbage of one TETR.IO player: attacks that cross in flight, wait, are cancelled and rise.

import type { Garbage } from '../../engine/garbage';
import { rowsIn, takeRows } from '../../engine/garbage';
import type { TetrioOptions } from './options';
import { ParkMiller } from './random';

/** From this time on, an attack that is cancelled whole draws for the next hole, as one that rises does. */
const CANCELLING_DRAWS_FROM = Date.UTC(2025, 4, 6, 19);
/** Before this, the opening phase was one piece shorter. */
const LONGER_OPENING_FROM = Date.UTC(2025, 1, 16);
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
  readonly id: unknown;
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

export class Inbox {
  private queue: QueuedAttack[] = [];
  private inFlight: { id: number; rows: number }[] = [];
  private attacksSent = 0;
  private rowsSent = 0;
  private readonly holes: Holes;

  /** `playedAt` is the file's date, since the rules changed twice without a new version. */
  constructor(
    private readonly options: TetrioOptions,
    private readonly playedAt: number,
  ) {
    this.holes = new Holes(options);
  }

  /** What waits, with the holes that it will have if none is cancelled. */
  get waiting(): Garbage[] {
    const holes = this.holes.copy();
    return this.queue.map(({ rows, hole }) => {
      const [first = 0] = Array.from({ length: Math.min(rows, this.options.garbagecap, 40) }, () => holes.forNextRow());
      holes.endAttack();
      return { rows, hole: hole ?? first };
    });
  }

  receive({ type, id, rows, acknowledged = 0, column }: IncomingAttack, frame: number): void {
    if (type === 'interaction_confirm') {
      const waiting = this.queue.find((each) => each.id === id);
      if (waiting) waiting.readyAt = frame + this.options.garbagespeed;
      return;
    }
    const left = this.cross(rows, acknowledged);
    const hole = this.options.version < 18 ? (column ?? 0) : null;
    if (left > 0 && this.queue.length < MAX_WAITING) this.queue.push({ id, rows: left, hole, readyAt: Infinity });
  }

  /** One attack of the lock of the `piece`th piece. It cancels what waits, and the rest is sent. */
  attack(rows: number, piece: number): void {
    const opening = this.options.openerphase - Number(this.playedAt < LONGER_OPENING_FROM);
    const bonus = piece <= opening && rowsIn(this.queue) >= this.rowsSent ? rows : 0;
    const [taken, ended] = this.take(rows + bonus, Infinity);
    for (let each = 0; each < ended && this.playedAt >= CANCELLING_DRAWS_FROM; each++) this.holes.endAttack();
    const sent = rows - rowsIn(taken);
    if (sent <= 0) return;
    this.rowsSent += sent;
    this.inFlight = [...this.inFlight.slice(-MAX_WAITING), { id: ++this.attacksSent, rows: sent }];
  }

  /** The holes of the rows that rise at a lock which clears nothing. */
  rise(frame: number, cap: number): number[] {
    this.queue.sort((a, b) => (a.readyAt === b.readyAt ? 0 : a.readyAt - b.readyAt));
    const [taken, ended] = this.take(cap, frame);
    return taken.flatMap(({ rows, hole }, index) => {
      const holes = Array.from({ length: rows }, () => hole ?? this.holes.forNextRow());
      if (index < ended) this.holes.endAttack();
      return holes;
    });
  }

  /** Also returns how many attacks that used up. */
  private take(limit: number, frame: number): [QueuedAttack[], number] {
    const before = this.queue.length;
    const [taken, left] = takeRows(this.queue, limit, frame);
    this.queue = left;
    return [taken, before - left.length];
  }

  private cross(rows: number, acknowledged: number): number {
    if (this.options.passthrough !== 'zero' && this.options.passthrough !== 'consistent') return rows;
    const unseen = this.inFlight.filter(({ id }) => id > acknowledged).map((each) => ({ ...each, hole: null }));
    const [met, left] = takeRows(unseen, rows);
    this.inFlight = left;
    return rows - rowsIn(met);
  }
}
