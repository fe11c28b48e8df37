import { placementKey } from '../../../../shared/bot/path';
import type { Shape } from '../../../../shared/coach/blueprint';
import type { Placement } from '../../../../shared/engine/piece';
import { playLine } from '../../../../shared/engine/play';
import { piecesOf } from '../../../../shared/engine/random';
import type { Situation } from '../../../../shared/engine/situation';
import { situationFrom } from '../../../../shared/engine/situation';
import { entryIn, withEntry } from '../../../../shared/records/training';
import { modern } from '../../../../shared/rules/modern';
import { Build, MAX_SHAPE_PIECES, piecesIn } from '../../../../shared/train/build';
import { type Challenge, startOf } from '../../../../shared/train/challenge';
import { diagramOf } from '../../../../shared/train/diagram';
import type { Opener } from '../../../../shared/train/openers';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';
import { challengeExercise, ROUND } from './challenges';
import { type Course, type Exercise, placementsIn, type Ruling } from './course';

const FULL_STRENGTH = 3;
/** The clean builds that fade the outline by one step, and that a failure takes back. */
const BUILDS_PER_STEP = 2;
const MOST_SKILL = (FULL_STRENGTH + 1) * BUILDS_PER_STEP;

type Guide = NonNullable<Exercise['guide']>;

export const outlineStrength = (skill: number): number =>
  Math.max(0, FULL_STRENGTH - Math.floor(skill / BUILDS_PER_STEP));

function outline(now: Situation, line: readonly Placement[] | null, strength: number): ReturnType<Guide> {
  return line && strength > 0 ? { rows: diagramOf(now.board, line, '.'), strength } : null;
}

/** The cannon's second bag is outlined for as long as the player keeps to it. A perfect clear is theirs to find. */
function payoffExercise(services: Services, payoff: Challenge, strength: number): Exercise {
  const bag = payoff.aim.type === 'doubleTriple' ? payoff.solution.filter(({ piece }) => piece.kind !== 'T') : [];
  const guide: Guide = (played, now) => {
    const placed = played.map((placement) => placementKey(modern, placement));
    const left = bag.filter((placement) => !placed.includes(placementKey(modern, placement)));
    return left.length + played.length === bag.length ? outline(now, left, strength) : null;
  };
  return { ...challengeExercise(services, payoff), note: () => t().exercise.payoff, guide };
}

function buildExercise(services: Services, build: Build, strength: number): Exercise {
  const { seed, layout } = build.deal(services.chance());
  const start = startOf({
    ...layout,
    queue: layout.queue + piecesOf(modern, seed, layout.drawn + MAX_SHAPE_PIECES).slice(layout.drawn),
  });
  const after = (played: readonly Placement[]): Situation => playLine(start, played).at(-1)?.after ?? start;
  const failed = (why: 'notInShape' | 'shapeBlocked'): Ruling => ({
    isSolved: false,
    why: [() => t().exercise.failures[why]],
  });
  /** The first bag's own way is shown if there is one, since that is the opener. */
  const plan = (played: readonly Placement[]): Placement[] | null => {
    const now = after(played);
    const later = start.queue.length - Math.ceil(piecesIn(build.opener) / 7) * 7;
    return (
      build.plan(played, { ...now, queue: now.queue.slice(0, Math.max(0, now.queue.length - later)) }) ??
      build.plan(played, now)
    );
  };
  return {
    start: situationFrom(modern, 'attack', layout, seed),
    task: () => (strength > 0 ? t().exercise.buildTask : t().exercise.buildFromMemory),
    note: () => (build.opener.spinLines ? t().exercise.spinsIn : ''),
    limit: piecesIn(build.opener),
    // After a wrong piece it shows in full what that piece should have been part of.
    guide(played, now): ReturnType<Guide> {
      const [rest, before] = [plan(played), played.slice(0, -1)];
      return rest ? outline(now, rest, strength) : outline(after(before), plan(before), FULL_STRENGTH);
    },
    async judge(turns): Promise<Ruling | null> {
      const played = placementsIn(turns);
      if (!build.fits(played)) return failed('notInShape');
      const rest = plan(played);
      if (rest?.length !== 0) return rest ? null : failed('shapeBlocked');
      const payoff = build.payoffFrom(after(played));
      return { isSolved: true, sequel: payoff ? payoffExercise(services, payoff, strength) : undefined };
    },
    solve: async (played) => plan(played),
  };
}

export function openerCourse(services: Services, opener: Opener): Course {
  const { stores } = services;
  const build = new Build(opener);
  const standing = (): { tries: number; built: number; skill: number } =>
    entryIn(stores.training.peek(), 'openers', opener.name) ?? { tries: 0, built: 0, skill: 0 };
  return {
    title: () => opener.name,
    length: ROUND,
    isEndless: true,
    exercise: () => ({
      ...buildExercise(services, build, outlineStrength(standing().skill)),
      record(result, isFirst): void {
        if (!isFirst) return;
        const { tries, built, skill } = standing();
        const change = { solved: 1, hinted: 0, failed: -BUILDS_PER_STEP }[result];
        const entry = {
          tries: tries + 1,
          built: built + Number(result !== 'failed'),
          skill: Math.min(MOST_SKILL, Math.max(0, skill + change)),
        };
        stores.changeTraining((training) => withEntry(training, 'openers', opener.name, entry));
      },
    }),
  };
}

/** A pasted solution, built once. */
export function shapeCourse(services: Services, shape: Shape): Course {
  return {
    title: () => t().imports.sources.fumen,
    length: 1,
    exercise: () => buildExercise(services, new Build(shape), FULL_STRENGTH),
  };
}
