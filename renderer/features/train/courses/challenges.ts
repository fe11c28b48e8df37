import { placementKey } from '../../../../shared/bot/path';
import type { Placement } from '../../../../shared/engine/piece';
import { RULESETS } from '../../../../shared/rules';
import { modern } from '../../../../shared/rules/modern';
import type { Failure } from '../../../../shared/train/challenge';
import { attemptAt, type Challenge, damageOf, outcomeOf, startOf } from '../../../../shared/train/challenge';
import type { Slip } from '../../../../shared/train/slip';
import { slipIn } from '../../../../shared/train/slip';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { type Exercise, placementsIn, type Ruling } from './course';

function aimOf({ aim, limit }: Challenge): string {
  const { aims, within } = t().exercise;
  const words = aims[aim.type]('lines' in aim ? aim.lines : 'clears' in aim ? aim.clears : limit);
  return 'pieces' in aim ? words : within(words, limit);
}

function wordsFor(slip: Slip, { limit }: Challenge): string {
  const { slips, atPiece } = t().exercise;
  const words =
    'other' in slip
      ? slips[slip.type](slip.kind, slip.other)
      : 'count' in slip
        ? slips[slip.type](slip.kind, slip.count)
        : slips[slip.type](slip.kind);
  return limit > 1 ? atPiece(slip.piece, words) : words;
}

/** What went wrong says more than that the pieces ran out. */
function failed(challenge: Challenge, played: readonly Placement[], failure: Failure | 'noPerfectClear'): Ruling {
  const slip = slipIn(challenge, played);
  const isSaid = slip && (failure === 'outOfPieces' || (failure === 'madeHole' && slip.type === 'covers'));
  const why = [!isSaid && (() => t().exercise.failures[failure]), slip && (() => wordsFor(slip, challenge))];
  return { isSolved: false, why: why.filter((words) => typeof words === 'function') };
}

function solved(challenge: Challenge, played: readonly Placement[]): Ruling {
  const damage = damageOf(challenge, played);
  const words = (): string =>
    damage && 'holes' in damage ? t().exercise.buriedMore(damage.holes) : t().exercise.stackedHigher(damage?.rows ?? 0);
  return damage ? { isSolved: true, isRough: true, why: [words] } : { isSolved: true };
}

/** A perfect clear is followed by the solver through any play, and lost at the first piece that rules it out. */
export function challengeExercise({ workers, stores }: Services, challenge: Challenge): Exercise {
  const { layout, incoming, aim, limit, solution, rules = 'modern' } = challenge;
  const keyOf = (placement: Placement): string => placementKey(RULESETS[rules], placement);
  const isOnLine = (played: readonly Placement[]): boolean =>
    played.every((placement, index) => solution[index] && keyOf(placement) === keyOf(solution[index]));
  const rest = async (played: readonly Placement[], signal: AbortSignal): Promise<readonly Placement[] | null> => {
    if (isOnLine(played)) return solution.slice(played.length);
    if (aim.type !== 'perfectClear') return null;
    const now = attemptAt(challenge, played).at(-1)?.after ?? startOf(layout, incoming, rules);
    const hands = { handling: stores.settings.peek().handling, gravityMs: null };
    const found = await workers.ask('perfectClear', [{ ...now, hands }, modern.visibleRows], { signal });
    return found && played.length + found.length <= limit ? found : null;
  };
  return {
    start: startOf(layout, incoming, rules),
    task: () => aimOf(challenge),
    limit,
    isClosed: true,
    async judge(turns, untilLeft): Promise<Ruling | null> {
      const played = placementsIn(turns);
      const outcome = outcomeOf(challenge, played);
      if (outcome) return outcome === 'solved' ? solved(challenge, played) : failed(challenge, played, outcome);
      return aim.type === 'perfectClear' && !(await rest(played, untilLeft))
        ? failed(challenge, played, 'noPerfectClear')
        : null;
    },
    solve: (played, _now, untilLeft) => rest(played, untilLeft),
  };
}
