import type { Kind, PieceRules, Ruleset } from '../rules/ruleset';
import { type Board, stackHeight } from './board';
import { bottomRow, cellsOf, dropped, fits, type Piece, shifted, slid, spawned, turned } from './piece';

export const FINESSE_KEYS = ['wallLeft', 'wallRight', 'left', 'right', 'cw', 'ccw'] as const;
export type FinesseKey = (typeof FINESSE_KEYS)[number];

interface KeyRoute {
  readonly piece: Piece;
  readonly keys: readonly FinesseKey[];
}

function after(rules: Ruleset, board: Board, piece: Piece, key: FinesseKey): Piece | undefined {
  if (key === 'cw' || key === 'ccw') return turned(rules, board, piece, key)?.piece;
  const dx = key === 'left' || key === 'wallLeft' ? -1 : 1;
  if (!fits(rules, board, piece, dx, 0)) return undefined;
  return key === 'left' || key === 'right' ? shifted(piece, dx, 0) : slid(rules, board, piece, dx, 0);
}

/** The same for every piece that covers the same cells at any height. */
function footprint(rules: Ruleset, piece: Piece): number {
  const bottom = bottomRow(rules, piece);
  return cellsOf(rules, piece).reduce((key, [x, y]) => key * 64 + (y - bottom) * 16 + x, 0);
}

/** Every spot that a piece reaches without falling, by footprint, fewest presses first. */
function search(rules: Ruleset, board: Board, kind: Kind): Map<number, KeyRoute[]> {
  const start = spawned(rules, board, kind);
  const routes: KeyRoute[] = start ? [{ piece: start, keys: [] }] : [];
  const spot = ({ rotation, x, y }: Piece): string => `${rotation},${x},${y}`;
  const seen = new Set(routes.map(({ piece }) => spot(piece)));
  const found = new Map<number, KeyRoute[]>();
  for (const route of routes) {
    const key = footprint(rules, route.piece);
    found.set(key, [...(found.get(key) ?? []), route]);
    for (const pressed of FINESSE_KEYS) {
      const piece = after(rules, board, route.piece, pressed);
      if (!piece || seen.has(spot(piece))) continue;
      seen.add(spot(piece));
      routes.push({ piece, keys: [...route.keys, pressed] });
    }
  }
  return found;
}

/** A stack this far below the top cannot touch a piece at spawn height, so one search serves them all. */
const CLEAR_ROWS = 4;
const openWellRoutes = new WeakMap<PieceRules, Map<number, KeyRoute[]>>();

function routesFor(rules: Ruleset, board: Board, kind: Kind): Map<number, KeyRoute[]> {
  if (stackHeight(rules, board) > rules.visibleRows - CLEAR_ROWS) return search(rules, board, kind);
  const routes = openWellRoutes.get(rules.pieces[kind]) ?? search(rules, board, kind);
  openWellRoutes.set(rules.pieces[kind], routes);
  return routes;
}

/** The fewest presses before a hard drop that leave the piece on `target`'s cells; null if it needs a soft drop. */
export function shortestKeys(rules: Ruleset, board: Board, target: Piece): readonly FinesseKey[] | null {
  const routes = routesFor(rules, board, target.kind).get(footprint(rules, target));
  const row = bottomRow(rules, target);
  return routes?.find(({ piece }) => bottomRow(rules, dropped(rules, board, piece)) === row)?.keys ?? null;
}
