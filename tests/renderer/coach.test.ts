import { expect, test } from 'vitest';
import { rejudgeDrills } from '../../renderer/services/rejudging';
import { reviewRound } from '../../shared/coach';
import { SKILLS_AT, usesIn } from '../../shared/coach/skills';
import { labelOf } from '../../shared/coach/verdict';
import { playLine } from '../../shared/engine/play';
import { YARDSTICK } from '../../shared/records/drills';
import { sampleGame } from '../../tools/sample-games';
import { openApp } from './support';

const careless = () => sampleGame({ mode: 'ultra' }, { seed: 1, pieces: 30, errs: (index) => index % 7 === 5 });

const reviewed = (app) => app.review(careless().toReplay());

test('the summary trains the costliest habit, and leads to its example', async () => {
  const app = await openApp();
  const review = await reviewed(app);
  const [habit] = review.overview.habits.value;
  expect([review.showsDetails.value, habit.topic]).toEqual([false, 'holes']);
  review.openDetails(habit.example);
  expect(review.verdict.value.reasons[0].type).toBe('buries');
  review.leave();
  expect([app.screen, review.showsDetails.value]).toEqual(['replay', false]);
  review.train(habit);
  await app.idle();
  expect(app.top.exercise.value.help.oldMove).toHaveLength(4);
});

test('another level changes the advice, and no grade', async () => {
  const app = await openApp();
  let { grading, overview } = await reviewed(app);
  const gradesNow = () => grading.verdicts.value.map((verdict) => verdict?.grade);
  const grades = gradesNow();
  const holds = () =>
    usesIn(
      overview.listed.value.flatMap((at) =>
        playLine(grading.record.turns[at].situation, grading.verdicts.value[at].line),
      ),
    ).hold;
  expect(holds()).toBeGreaterThan(0);
  app.stores.changeSettings({ coachLevel: 'beginner' });
  ({ grading, overview } = await reviewed(app));
  expect([grading.skills, gradesNow()]).toEqual([SKILLS_AT.beginner, grades]);
  expect([overview.listed.value.length > 0, holds()]).toEqual([true, 0]);
});

test.each(['with', 'without'])('an earlier coach’s drills are judged again %s their replay', async (replay) => {
  const app = await openApp();
  const review = await reviewed(app);
  const sound = reviewRound(review.turns.value).findIndex(({ grade }, index) => index > 7 && grade === 'best');
  const [fault, wronged] = [review.worst.value[0], sound].map((index) => {
    const { id, ...drill } = review.drillAt(index);
    return { ...drill, id: replay === 'with' ? id : `gone${id}`, reason: 'outlook', yardstick: YARDSTICK - 1 };
  });
  app.stores.drills.value = { ...app.stores.drills.value, open: [fault, wronged] };
  await rejudgeDrills(app);
  expect(app.stores.schedule.value).toMatchObject([
    { drill: { id: fault.id, reason: 'buries', yardstick: YARDSTICK } },
  ]);
});

test('a misdrop is listed and is not scheduled, and one that an earlier coach scheduled is retired', async () => {
  const app = await openApp();
  const dropped = sampleGame({ mode: 'ultra' }, { pieces: 30, careless: (index) => index % 7 === 5 });
  const review = await app.review(dropped.toReplay());
  const labels = review.worst.value.map((index) => labelOf(review.verdicts.value[index]));
  expect([new Set(labels), app.scheduled]).toEqual([new Set(['misdrop']), []]);
  app.stores.addDrills({ open: [{ ...review.drillAt(review.worst.value[0]), yardstick: YARDSTICK - 1 }] });
  expect(app.scheduled).toHaveLength(1);
  await rejudgeDrills(app);
  expect(app.scheduled).toEqual([]);
});

test('a piece that cannot be a fault is graded when the player steps onto it, and is not counted', async () => {
  const app = await openApp();
  const review = await reviewed(app);
  const whole = reviewRound(review.turns.value);
  const index = whole.findIndex(({ rule }, at) => rule === 'sound' && !review.verdicts.value[at]);
  const before = [review.worst.value, review.grading.summary];
  review.openDetails(index);
  await app.idle();
  expect([review.verdict.value.grade, review.worst.value, review.grading.summary]).toEqual([
    whole[index].grade,
    ...before,
  ]);
});
