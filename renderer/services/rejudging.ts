// Mistakes that an earlier coach scheduled are judged again, once, and dropped if they no longer count.
import { type Question, questionAt } from '../../shared/coach/context';
import type { GameRecord } from '../../shared/coach/game-record';
import {
  type Drill,
  gameOfDrill,
  isOutdated,
  positionKeyOf,
  situationOfDrill,
  YARDSTICK,
} from '../../shared/records/drills';
import { drillAt, isWorthDrilling, placementOf } from '../../shared/train/mistakes';
import { subjectNamed } from './recordings';
import type { Services } from './services';

/** With its game, its time and the player's continuation speak for it too. Undefined if nothing says what was played. */
function questionOf(drill: Drill, record: GameRecord | undefined): Question | undefined {
  const index = Number(drill.id.split('#').at(-1)) - 1;
  if (record?.turns[index] && positionKeyOf(drillAt(record, index, drill)) === positionKeyOf(drill))
    return questionAt(record, index);
  const played = placementOf(drill);
  return played && [situationOfDrill(drill), played, { continuation: [] }];
}

export async function rejudgeDrills(services: Services): Promise<void> {
  const { stores, workers } = services;
  const byGame = new Map<string, Drill[]>();
  for (const drill of stores.drills.peek().open.filter(isOutdated))
    byGame.set(gameOfDrill(drill), [...(byGame.get(gameOfDrill(drill)) ?? []), drill]);
  for (const [game, drills] of byGame) {
    const record = (await subjectNamed(services, game))?.record;
    const judged = drills.map(async (drill): Promise<Drill> => {
      const question = questionOf(drill, record);
      if (!question) return { ...drill, yardstick: YARDSTICK };
      const [verdict] = await workers.ask('suspects', [[question]], { priority: 'bulk' });
      const isDropped = !verdict || !isWorthDrilling(question[0], verdict);
      return { ...drill, reason: verdict?.reasons[0]?.type, yardstick: YARDSTICK, isDropped };
    });
    stores.addDrills({ open: await Promise.all(judged) });
  }
}
