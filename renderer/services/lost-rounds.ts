// The one lost round of a match that becomes an exercise.
import { rematchStart } from '../../shared/coach/what-if';
import { type Barrage, rowsBetween } from '../../shared/engine/barrage';
import { rematchFrom, startOf } from '../../shared/modes/rematch';
import type { Drill } from '../../shared/records/drills';
import { rematchDrill } from '../../shared/train/mistakes';
import type { Services } from './services';
import { canRematch, type Subject } from './subject';

/** Of those that the coach survives, the one in which most came at the player. Without an attack there is nothing to survive. */
async function survivableIn({ workers }: Services, subject: Subject): Promise<Drill | undefined> {
  const lost = subject.record.rounds.flatMap((turns, round) => {
    if (!canRematch(subject, round)) return [];
    const [barrage, from] = [subject.match?.barrages[round] as Barrage, rematchStart(turns)];
    const rematch = rematchFrom(turns, barrage, from);
    const rows = rowsBetween(barrage, startOf(rematch.contest), Infinity);
    return rows > 0 ? [{ turns, round, from, rematch, rows }] : [];
  });
  for (const { turns, round, from, rematch } of lost.sort((a, b) => b.rows - a.rows)) {
    const { survived } = await workers.ask('rematch', [rematch, turns[from]?.situation.hands], { priority: 'bulk' });
    if (survived) return rematchDrill(turns, round, from, subject.origin);
  }
  return undefined;
}

/** For a match of the player's own that has given its other exercises. */
export async function scheduleRematch(services: Services, subject: Subject): Promise<void> {
  const { stores } = services;
  const { id } = subject.origin;
  const source = stores.drills.peek().games[id];
  if (!subject.match || !source || source.isRefought) return;
  const drill = await survivableIn(services, subject);
  stores.addDrills({ open: drill ? [drill] : [], games: { [id]: { ...source, isRefought: true } } });
}
