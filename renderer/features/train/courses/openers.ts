import { lineUnder } from '../../../../shared/bot/reach';
import { diagramOf } from '../../../../shared/diagram/rows';
import type { Placement } from '../../../../shared/engine/piece';
import { situationFrom } from '../../../../shared/engine/situation';
import type { MatchRules } from '../../../../shared/modes/setup';
import type { Opener } from '../../../../shared/openers';
import { openersOf } from '../../../../shared/openers';
import type { Training } from '../../../../shared/records/training';
import { type EntryOf, entryIn, withEntry } from '../../../../shared/records/training';
import { RULESETS } from '../../../../shared/rules';
import type { BuildProgress, BuildStage } from '../../../../shared/train/build';
import { challengeUnder, startOf } from '../../../../shared/train/challenge';
import { isLesson, PATH } from '../../../../shared/train/path';
import type { Performance } from '../../../../shared/train/schedule';
import { t } from '../../../i18n';
import { openerName } from '../../../i18n/names';
import { rulesCompetedUnder } from '../../../services/league';
import type { Services } from '../../../services/services';
import { challengeExercise } from './challenges';
import type { Course, Exercise, Guide, Ruling, Words } from './course';
import { placementsIn } from './course';

const ROUND = 3;
const FULL_STRENGTH = 3;
/** The clean builds that fade the outline by one step, and that a failure takes back. */
const BUILDS_PER_STEP = 2;
const MOST_SKILL = (FULL_STRENGTH + 1) * BUILDS_PER_STEP;
const SKILL_CHANGE: Record<Performance, number> = { solved: 1, hinted: 0, led: 0, failed: -BUILDS_PER_STEP };

const outlineStrength = (skill: number): number => Math.max(0, FULL_STRENGTH - Math.floor(skill / BUILDS_PER_STEP));

export function standingWith(training: Training, { key = '' }: Opener): Omit<EntryOf<'openers'>, 'revision'> {
  return entryIn(training, 'openers', key) ?? { tries: 0, built: 0, skill: 0 };
}

/** A shape is outlined, and a wrong piece is taken back. A perfect clear is the player's to find. */
function stageExercise(
  services: Services,
  opener: Opener,
  stage: BuildStage,
  strength: number,
  rules: MatchRules,
): Exercise {
  if (stage.clear)
    return {
      ...challengeExercise(services, challengeUnder(rules, stage.clear) ?? stage.clear),
      note: () => t().exercise.payoff,
    };
  const follow = (played: readonly Placement[]): Promise<BuildProgress> =>
    services.workers.ask('followOpener', [opener, stage, played]);
  const plan = async (played: readonly Placement[]): Promise<Placement[] | null> => {
    const progress = await follow(played);
    return progress.state === 'building' ? progress.plan : null;
  };
  let hasSlipped = false;
  return {
    start: situationFrom(RULESETS[rules], 'attack', stage.layout, stage.seed),
    task: () => t().exercise[stage.isSpin ? 'spinTask' : strength > 0 ? 'buildTask' : 'buildFromMemory'],
    note: () => (stage.isSpin ? t().exercise.payoff : t().train.bag(stage.bag)),
    limit: Infinity,
    help: {
      async guide(played, now): Promise<Guide | null> {
        const [line, shown] = [await plan(played), hasSlipped ? FULL_STRENGTH : strength];
        return line && shown > 0 ? { rows: diagramOf(now.board, line, '.'), strength: shown } : null;
      },
    },
    async judge(turns): Promise<Ruling | null> {
      const progress = await follow(placementsIn(turns));
      if (progress.state === 'building') return null;
      if (progress.state === 'built')
        return {
          isSolved: true,
          sequel: progress.next ? stageExercise(services, opener, progress.next, strength, rules) : undefined,
        };
      hasSlipped = true;
      return { isSolved: false, takesBack: true, why: [() => t().exercise.failures[progress.state]] };
    },
    async solve(played): Promise<Placement[] | null> {
      const line = await plan(played);
      const whole = line && lineUnder(startOf(stage.layout, 0, rules), [...played, ...line]);
      return whole?.slice(played.length) ?? line;
    },
  };
}

/** Null if none of its shapes can be built. The player has then been told so. */
async function dealt(services: Services, opener: Opener, strength: number, shape?: number): Promise<Exercise | null> {
  const stage = await services.workers.ask('dealOpener', [opener, services.chance(), shape]);
  if (!stage) services.notices.tell(t().train.shapeProblems.unbuildable, true);
  return stage && stageExercise(services, opener, stage, strength, await rulesCompetedUnder(services));
}

/** Adds up the time of its stages, and tells it once the last is solved. */
function timed(exercise: Exercise, onBuilt: (ms: number) => Words, spentMs = 0): Exercise {
  return {
    ...exercise,
    async judge(turns, untilLeft): Promise<Ruling | null> {
      const ruling = await exercise.judge(turns, untilLeft);
      if (!ruling?.isSolved) return ruling;
      const ms = spentMs + (turns.at(-1)?.time?.lockedAt ?? 0);
      if (ruling.sequel) return { ...ruling, sequel: timed(ruling.sequel, onBuilt, ms) };
      return { ...ruling, why: [onBuilt(ms), ...(ruling.why ?? [])] };
    },
  };
}

export function openerCourse(services: Services, name: string, shape?: number): Course {
  const { stores } = services;
  const opener = openersOf(stores.training.peek()).find((each) => each.name === name) ?? { name, shapes: [] };
  const standing = (): ReturnType<typeof standingWith> => standingWith(stores.training.peek(), opener);
  let builtMs: number | undefined;
  // A build counts once it has paid off, also after a slip. Only the first attempt moves the outline.
  const record: Exercise['record'] = (result, isFirst) => {
    const { tries, built, skill, bestMs } = standing();
    const isTimed = isFirst && result === 'solved' && shape === undefined && builtMs !== undefined;
    const entry = {
      bestMs: isTimed ? Math.min(builtMs as number, bestMs ?? Infinity) : bestMs,
      tries: tries + Number(isFirst),
      built: Math.min(tries + Number(isFirst), built + Number(result !== 'failed')),
      skill: Math.min(MOST_SKILL, Math.max(0, skill + (isFirst ? SKILL_CHANGE[result] : 0))),
    };
    stores.changeTraining((training) => withEntry(training, 'openers', opener.key ?? name, entry));
  };
  const step = PATH.find((each) => !isLesson(each) && each === name);
  return {
    title: () => openerName(name),
    length: ROUND,
    isEndless: true,
    step,
    part: step && 'lesson',
    async exercise(): Promise<Exercise | null> {
      const exercise = await dealt(services, opener, outlineStrength(standing().skill), shape);
      const onBuilt = (ms: number): Words => {
        const best = shape === undefined ? standing().bestMs : undefined;
        builtMs = Math.round(ms);
        return () =>
          t().exercise.builtIn(t().review.seconds(ms), best === undefined ? undefined : t().review.seconds(best));
      };
      return exercise && { ...timed(exercise, onBuilt), record };
    },
  };
}

/** A pasted solution, built once. */
export function shapeCourse(services: Services, rows: readonly string[]): Course {
  return {
    title: () => t().imports.sources.fumen,
    length: 1,
    exercise: () => dealt(services, { name: '', shapes: [{ rows }] }, FULL_STRENGTH),
  };
}
