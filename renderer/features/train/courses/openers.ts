import { lineUnder } from '../../../../shared/bot/reach';
import { diagramOf, piecesIn } from '../../../../shared/diagram/rows';
import type { Placement } from '../../../../shared/engine/piece';
import { piecesOf } from '../../../../shared/engine/random';
import { situationFrom } from '../../../../shared/engine/situation';
import type { MatchRules } from '../../../../shared/modes/setup';
import type { Opener } from '../../../../shared/openers';
import { openersOf } from '../../../../shared/openers';
import type { Training } from '../../../../shared/records/training';
import { entryIn, withEntry } from '../../../../shared/records/training';
import { RULESETS } from '../../../../shared/rules';
import { modern } from '../../../../shared/rules/modern';
import { KINDS } from '../../../../shared/rules/ruleset';
import type { BuildProgress, BuildStage } from '../../../../shared/train/build';
import { challengeUnder, layoutWith, startOf } from '../../../../shared/train/challenge';
import { isLesson, PATH } from '../../../../shared/train/path';
import type { Performance } from '../../../../shared/train/schedule';
import { t } from '../../../i18n';
import { openerName } from '../../../i18n/names';
import { rulesCompetedUnder } from '../../../services/league';
import type { Services } from '../../../services/services';
import { challengeExercise } from './challenges';
import type { Course, Exercise, Guide, Ruling } from './course';
import { placementsIn } from './course';

const ROUND = 3;
const FULL_STRENGTH = 3;
/** The clean builds that fade the outline by one step, and that a failure takes back. */
const BUILDS_PER_STEP = 2;
const MOST_SKILL = (FULL_STRENGTH + 1) * BUILDS_PER_STEP;
const SKILL_CHANGE: Record<Performance, number> = { solved: 1, hinted: 0, led: 0, failed: -BUILDS_PER_STEP };
const QUIZ = { length: 5, fewest: 3, most: 5 };

export const outlineStrength = (skill: number): number =>
  Math.max(0, FULL_STRENGTH - Math.floor(skill / BUILDS_PER_STEP));

export function standingWith(
  training: Training,
  { key = '' }: Opener,
): { tries: number; built: number; skill: number } {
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
    async guide(played, now): Promise<Guide | null> {
      const [line, shown] = [await plan(played), hasSlipped ? FULL_STRENGTH : strength];
      return line && shown > 0 ? { rows: diagramOf(now.board, line, '.'), strength: shown } : null;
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

export function openerCourse(services: Services, name: string, shape?: number): Course {
  const { stores } = services;
  const opener = openersOf(stores.training.peek()).find((each) => each.name === name) ?? { name, shapes: [] };
  const standing = (): ReturnType<typeof standingWith> => standingWith(stores.training.peek(), opener);
  // A build counts once it has paid off, also after a slip. Only the first attempt moves the outline.
  const record: Exercise['record'] = (result, isFirst) => {
    const { tries, built, skill } = standing();
    const entry = {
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
      return exercise && { ...exercise, record };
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

/** The openers that the player has built or pasted, and the first of the book's until there are enough to choose from. */
function knownOpeners(training: Training): Opener[] {
  const all = openersOf(training).filter(
    ({ shapes: [first] }) => first && !first.rows.join().includes('X') && piecesIn(first.rows) <= KINDS.length,
  );
  const known = all.filter((opener) => !opener.earns || standingWith(training, opener).built > 0);
  return [...new Set([...known, ...all])].slice(0, Math.max(QUIZ.fewest, known.length));
}

/** Deals a bag, and asks which openers it allows. */
export function bagCourse({ stores, workers, chance }: Services): Course {
  return {
    title: () => t().train.bags.name,
    length: QUIZ.length,
    isEndless: true,
    async exercise(): Promise<Exercise> {
      const asked = knownOpeners(stores.training.peek());
      while (asked.length > QUIZ.most) asked.splice(chance() % asked.length, 1);
      const queue = piecesOf(modern, chance(), KINDS.length);
      const allowed = await Promise.all(asked.map((opener) => workers.ask('allows', [opener, queue])));
      const answer = (): string =>
        t().train.bags.answer(asked.filter((_, index) => allowed[index]).map(({ name }) => openerName(name)));
      return {
        start: startOf(layoutWith({ queue })),
        task: () => t().train.bags.task,
        limit: 0,
        isClosed: true,
        question: {
          options: asked.map(({ name, shapes }) => ({ name: () => openerName(name), rows: shapes[0]?.rows ?? [] })),
          judge: (chosen) => ({ isSolved: allowed.every((is, index) => is === Boolean(chosen[index])), why: [answer] }),
        },
        judge: async () => null,
        solve: async () => null,
      };
    },
  };
}
