// Every movement of a Jstris game is an action of its own, so no clock is simulated.
import Alea from 'alea';
import { act, spawnNext, topOut } from '../../engine/actions';
import { raiseGarbage } from '../../engine/board';
import type { GameEvent, Host } from '../../engine/events';
import { DEFAULT_HANDLING } from '../../engine/handling';
import type { Hands } from '../../engine/hands';
import { fits, shifted } from '../../engine/piece';
import type { Position } from '../../engine/position';
import { createPosition } from '../../engine/position';
import { rulebookOf } from '../../rules';
import { kicksFrom } from '../../rules/modern';
import type { Ruleset } from '../../rules/ruleset';
import { byKind, type Kind } from '../../rules/ruleset';
import { PIECES_BEYOND, type Rerun } from '../match';
import type { JstrisAction } from './actions';

export interface JstrisGame {
  readonly seed: string;
  readonly mode: 'sprint' | 'cheese' | 'ultra' | 'perfectClears';
  /** In a race of a known length, its lines or garbage rows. */
  readonly target?: number;
  readonly softDropId: number;
  readonly dasMs: number;
  readonly ms: number;
  readonly actions: readonly JstrisAction[];
}

/** The rows that soft drop adds to each fall, by its speed. */
const SOFT_ROWS = [0, 0, 1, 2, 20];
/** Most races end under 10 ms from their stated time. */
const TIME_TOLERANCE_MS = 100;

/** Jstris is judged by these rules. It plays by them too, but for its half turns and a perfect clear's score, and no lock above the well ends it. */
export const JUDGED_BY = rulebookOf(1).modern;
const { flip } = kicksFrom({ cw: [], ccw: [], flip: ['0,1', '1,0', '0,-1', '-1,0'] });
const PLAYED_BY: Ruleset = {
  ...JUDGED_BY,
  locksOut: false,
  scoring: { ...JUDGED_BY.scoring, perfectClear: [0, 3000], backToBackPerfectFour: 3000 },
  pieces: byKind((kind) => ({ ...JUDGED_BY.pieces[kind], kicks: { ...JUDGED_BY.pieces[kind].kicks, flip } })),
};

export function jstrisPieces(seed: string, count: number, isSprint: boolean): Kind[] {
  const draw = Alea(seed);
  const pieces: Kind[] = [];
  while (pieces.length < count)
    for (const bag = [...'IOTLJSZ'] as Kind[]; bag.length > 0; )
      pieces.push(...bag.splice(Math.floor(draw() * bag.length), 1));
  const first = isSprint ? pieces.findIndex((kind) => kind !== 'S' && kind !== 'Z') : 0;
  [pieces[0], pieces[first]] = [pieces[first] as Kind, pieces[0] as Kind];
  return pieces;
}

export class JstrisRerun implements Rerun {
  readonly position: Position;
  readonly hands: Hands;
  time = 0;
  private readonly host: Host;
  private next = 0;
  private isSoft = false;
  private dug = 0;
  /** What had been achieved before the last lock. */
  private before = 0;
  private lastShift?: JstrisAction;

  constructor(
    private readonly game: JstrisGame,
    emit: (event: GameEvent) => void,
  ) {
    const drops = game.actions.filter(({ name }) => name === 'hard').length;
    this.position = createPosition(
      PLAYED_BY,
      jstrisPieces(game.seed, drops + 2 * PIECES_BEYOND, game.mode === 'sprint'),
    );
    const softDropMs = game.softDropId === 4 ? 0 : DEFAULT_HANDLING.softDropMs;
    this.hands = { handling: { dasMs: game.dasMs, arrMs: 0, softDropMs, dasCutMs: 0 }, gravityMs: null };
    const afterLock: Host['afterLock'] = (_position, { garbageRows }) => {
      this.dug += garbageRows;
      return undefined;
    };
    this.host = { emit, afterLock };
  }

  private get achieved(): number {
    return this.game.mode === 'cheese' ? this.dug : this.position.lines;
  }

  playTo(time: number): void {
    const { position, game } = this;
    if (!position.piece && !position.over) spawnNext(position, this.host);
    for (
      let action = game.actions[this.next];
      action && action.time <= time && !position.over;
      action = game.actions[++this.next]
    ) {
      this.time = action.time;
      this.apply(action);
    }
  }

  /** A code stores no totals, only its goal and its time. */
  discrepancy(): string | null {
    const { mode, target, ms, actions } = this.game;
    if (this.next < actions.length) return `it tops out after ${this.position.pieces} pieces, before its last key`;
    // These end by the clock or when the player stops, and not with a piece.
    if (mode === 'ultra' || mode === 'perfectClears')
      return this.time > ms + TIME_TOLERANCE_MS ? `it lasts ${this.time} ms, where the code has ${ms}` : null;
    const isMet = target === undefined ? this.achieved > this.before : this.before < target && this.achieved >= target;
    if (!isMet) return `its last piece leaves ${this.achieved} rows cleared, which is not its goal`;
    return Math.abs(this.time - ms) > TIME_TOLERANCE_MS ? `it lasts ${this.time} ms, where the code has ${ms}` : null;
  }

  private apply(action: JstrisAction): void {
    const { position, host } = this;
    const { name, rows = 0, hole = 0, towards } = action;
    if (name === 'wallLeft' || name === 'wallRight') {
      const direction = name === 'wallLeft' ? 'left' : 'right';
      // A key that is held is recorded as its first step, and then as the slide.
      if (this.lastShift?.name !== direction) host.emit({ type: 'pressed', button: direction });
      while (act(position, direction, host));
    } else if (name === 'softSwitch') {
      this.isSoft = !this.isSoft;
    } else if (name === 'fall') {
      for (let row = this.isSoft ? (SOFT_ROWS[this.game.softDropId] ?? 0) : 0; row >= 0; row--)
        act(position, this.isSoft ? 'soft' : 'fall', host);
    } else if (name === 'garbage' || name === 'solid') {
      this.raise(name === 'solid' ? 1 : rows, name === 'solid' ? null : Math.min(hole, PLAYED_BY.width - 1));
    } else if (towards) {
      act(position, towards, host);
    } else if (name !== 'warning' && name !== 'extra' && name !== 'repeat') {
      if (name === 'hard') this.before = this.achieved;
      host.emit({ type: 'pressed', button: name });
      act(position, name, host);
    }
    if (name === 'left' || name === 'right') this.lastShift = action;
    else if (name === 'hard' || name === 'hold' || name.startsWith('wall')) this.lastShift = undefined;
  }

  private raise(rows: number, hole: number | null): void {
    const { position, host } = this;
    const { rules, board } = position;
    for (let row = 0; row < rows; row++) raiseGarbage(rules, board, hole);
    while (position.piece && position.piece.y < rules.height && !fits(rules, board, position.piece))
      position.piece = shifted(position.piece, 0, 1);
    host.emit({ type: 'garbageRose', rows });
    if (position.piece && !fits(rules, board, position.piece)) topOut(position, host);
  }
}
