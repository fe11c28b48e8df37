import { rematchStart } from '../../../shared/coach/what-if';
import type { Barrage } from '../../../shared/engine/barrage';
import type { Turn } from '../../../shared/engine/turn';
import { type Drill, gameOfDrill } from '../../../shared/records/drills';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { subjectIn, subjectNamed } from '../../services/recordings';
import type { RematchSource } from '../../services/routes';
import type { Services } from '../../services/services';
import { inSlices } from '../../services/slices';
import { canRematch, type RivalReel, type Subject } from '../../services/subject';

export interface LostRound {
  readonly subject: Subject;
  readonly round: number;
  readonly turns: readonly Turn[];
  readonly barrage: Barrage;
  readonly rival?: RivalReel;
  /** The piece that the rematch begins with. */
  readonly from: number;
  /** If it is a scheduled exercise. */
  readonly drill?: Drill;
}

function roundIn(subject: Subject | undefined, round: number, from?: number): LostRound | undefined {
  if (!subject || !canRematch(subject, round)) return undefined;
  const { record, match } = subject;
  const [turns, barrage] = [record.rounds[round] as Turn[], match?.barrages[round] as Barrage];
  const first = from !== undefined && turns[from] ? from : rematchStart(turns);
  return { subject, round, turns, barrage, rival: match?.rivalReel(round), from: first };
}

/** Undefined if its game is gone. */
export async function lostRoundOf(services: Services, source: RematchSource): Promise<LostRound | undefined> {
  if ('subject' in source) return roundIn(source.subject, source.round, source.from);
  if ('played' in source) {
    const file = { name: replayFileName(source.played.id), text: formatReplay(source.played) };
    return roundIn(await inSlices(services.clock, subjectIn(services, file, 0)), source.round);
  }
  const { drill } = source;
  const lost = roundIn(
    await subjectNamed(services, gameOfDrill(drill)),
    drill.rematch?.round ?? 0,
    drill.rematch?.from,
  );
  return lost && { ...lost, drill };
}
