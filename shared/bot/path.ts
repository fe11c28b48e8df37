import type { Action } from '../engine/actions';
import { FINESSE_KEYS } from '../engine/finesse';
import { DEFAULT_HANDLING } from '../engine/handling';
import type { Hands } from '../engine/hands';
import type { Keystroke } from '../engine/keys';
import type { Placement } from '../engine/piece';
import { cellsOf, dropped, fits, offsetsOf, type Piece, shifted, spawned, turned } from '../engine/piece';
import type { Position } from '../engine/position';
import { type Kind, type Ruleset, SPINS } from '../rules/ruleset';

/** One press, and where the piece then is. */
export interface Stroke extends Placement {
  readonly key: Keystroke;
}

interface RouteNode extends Placement {
  readonly key: Keystroke | null;
  readonly previous: RouteNode | null;
  /** Since the piece appeared. */
  readonly ms: number;
}

type PieceInPlay = Pick<Position, 'rules' | 'board' | 'piece' | 'spin' | 'hold' | 'holdUsed' | 'queue' | 'combo'>;

/** Eight presses a second, which a practised player keeps up. */
const TAP_MS = 125;
/** With a quicker soft drop, the shortest tap moves the piece by several rows. */
const STOPPABLE_MS = 20;
const FREE_HANDS: Hands = { handling: DEFAULT_HANDLING, gravityMs: null };

/** Plainer keys are tried first: a route stops the piece in mid-air only if nothing else gets there. */
function repertoires({ timing }: Ruleset, { handling }: Hands, holdsToWall: boolean): Keystroke[][] {
  const plain: Keystroke[] = [...(holdsToWall ? FINESSE_KEYS : (['cw', 'ccw', 'left', 'right'] as const))];
  const canStop = (timing.softDropMs ?? handling.softDropMs) >= STOPPABLE_MS;
  return [plain, [...plain, 'sink'], [...plain, 'sink', 'flip', ...(canStop ? (['soft'] as const) : [])]];
}

/** The same for all placements with the same cells and spin. */
export function placementKey(rules: Ruleset, { piece, spin }: Placement): string {
  return `${piece.kind} ${spin} ${cellsOf(rules, piece).join(' ')}`;
}

function stateKey({ piece, spin }: Placement): number {
  const place = ((piece.y + 8) * 32 + piece.x + 8) * 4 + piece.rotation;
  return place * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);
}

/** As `placementKey`, among the placements of one kind, but quick: the corner of the cells, and a mask of them from there. */
function cellsKey(rules: Ruleset, { piece, spin }: Placement): number {
  const offsets = offsetsOf(rules, piece);
  let left = Infinity;
  let bottom = Infinity;
  for (const offset of offsets) {
    left = Math.min(left, offset[0]);
    bottom = Math.min(bottom, offset[1]);
  }
  let mask = 0;
  for (const offset of offsets) mask |= 1 << (4 * (offset[1] - bottom) + offset[0] - left);
  const corner = (piece.y + bottom) * rules.width + piece.x + left;
  return ((corner << 16) | mask) * SPINS.length + SPINS.indexOf(spin);
}

function landed({ rules, board }: PieceInPlay, from: Placement): Placement {
  const piece = dropped(rules, board, from.piece);
  return piece.y === from.piece.y ? from : { piece, spin: 'none' };
}

/** Lets `ms` pass, in which gravity pulls the piece down. */
function waited({ rules, board }: PieceInPlay, { gravityMs }: Hands, step: RouteNode, ms: number): RouteNode {
  if (gravityMs === null) return step;
  const until = step.ms + ms;
  let rows = gravityMs === 0 ? Infinity : Math.floor(until / gravityMs) - Math.floor(step.ms / gravityMs);
  let { piece } = step;
  for (; rows > 0 && fits(rules, board, piece, 0, -1); rows--) piece = shifted(piece, 0, -1);
  return { piece, spin: piece === step.piece ? step.spin : 'none', key: step.key, previous: step.previous, ms: until };
}

function moved(well: PieceInPlay, from: Placement, key: Keystroke): Placement | null {
  const { rules, board } = well;
  if (key === 'sink') return landed(well, from);
  if (key === 'cw' || key === 'ccw' || key === 'flip') return turned(rules, board, from.piece, key);
  const dx = key === 'soft' ? 0 : key === 'left' || key === 'wallLeft' ? -1 : 1;
  const dy = dx === 0 ? -1 : 0;
  return fits(rules, board, from.piece, dx, dy) ? { piece: shifted(from.piece, dx, dy), spin: 'none' } : null;
}

function pressed(well: PieceInPlay, hands: Hands, previous: RouteNode, key: Keystroke): RouteNode | null {
  const isHeld = key === 'wallLeft' || key === 'wallRight';
  let step: RouteNode | null = null;
  do {
    const to = moved(well, step ?? previous, key);
    if (!to) break;
    const ms: number = !isHeld ? TAP_MS : step ? hands.handling.arrMs : hands.handling.dasMs;
    step = waited(well, hands, { piece: to.piece, spin: to.spin, key, previous, ms: (step ?? previous).ms }, ms);
  } while (isHeld);
  return step;
}

/** A breadth-first search with one repertoire, which goes only as far as it has been asked to. */
class RouteSearch {
  private readonly steps: RouteNode[];
  private readonly seen: Set<number>;
  private readonly found = new Map<number, RouteNode>();
  private taken = 0;

  constructor(
    private readonly well: PieceInPlay,
    private readonly hands: Hands,
    private readonly keys: readonly Keystroke[],
    { piece, spin }: Placement,
  ) {
    this.steps = [waited(well, hands, { piece, spin, key: null, previous: null, ms: 0 }, TAP_MS)];
    this.seen = new Set(this.steps.map(stateKey));
  }

  to(target: number): RouteNode | undefined {
    while (!this.found.has(target) && this.taken < this.steps.length) this.visit(this.steps[this.taken++] as RouteNode);
    return this.found.get(target);
  }

  private visit(step: RouteNode): void {
    const { well, found, seen } = this;
    const landing = cellsKey(well.rules, landed(well, step));
    if (!found.has(landing)) found.set(landing, step);
    for (const key of this.keys) {
      const next = pressed(well, this.hands, step, key);
      if (!next || seen.has(stateKey(next))) continue;
      seen.add(stateKey(next));
      this.steps.push(next);
    }
  }
}

/** Where a piece of this kind would start from: the current piece, or the one that hold brings. */
function startOf(
  { rules, board, piece, spin, hold, holdUsed, queue, combo }: PieceInPlay,
  kind: Kind,
): Placement | null {
  if (!piece) return null;
  if (piece.kind === kind) return { piece, spin };
  const swapped =
    rules.hold && !holdUsed && (hold ?? queue[0]) === kind ? spawned(rules, board, kind, combo > 0) : null;
  return swapped && { piece: swapped, spin: 'none' };
}

/** Gives the fewest presses that lock a placement, with its spin, from where the piece is now; null if there are none. */
export function routeFinder(
  well: PieceInPlay,
  hands = FREE_HANDS,
  holdsToWall = true,
): (target: Placement) => Stroke[] | null {
  const explored = new Map<string, RouteSearch>();
  return (target) => {
    const { kind } = target.piece;
    const start = startOf(well, kind);
    if (!start) return null;
    for (const [index, keys] of repertoires(well.rules, hands, holdsToWall).entries()) {
      const routes = explored.get(kind + index) ?? new RouteSearch(well, hands, keys, start);
      explored.set(kind + index, routes);
      const last = routes.to(cellsKey(well.rules, target));
      if (!last) continue;
      const { piece, spin } = landed(well, last);
      const route: Stroke[] = [{ key: 'hard', piece, spin }];
      for (let step: RouteNode | null = last; step?.key; step = step.previous)
        route.unshift({ key: step.key, piece: step.piece, spin: step.spin });
      return kind === well.piece?.kind ? route : [{ key: 'hold', ...start }, ...route];
    }
    return null;
  };
}

/** The actions for the first of `targets` that can be reached. A `heavy` piece falls to the floor after each one. */
export function pathToFirst(position: Position, targets: readonly Placement[], heavy: boolean): Action[] | null {
  const routeTo = routeFinder(position, { ...FREE_HANDS, gravityMs: heavy ? 0 : null }, false);
  for (const target of targets) {
    const route = routeTo(target);
    if (route) return route.map(({ key }) => key as Action);
  }
  return null;
}

/** Short actions that lock the piece at `target` with its spin, from where it is now; null if there are none. */
export function pathTo(position: Position, target: Placement): Action[] | null {
  return pathToFirst(position, [target], false);
}

/** The presses of a route that starts at `from`. Without a lock delay a drop is counted out, since holding would lock the piece. */
export function keysOf(rules: Ruleset, from: Piece, route: readonly Stroke[]): Keystroke[] {
  return route.flatMap(({ key, piece }, index) =>
    key === 'sink' && !rules.timing.lockDelay
      ? Array<Keystroke>((route[index - 1]?.piece ?? from).y - piece.y).fill('soft')
      : [key],
  );
}
