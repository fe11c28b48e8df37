// The rival's attacks as one TETR.IO player met them, for other lines to meet.
import type { RivalAttack } from '../../engine/barrage';
import { FRAME_MS } from './options';

/** An attack is taken to have been under way this long, unless the file shows otherwise. */
const FLIGHT_MS = 150;

/** The last of this player's attacks that the rival knew of as theirs left, and the first that they did not. */
interface Knowledge {
  readonly seenAt: number;
  readonly unseenAt: number;
}

export class LoggedAttack {
  /** Of the rows that have risen, by their place in the attack. */
  private readonly holes: [row: number, hole: number][] = [];
  private readonly sentAt: number;
  private readyAt?: number;
  /** The hole that it had while it waited. */
  hole?: number;

  /** Without `knowledge`, nothing crosses it. */
  constructor(
    private readonly rows: number,
    private readonly arrivesAt: number,
    knowledge?: Knowledge,
  ) {
    this.sentAt = knowledge
      ? Math.min(Math.max(arrivesAt - FLIGHT_MS, knowledge.seenAt), knowledge.unseenAt - 1)
      : arrivesAt;
  }

  confirm(readyFrame: number): void {
    this.readyAt = Math.ceil(readyFrame * FRAME_MS);
  }

  /** A piece that locks by itself meets the garbage of a frame before. */
  keepWaitingAt(ms: number): void {
    this.readyAt &&= Math.max(this.readyAt, ms + 1);
  }

  rise(rowsLeft: number, hole: number): void {
    if (this.holes.at(-1)?.[1] !== hole) this.holes.push([this.rows - rowsLeft, hole]);
  }

  /** One for each hole. `spareHole` is for an attack that never waited. */
  parts(waitMs: number, spareHole: number): RivalAttack[] {
    const { sentAt, arrivesAt, readyAt = arrivesAt + waitMs } = this;
    const runs = this.holes.length > 0 ? this.holes : [[0, this.hole ?? spareHole] as const];
    return runs.map(([row, hole], index) => {
      const rows = (runs[index + 1]?.[0] ?? this.rows) - (index > 0 ? row : 0);
      return { rows, hole, sentAt, arrivesAt, readyAt };
    });
  }
}
