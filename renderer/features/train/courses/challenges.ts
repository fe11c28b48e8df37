import type { Hands } from '../../../../shared/engine/hands';
import { cellsOf, type Placement } from '../../../../shared/engine/piece';
import { RULESETS } from '../../../../shared/rules';
import { type Challenge, damageOf, outcomeOf, startOf } from '../../../../shared/train/challenge';
import type { Correction } from '../../../../shared/train/correction';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { type Exercise, placementsIn, type Ruling } from './course';

function aimOf({ aim, limit }: Challenge): string {
  const { aims, within } = t().exercise;
  const words = aims[aim.type]('lines' in aim ? aim.lines : 'clears' in aim ? aim.clears : limit);
  return 'pieces' in aim ? words : within(words, limit);
}

function corrected({ rules = 'modern', limit, aim }: Challenge, correction: Correction): Ruling {
  const { kept, played, way, advice, isCertain } = correction;
  const better = (way[0] as Placement).piece;
  const fatal = (): string =>
    kept + 1 === limit
      ? t().exercise.unmet[aim.type]
      : t().exercise[isCertain ? 'fatal' : 'doubtful'](played.piece.kind, kept + 1);
  return {
    isSolved: false,
    why: [fatal, () => t().exercise.advice[advice](better.kind)],
    turningPoint: { kept, played: cellsOf(RULESETS[rules], played.piece), better: cellsOf(RULESETS[rules], better) },
  };
}

function solved(challenge: Challenge, played: readonly Placement[]): Ruling {
  const damage = damageOf(challenge, played);
  const words = (): string =>
    damage && 'holes' in damage ? t().exercise.buriedMore(damage.holes) : t().exercise.stackedHigher(damage?.rows ?? 0);
  return damage ? { isSolved: true, isRough: true, why: [words] } : { isSolved: true };
}

/** An attempt plays on to its end, except that a perfect clear is lost at the first piece that rules it out. */
export function challengeExercise({ workers, stores }: Services, challenge: Challenge): Exercise {
  const { layout, incoming, aim, limit, rules } = challenge;
  const hands = (): Hands => ({ handling: stores.settings.peek().handling, gravityMs: null });
  const rest = async (played: readonly Placement[], signal: AbortSignal): Promise<readonly Placement[] | null> => {
    const way = await workers.ask('wayOn', [challenge, played, hands()], { signal });
    return typeof way === 'object' ? way : null;
  };
  return {
    start: startOf(layout, incoming, rules),
    task: () => aimOf(challenge),
    limit,
    isClosed: true,
    async judge(turns, signal): Promise<Ruling | null> {
      const played = placementsIn(turns);
      const outcome = outcomeOf(challenge, played);
      if (outcome === 'solved') return solved(challenge, played);
      if (!outcome && (aim.type !== 'perfectClear' || (await rest(played, signal)))) return null;
      const correction = await workers.ask('correction', [challenge, played, hands()], { signal });
      const ruling = correction ? corrected(challenge, correction) : { isSolved: false };
      // What the last piece did is a plainer cause, where that piece is the one at fault.
      const isPlain = outcome && outcome !== 'outOfPieces' && correction?.kept === played.length - 1;
      return isPlain ? { ...ruling, why: ruling.why?.with(0, () => t().exercise.failures[outcome]) } : ruling;
    },
    solve: (played, _now, untilLeft) => rest(played, untilLeft),
  };
}
