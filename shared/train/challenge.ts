import { countBits, holesOf, parseColumns } from '../bot/columns';
import { lineUnder } from '../bot/reach';
import type { Profile } from '../coach/profile';
import { profileIn } from '../coach/profile';
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import { EMPTY_LAYOUT, type Layout } from '../engine/position';
import type { Situation } from '../engine/situation';
import { situationFrom } from '../engine/situation';
import { RULESETS } from '../rules';
import type { RulesId } from '../rules/ruleset';
import { sumOf } from '../sum';

/** What a run of pieces has to achieve. */
export type Aim =
  /** One clear of this many lines or more; as a full T-spin, for `spin`. */
  | { readonly type: 'clear' | 'spin'; readonly lines: number }
  | { readonly type: 'combo'; readonly clears: number }
  | { readonly type: 'send'; readonly lines: number }
  /** No covered cell is left: the piece goes under a roof, or the roof is cleared away. */
  | { readonly type: 'fill' | 'uncover' }
  /** Every piece is placed, and none covers a cell. For `flat`, no column then stands two above its neighbour. */
  | { readonly type: 'clean' | 'flat'; readonly pieces: number }
  | { readonly type: 'perfectClear' | 'downstack' | 'backToBack' | 'cancel' };

/** A position, an aim, and one way to reach it. */
export interface Challenge {
  /** Its queue holds all the pieces there are. */
  readonly layout: Layout;
  readonly incoming: number;
  /** Modern, unless it says so. */
  readonly rules?: RulesId;
  readonly aim: Aim;
  /** The most pieces that may be placed. */
  readonly limit: number;
  readonly solution: readonly Placement[];
}

export type Failure = 'outOfPieces' | 'toppedOut' | 'garbageRose' | 'comboBroken' | 'chainBroken' | 'madeHole';

export function layoutWith(fields: Partial<Layout>): Layout {
  return { ...EMPTY_LAYOUT, ...fields };
}

/** With the whole queue, also what lies beyond the previews. */
export function startOf(layout: Layout, incoming = 0, rules: RulesId = 'modern'): Situation {
  const goal = rules === 'classic' ? rules : 'attack';
  return { ...situationFrom(RULESETS[rules], goal, { ...layout, queue: '' }), queue: layout.queue, incoming };
}

/** The same challenge under other rules. Null if its solution does not work there. */
export function challengeUnder<Each extends Challenge>(rules: RulesId, challenge: Each): Each | null {
  if (rules === (challenge.rules ?? 'modern')) return challenge;
  const solution = lineUnder(startOf(challenge.layout, challenge.incoming, rules), challenge.solution);
  const moved = solution && { ...challenge, rules, solution };
  return moved && outcomeOf(moved, moved.solution) === 'solved' ? moved : null;
}

/** Covered cells, a T-spin's slot among them. */
export const holesIn = ({ rules, board }: Situation): number =>
  sumOf([...parseColumns(rules, board)], (column) => countBits(holesOf(column)));

export function isReached(aim: Aim, steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  if (!last) return false;
  const { lock, after } = last;
  switch (aim.type) {
    case 'clear':
      return lock.lines >= aim.lines;
    case 'spin':
      return lock.spin === 'full' && lock.lines >= aim.lines;
    case 'combo':
      return after.combo >= aim.clears;
    case 'send':
      return steps.reduce((sum, step) => sum + step.lock.attack, 0) >= aim.lines;
    case 'perfectClear':
      return lock.perfect;
    case 'fill':
    case 'uncover':
      return holesIn(after) === 0;
    case 'clean':
    case 'flat': {
      const { heights } = profileIn(after);
      const isStep = (height: number, x: number): boolean => Math.abs(height - (heights[x - 1] ?? height)) > 1;
      const isLevel = aim.type === 'clean' || !heights.some(isStep);
      return steps.length === aim.pieces && holesIn(after) === 0 && isLevel;
    }
    case 'downstack':
      return !after.board.some((row) => row.includes('X'));
    case 'backToBack':
      return lock.backToBack;
    case 'cancel':
      return lock.lines > 0 && after.incoming === 0;
  }
}

/** The steps of an attempt, as far as it has used the challenge's own pieces. */
export function attemptAt({ layout, incoming, rules }: Challenge, played: readonly Placement[]): Step[] {
  const steps = playLine(startOf(layout, incoming, rules), played);
  const foreign = steps.findIndex(
    ({ before: { queue, hold }, placement: { piece } }) => ![queue[0], hold ?? queue[1]].includes(piece.kind),
  );
  return foreign < 0 ? steps : steps.slice(0, foreign);
}

export function situationAfter(challenge: Challenge, played: readonly Placement[]): Situation {
  return attemptAt(challenge, played).at(-1)?.after ?? startOf(challenge.layout, challenge.incoming, challenge.rules);
}

/** Null while the aim is neither reached nor plainly lost. Any play that reaches it counts. */
export function outcomeOf(challenge: Challenge, played: readonly Placement[]): 'solved' | Failure | null {
  const { aim, limit } = challenge;
  const steps = attemptAt(challenge, played);
  const last = steps.at(-1);
  if (!last || steps.length < played.length) return played.length > 0 ? 'outOfPieces' : null;
  if (isReached(aim, steps)) return 'solved';
  const { before, after, lock, topsOut } = last;
  const left = after.queue || after.hold ? limit - steps.length : 0;
  if (topsOut) return 'toppedOut';
  if ('pieces' in aim && holesIn(after) > 0) return 'madeHole';
  if (before.incoming > 0 && lock.lines === 0) return 'garbageRose';
  if (aim.type === 'combo' && after.combo === 0 && left < aim.clears) return 'comboBroken';
  if (aim.type === 'backToBack' && lock.lines > 0 && !after.backToBack) return 'chainBroken';
  return left > 0 ? null : 'outOfPieces';
}

/** How much worse than its solution a play may leave the board, and still earn full credit. */
const TOLERATED = { holes: 1, rows: 3 };

/** What a play that has reached the aim did to the board, if it wrecked it. */
export function damageOf(
  challenge: Challenge,
  played: readonly Placement[],
): { holes: number } | { rows: number } | null {
  const [own, model] = [played, challenge.solution].map((line) =>
    profileIn((attemptAt(challenge, line).at(-1) as Step).after),
  ) as [Profile, Profile];
  const [holes, rows] = [own.holes - model.holes, own.peak - model.peak];
  return holes > TOLERATED.holes ? { holes } : rows > TOLERATED.rows ? { rows } : null;
}
