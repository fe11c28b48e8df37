import { attackFor, type Clear, isDifficult, pointsFor } from '../engine/scoring';
import { KINDS, type Kind, SPINS, type Spin } from '../rules/ruleset';
import { Node } from './beam';
import { countBits, parseColumns } from './columns';
import { Evaluator } from './evaluate';
import {
  applyMove,
  GEOMETRY,
  type Geometry,
  type Move,
  moveKind,
  moveSpin,
  moveY,
  type PieceShapes,
  shapeOf,
} from './shapes';
import type { Situation } from './situation';
import type { Weights } from './weights';

export const UNKNOWN = -1;
/** The cost of ending the game: more than anything else can add up to. */
export const TOP_OUT = 1_000_000;
/** Where every move loses, each piece survived is still worth more than a tidy board. */
const REPRIEVE = 5000;

const I = KINDS.indexOf('I');
const T = KINDS.indexOf('T');
/** Of two ways to one position, the one that clears sooner is better: the other leaves it to pieces not yet seen. */
const DISCOUNT_PER_PIECE = 0.01;

export function endsGame(value: number): boolean {
  return value < -TOP_OUT / 2;
}

/**
 * What a move leads to from a situation, and what that is worth.
 * An empty hold offers the same choices as one that holds the current piece, so the search always has a reserve.
 */
export class Lookahead {
  readonly geometry: Geometry;
  readonly start = new Node();
  /** The piece that comes up at each ply. */
  readonly queue: readonly number[];
  private readonly weights: Weights;
  private readonly evaluator: Evaluator;
  private readonly waitsForT: readonly number[];

  constructor(situation: Situation, weights: Weights) {
    const { start } = this;
    this.geometry = GEOMETRY[situation.rules];
    const { rules } = this.geometry;
    const letters = (rules.hold ? (situation.hold ?? '') : '') + situation.queue;
    const kinds = [...letters].map((letter) => KINDS.indexOf(letter as Kind));
    start.reserve = rules.hold && kinds.length > 1 ? (kinds.shift() as number) : UNKNOWN;
    start.board.set(parseColumns(rules, situation.board));
    start.combo = situation.combo;
    start.backToBack = Number(situation.backToBack);
    start.incoming = situation.incoming;
    start.garbage = Math.min(situation.board.filter((row) => row.includes('X')).length, rules.visibleRows);
    start.earned = 0;
    this.queue = kinds;
    this.weights = weights;
    this.evaluator = new Evaluator(weights, rules.width, rules.visibleRows);
    // Beyond the previews, a T is expected one bag after the last.
    const expectedT = Math.max(kinds.length, kinds.includes(T) ? kinds.lastIndexOf(T) + KINDS.length : 0);
    this.waitsForT = [...kinds, UNKNOWN].map((_, ply) => {
      const next = kinds.indexOf(T, ply + 1);
      return Math.max(0, (next < 0 ? expectedT : next) - ply - 1);
    });
  }

  /**
   * Writes to `child` the result of playing `move` at `ply`, with `reserve` as the piece that was not played.
   * A value at or under `floor` is not exact.
   */
  play(parent: Node, ply: number, move: Move, reserve: number, child: Node, floor = -Infinity): void {
    const { geometry, weights: w } = this;
    const rows = applyMove(geometry, parent.board, move, child.board);
    child.root = parent.root;
    child.move = move;
    child.reserve = reserve;
    let earned = parent.earned + w.landing * (moveY(move) + shapeOf(geometry, move).height / 2);
    if (rows === 0) {
      child.combo = 0;
      child.backToBack = parent.backToBack;
      child.incoming = 0;
      child.risen = parent.risen + parent.incoming;
      child.garbage = parent.garbage;
    } else {
      earned += this.clear(parent, move, rows, child) * (1 - DISCOUNT_PER_PIECE * ply);
    }
    if (moveKind(move) === T && (rows === 0 || moveSpin(move) === 0)) earned += w.wastedT;
    if (moveY(move) + parent.risen >= geometry.rules.visibleRows || this.blocksSpawn(child, ply + 1))
      earned -= TOP_OUT - REPRIEVE * ply;

    const waitForT = reserve === T ? 0 : (this.waitsForT[ply] as number);
    const inHand = child.backToBack * w.backToBack + (reserve === T ? w.reserveT : reserve === I ? w.reserveI : 0);
    const worth =
      this.evaluator.evaluate(child.board, child.incoming + child.risen, waitForT, floor - earned - inHand) + inHand;
    child.value = earned + worth;
    // Plans change as pieces come into view, so the boards on the way count for something too.
    child.earned = earned + (worth * w.onTheWay) / 100;
  }

  private clear(parent: Node, move: Move, rows: number, child: Node): number {
    const { geometry, weights: w } = this;
    const lines = countBits(rows);
    const spin = SPINS[moveSpin(move)] as Spin;
    const difficult = isDifficult(lines, spin);
    let occupied = 0;
    for (let x = 0; x < geometry.width; x++) occupied |= child.board[x] as number;
    const clear: Clear = {
      lines,
      spin,
      combo: parent.combo,
      backToBack: difficult && parent.backToBack === 1,
      perfect: occupied === 0 && parent.risen === 0,
    };
    const attack = attackFor(geometry.rules, clear);
    const dug = countBits(rows & ((1 << parent.garbage) - 1));
    child.combo = parent.combo + 1;
    child.backToBack = Number(difficult);
    child.incoming = Math.max(0, parent.incoming - attack);
    child.risen = parent.risen;
    child.garbage = parent.garbage - dug;
    const points = w.point === 0 ? 0 : w.point * pointsFor(geometry.rules, clear);
    return w.attack * attack + points + w.dug * dug + this.clearBonus(lines, spin);
  }

  private clearBonus(lines: number, spin: Spin): number {
    const { weights: w } = this;
    if (spin === 'mini') return w.miniSpin;
    if (spin === 'full') return lines === 1 ? w.spin1 : lines === 2 ? w.spin2 : w.spin3;
    return lines === 1 ? w.clear1 : lines === 2 ? w.clear2 : lines === 3 ? w.clear3 : w.clear4;
  }

  /** A piece beyond the previews is taken to be a T, whose spawn cells the other pieces mostly share. */
  private blocksSpawn({ board, risen }: Node, ply: number): boolean {
    const kind = ply < this.queue.length ? (this.queue[ply] as number) : T;
    const { spawnCells, spawnX, spawnY } = this.geometry.pieces[kind] as PieceShapes;
    if (risen > spawnY) return true;
    let overlap = 0;
    for (let x = spawnX; x < spawnX + 4; x++) overlap |= (board[x] as number) & ((spawnCells[x] as number) >> risen);
    return overlap !== 0;
  }
}
