import { profileIn } from '../coach/profile';
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import { EMPTY_LAYOUT, type Layout } from '../engine/position';
import type { Situation } from '../engine/situation';
import { situationFrom } from '../engine/situation';
import { modern } from '../rules/modern';

/** What a run of pieces has to achieve. */
export type Aim =
  /** One clear of this many lines or more; as a full T-spin, for `spin`. */
  | { readonly type: 'clear' | 'spin'; readonly lines: number }
  | { readonly type: 'combo'; readonly clears: number }
  | { readonly type: 'send'; readonly lines: number }
  | { readonly type: 'perfectClear' | 'fill' | 'downstack' | 'backToBack' | 'cancel' | 'doubleTriple' };

/** A Modern position, an aim, and one way to reach it. */
export interface Challenge {
  /** Its queue holds all the pieces there are. */
  readonly layout: Layout;
  readonly incoming: number;
  readonly aim: Aim;
  /** The most pieces that may be placed. */
  readonly limit: number;
  readonly solution: readonly Placement[];
}

export type Failure = 'outOfPieces' | 'toppedOut' | 'garbageRose' | 'comboBroken' | 'chainBroken';

export function layoutWith(fields: Partial<Layout>): Layout {
  return { ...EMPTY_LAYOUT, ...fields };
}

/** With the whole queue, also what lies beyond the previews. */
export function startOf(layout: Layout, incoming = 0): Situation {
  return { ...situationFrom(modern, 'attack', { ...layout, queue: '' }), queue: layout.queue, incoming };
}

export function isReached(aim: Aim, steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  if (!last) return false;
  const { lock, after } = last;
  const spins = steps.flatMap((step) => (step.lock.spin === 'full' && step.lock.lines > 0 ? [step.lock.lines] : []));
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
      return profileIn(after).holes === 0;
    case 'downstack':
      return !after.board.some((row) => row.includes('X'));
    case 'backToBack':
      return lock.backToBack;
    case 'cancel':
      return lock.lines > 0 && after.incoming === 0;
    case 'doubleTriple':
      return spins.includes(2) && spins.includes(3);
  }
}

/** The steps of an attempt, as far as it has used the challenge's own pieces. */
export function attemptAt({ layout, incoming }: Challenge, played: readonly Placement[]): Step[] {
  const steps = playLine(startOf(layout, incoming), played);
  const foreign = steps.findIndex(
    ({ before: { queue, hold }, placement: { piece } }) => ![queue[0], hold ?? queue[1]].includes(piece.kind),
  );
  return foreign < 0 ? steps : steps.slice(0, foreign);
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
  if (before.incoming > 0 && lock.lines === 0) return 'garbageRose';
  if (aim.type === 'combo' && after.combo === 0 && left < aim.clears) return 'comboBroken';
  if (aim.type === 'backToBack' && lock.lines > 0 && !after.backToBack) return 'chainBroken';
  return left > 0 ? null : 'outOfPieces';
}
