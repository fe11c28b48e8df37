// Loads the bot's inner loops, which are compiled from `shared/kernel`, and tells them the rules.

import { cancelling } from '../engine/garbage';
import { attackAt, attacksOf, type Clear, clearOf, pointsFor, surgeOf } from '../engine/scoring';
import type { Situation } from '../engine/situation';
import { type Attack, SPINS, type Spin } from '../rules/ruleset';
import { sumOf } from '../sum';
import { type Columns, MAX_WIDTH } from './columns';
import { kernelModule } from './kernel-module';
import type { Geometry, Move } from './shapes';
import type { Weights } from './weights';

/** A place in the kernel's memory. */
export type Address = number;
type Flag = 0 | 1;

/** `shared/kernel` describes each. */
interface Calls {
  addWell(width: number, height: number, visibleRows: number, dropsOnSpawn: boolean): Address;
  setRules(well: Address, lockOutRow: number, garbageCap: number, clutch: boolean, anyPieceSpins: boolean): void;
  setSpawn(well: Address, kind: number, x: number, y: number): void;
  addShape(well: Address, kind: number, twin: number, arrivals: number): Address;
  addCell(shape: Address, x: number, y: number): void;
  addCorner(shape: Address, x: number, y: number): void;
  addArrival(
    shape: Address,
    source: number,
    dx: number,
    dy: number,
    tries: number,
    isHalfTurn: boolean,
    promotes: boolean,
  ): void;
  applyMove(well: Address, before: Address, move: Move, after: Address): number;
  generateMoves(
    well: Address,
    board: Address,
    kind: number,
    halfTurns: boolean,
    afterClear: boolean,
    moves: Address,
  ): number;
  fittingMoves(well: Address, board: Address, kind: number, rows: number, moves: Address): number;
  fillSlot(well: Address, board: Address): number;
  perft(well: Address, kinds: Address, pieces: number): number;
  useWeights(): void;
  begin(
    well: Address,
    halfTurns: boolean,
    board: Address,
    reserve: number,
    combo: number,
    chain: number,
    incoming: number,
    risen: number,
    garbage: number,
  ): Address;
  setPly(index: number, kind: number, next: number, waitForT: number): void;
  advanceStart(move: Move): void;
  openBeams(width: number): void;
  offerFirst(move: Move, root: number): number;
  turnBeams(): number;
  nodeAt(entry: number): Address;
  expand(node: Address, trail: number): void;
  meanOverKinds(node: Address): number;
  endsGame(node: Address): Flag;
  nodeValue(node: Address): number;
  nodeRoot(node: Address): number;
  nodeMove(node: Address): Move;
  nodeTrail(node: Address): number;
  nodeCombo(node: Address): number;
  nodeRisen(node: Address): number;
  nodeReserve(node: Address): number;
}
type Exports = Calls &
  Record<keyof Weights | 'BOARD' | 'LIST', { value: number }> & { memory: { buffer: ArrayBuffer } };

/** The engine is checked without the types of a browser or of Node. Both have this. */
declare const WebAssembly: {
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** The rules of the search that is running, as they stand at its first piece. */
let inUse: Pick<Situation, 'rules' | 'phase'> & { attack: Attack };
let scored: { clear: Clear; attacks: number[] };

export function useRules({ rules, phase }: Situation): void {
  inUse = { rules, phase, attack: attackAt(rules, phase?.ms) };
}

const imports = {
  scoring: {
    scoreClear(lines: number, spin: number, combo: number, chain: number, perfect: Flag, dug: number): number {
      const made = { lines, spin: SPINS[spin] as Spin, perfect: perfect === 1, garbageRows: dug };
      const clear = clearOf(inUse.rules, { combo, backToBack: chain >= 0, chain }, made);
      scored = { clear, attacks: attacksOf(inUse.attack, clear) };
      return sumOf(scored.attacks, Number);
    },
    chainAfter: (): number => scored.clear.chain,
    points: (): number => pointsFor(inUse.rules, scored.clear),
    // Nothing is sent while rows still wait, so of the phase only the count of pieces moves on.
    rowsCancelled(incoming: number, ply: number): number {
      const phase = inUse.phase && { ...inUse.phase, pieces: inUse.phase.pieces + ply };
      return cancelling(inUse.rules, phase, incoming, scored.attacks).cancelled;
    },
    surgeOf: (chain: number): number => surgeOf(inUse.attack, chain),
  },
};

const missing = new Proxy({} as Exports, {
  get(): never {
    throw new Error('the kernel could not be compiled');
  },
});
const exports = kernelModule ? new WebAssembly.Instance(kernelModule, imports).exports : missing;

export const kernel: Calls = exports;
/** Where a board and a list of integers are handed over. */
export const BOARD: Address = kernelModule ? exports.BOARD.value : 0;
export const LIST: Address = kernelModule ? exports.LIST.value : 0;

function describe({ rules, pieces }: Geometry): Address {
  const well = kernel.addWell(rules.width, rules.height, rules.visibleRows, rules.dropsOnSpawn);
  kernel.setRules(
    well,
    rules.locksOut ? rules.visibleRows : rules.height,
    rules.garbage.cap,
    rules.clutch,
    rules.spins.anyPiece,
  );
  for (const [kind, { rotations, spawn }] of pieces.entries()) {
    kernel.setSpawn(well, kind, ...spawn);
    for (const { twin, cells, spinCorners, arrivals } of rotations) {
      const shape = kernel.addShape(well, kind, twin, arrivals.length);
      for (const cell of cells) kernel.addCell(shape, ...cell);
      for (const corner of spinCorners) kernel.addCorner(shape, ...corner);
      for (const { source, dx, dy, tries, isHalfTurn, promotes } of arrivals)
        kernel.addArrival(shape, source, dx, dy, tries, isHalfTurn, promotes);
    }
  }
  return well;
}

const wells = new Map<Geometry, Address>();

/** The kernel's copy of a ruleset. */
export function wellOf(geometry: Geometry): Address {
  return wells.get(geometry) ?? (wells.set(geometry, describe(geometry)).get(geometry) as Address);
}

let view = new Int32Array(0);

/** The memory as integers. A view is emptied when the memory grows, so none may be kept. */
export function words(): Int32Array {
  if (view.length === 0) view = new Int32Array(exports.memory.buffer);
  return view;
}

export function putBoard(board: Columns): Address {
  const memory = words();
  for (let x = 0; x < MAX_WIDTH; x++) memory[(BOARD >> 2) + x] = board[x] as number;
  return BOARD;
}

export function readInto(list: Int32Array, from: Address, count: number): void {
  const memory = words();
  for (let index = 0; index < count; index++) list[index] = memory[(from >> 2) + index] as number;
}

let weightsInUse: Weights | undefined;

export function useWeights(weights: Weights): void {
  if (weights === weightsInUse) return;
  weightsInUse = weights;
  for (const [name, weight] of Object.entries(weights)) exports[name as keyof Weights].value = weight;
  kernel.useWeights();
}
