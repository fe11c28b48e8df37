// Mistakes that an earlier coach scheduled are judged again, once, and retired if they are faults no longer.

import type { Continuation } from '../../shared/coach/continuation';
import { type GameRecord, questionAt } from '../../shared/coach/game-record';
import { isAtLeast, isChance } from '../../shared/coach/verdict';
import type { Placement } from '../../shared/engine/piece';
import type { Situation } from '../../shared/engine/situation';
import { type Drill, gameOfDrill, positionKeyOf, situationOfDrill, YARDSTICK } from '../../shared/records/drills';
import { withEntry } from '../../shared/records/training';
import { replayFileName } from '../../shared/replay/format';
import { drillAt, placementOf } from '../../shared/train/mistakes';
import { subjectIn } from './recordings';
import type { Services } from './services';
import { inSlices } from './slices';

/** Null if its replay is gone or cannot be played. */
async function recordNamed(services: Services, game: string): Promise<GameRecord | null> {
  try {
    const file = await services.bridge.readReplay(replayFileName(game));
    return (await inSlices(services.clock, subjectIn(services, file, 0))).record;
  } catch {
    return null;
  }
}

/** With its game, the player's continuation speaks for it too. Undefined if nothing says what was played. */
function questionOf(drill: Drill, record: GameRecord | null): [Situation, Placement, Continuation?] | undefined {
  const index = Number(drill.id.split('#').at(-1)) - 1;
  if (record?.turns[index] && positionKeyOf(drillAt(record, index, drill)) === positionKeyOf(drill))
    return questionAt(record, index);
  const situation = situationOfDrill(drill);
  const played = placementOf(drill);
  return played && [situation, played];
}

export async function rejudgeDrills(services: Services): Promise<void> {
  const { stores, workers } = services;
  const outdated = stores.drills.peek().open.filter(({ yardstick = 1 }) => yardstick < YARDSTICK);
  for (const game of new Set(outdated.map(gameOfDrill))) {
    const record = await recordNamed(services, game);
    for (const drill of outdated.filter((each) => gameOfDrill(each) === game)) {
      const question = questionOf(drill, record);
      const verdict = question && (await workers.ask('review', question, { priority: 'bulk' }));
      if (verdict && (!isAtLeast(verdict.grade, 'inaccuracy') || isChance(verdict.reasons[0])))
        stores.changeTraining((training) => withEntry(training, 'retired', positionKeyOf(drill), {}));
      stores.addDrills({
        open: [{ ...drill, reason: verdict?.reasons[0]?.type ?? drill.reason, yardstick: YARDSTICK }],
      });
    }
  }
}
