export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export const TURNS = ['cw', 'ccw', 'flip'] as const;
export type TurnDirection = (typeof TURNS)[number];

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

export const RULES_IDS = ['classic', 'modern', 'league'] as const;
export type RulesId = (typeof RULES_IDS)[number];

/** x counts right from the left wall, y up from the floor. */
export type Point = readonly [x: number, y: number];

export interface PieceRules {
  /** For each rotation state, the four cells as offsets from the piece's origin. */
  readonly states: readonly (readonly Point[])[];
  readonly spawn: Point;
  /** For each turn and starting state, the shifts to try in order. None: there is no such turn. */
  readonly kicks: Readonly<Record<TurnDirection, readonly (readonly Point[])[]>>;
  /** For a piece that can spin: each state's box corners, the two it points between first. */
  readonly spinCorners?: readonly (readonly Point[])[];
}

/** Lists are indexed by lines cleared unless noted; the last value stands for all beyond it. */
interface Rewards {
  readonly clear: Readonly<Record<Spin, readonly number[]>>;
  readonly perfectClear: readonly number[];
}

interface Scoring extends Rewards {
  readonly backToBackFactor: number;
  readonly backToBackPerfectFour: number;
  readonly perCombo: number;
  readonly perSoftRow: number;
  readonly perHardRow: number;
}

/** How a figure rises in a long round. */
export interface Growth {
  readonly afterMs: number;
  readonly perSecond: number;
}

export interface Attack extends Rewards {
  readonly backToBack: number;
  /** Whether that bonus grows with the length of the chain. */
  readonly chaining: boolean;
  /** Rows to add, indexed by combo; or a quarter more of the attack for each step of it. */
  readonly combo: readonly number[] | 'multiplier';
  /** Breaking a chain of `at` or more sends `base` + 1 rows, and one more for each further link. */
  readonly surge: { readonly at: number; readonly base: number } | null;
  /** The links that a perfect clear adds to the chain. With none, it counts as any other clear. */
  readonly perfectLinks: number;
  /** Added to a quad or a spin that clears garbage. */
  readonly digBonus: number;
  readonly multiplier: number;
  /** Of the multiplier. */
  readonly growth?: Growth;
}

interface SpinRule {
  /** The rotation states in which the fifth kick of a quarter turn makes any T-spin a full one. */
  readonly fifthKickInto: readonly number[];
  /** Whether any piece that is turned into a place from which it cannot move makes a mini. */
  readonly anyPiece: boolean;
}

interface GarbageRule {
  /** How long an attack waits before it can rise. */
  readonly waitMs: number;
  /** The most rows that rise at one lock. */
  readonly cap: number;
  /** So many first pieces of a round cancel double, while no more rows have been sent than wait. */
  readonly opener?: number;
}

interface Timing {
  /** Milliseconds a row, from level 1 up; the last value stands for all beyond it. */
  readonly gravityMs: readonly number[];
  /** Without one, a step down locks a resting piece, and the gravity clock never restarts. */
  readonly lockDelay: { readonly ms: number; readonly resets: number } | null;
  /** Overrides the player's soft-drop interval. */
  readonly softDropMs: number | null;
  /** A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored. */
  readonly dropGuardMs: number;
}

/** The parts of a ruleset that another game's options can change. */
export interface RuleChanges {
  /** After a clear, a piece whose spawn is blocked appears higher up. */
  readonly clutch: boolean;
  readonly spins: SpinRule;
  readonly attack: Attack;
  readonly garbage: GarbageRule;
  /** In rows a second. It takes the place of the levels' gravity. */
  readonly gravity?: { readonly start: number; readonly growth: Growth };
}

/** Plain data, so it can be sent with a position. */
export interface Ruleset extends RuleChanges {
  /** The preset that it is, or was made from, and the rulebook of that preset. */
  readonly id: RulesId;
  readonly version: number;
  readonly changes?: RuleChanges;
  readonly width: number;
  readonly height: number;
  readonly visibleRows: number;
  /** Whether a piece that locks wholly above the visible rows ends the game. */
  readonly locksOut: boolean;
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

/** One version of every ruleset. */
export type Rulebook = Readonly<Record<RulesId, Ruleset>>;

export const NO_BONUSES = { chaining: false, surge: null, perfectLinks: 0, digBonus: 0, multiplier: 1 } as const;

export const QUARTERS: Readonly<Record<TurnDirection, number>> = { cw: 1, flip: 2, ccw: 3 };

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

/** What a figure has gained so far into a round. */
export function grownBy(growth: Growth | undefined, ms = 0): number {
  return growth ? (growth.perSecond * Math.max(0, ms - growth.afterMs)) / 1000 : 0;
}

/** Reads pairs written as in the manual: `"-1,0 -1,1"`. */
export function parsePairs(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [first = 0, second = 0] = pair.split(',').map(Number);
    return [first, second];
  });
}
