export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export const TURNS = ['cw', 'ccw', 'flip'] as const;
export type Turn = (typeof TURNS)[number];

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

export const RULES_IDS = ['classic', 'modern'] as const;
export type RulesId = (typeof RULES_IDS)[number];

/** x counts right from the left wall, y up from the floor. */
export type Point = readonly [x: number, y: number];

export interface PieceRules {
  /** For each rotation state, the four cells as offsets from the piece's origin. */
  readonly states: readonly (readonly Point[])[];
  readonly spawn: Point;
  /** For each turn and starting state, the shifts to try in order. None: there is no such turn. */
  readonly kicks: Readonly<Record<Turn, readonly (readonly Point[])[]>>;
  /** For a piece that can spin: each state's box corners, the two it points between first. */
  readonly spinCorners?: readonly (readonly Point[])[];
}

/** Lists are indexed by lines cleared unless noted; the last value stands for all beyond it. */
export interface Rewards {
  readonly clear: Readonly<Record<Spin, readonly number[]>>;
  readonly perfectClear: readonly number[];
}

export interface Scoring extends Rewards {
  readonly backToBackFactor: number;
  readonly backToBackPerfectFour: number;
  readonly perCombo: number;
  readonly perSoftRow: number;
  readonly perHardRow: number;
}

export interface Attack extends Rewards {
  readonly backToBack: number;
  /** Indexed by combo. */
  readonly combo: readonly number[];
}

export interface Timing {
  /** Milliseconds a row, from level 1 up; the last value stands for all beyond it. */
  readonly gravityMs: readonly number[];
  /** Without one, a step down locks a resting piece, and the gravity clock never restarts. */
  readonly lockDelay: { readonly ms: number; readonly resets: number } | null;
  /** Overrides the player's soft-drop interval. */
  readonly softDropMs: number | null;
  /** A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored. */
  readonly dropGuardMs: number;
}

export interface Ruleset {
  readonly id: RulesId;
  readonly width: number;
  readonly height: number;
  /** A piece that locks wholly above these rows ends the game. */
  readonly visibleRows: number;
  readonly pieces: Readonly<Record<Kind, PieceRules>>;
  readonly randomizer: 'even' | 'bag';
  readonly previews: number;
  readonly hold: boolean;
  readonly dropsOnSpawn: boolean;
  readonly judgesFinesse: boolean;
  /** Zero: there are no levels. */
  readonly linesPerLevel: number;
  readonly scoring: Scoring;
  readonly attack: Attack;
  readonly timing: Timing;
}

/** One version of both rulesets. */
export type Rulebook = Readonly<Record<RulesId, Ruleset>>;

export const QUARTERS: Readonly<Record<Turn, number>> = { cw: 1, flip: 2, ccw: 3 };

export function isKind(letter: unknown): letter is Kind {
  return KINDS.includes(letter as Kind);
}

export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, T>;
}

/** Reads a table whose last value stands for every later index. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)] ?? 0;
}

/** Reads pairs written as in the manual: `"-1,0 -1,1"`. */
export function parsePairs(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [first = 0, second = 0] = pair.split(',').map(Number);
    return [first, second];
  });
}
