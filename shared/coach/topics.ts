import type { ReviewSummary } from './summary';
import type { Reason } from './verdict';

/** The kinds of mistake that can be trained. */
export const TOPICS = ['holes', 'spins', 'clears', 'surface', 'perfectClears', 'finesse'] as const;
export type Topic = (typeof TOPICS)[number];

const TOPIC_OF: Readonly<Record<Reason['type'], Topic>> = {
  buries: 'holes',
  coversHole: 'holes',
  laterHoles: 'holes',
  digsLess: 'holes',
  missedSpin: 'spins',
  wastesT: 'spins',
  spoilsSpin: 'spins',
  missedSetup: 'spins',
  laterSpin: 'spins',
  laterSetup: 'spins',
  wellAtWall: 'spins',
  spends: 'spins',
  missedClear: 'clears',
  smallClear: 'clears',
  blocksWell: 'clears',
  breaksBackToBack: 'clears',
  laterClear: 'clears',
  forcesBurn: 'clears',
  sendsLess: 'clears',
  fewerReady: 'clears',
  topsOut: 'surface',
  tower: 'surface',
  deepGap: 'surface',
  rough: 'surface',
  noPlace: 'surface',
  laterGap: 'surface',
  laterRough: 'surface',
  laterHigher: 'surface',
  outlook: 'surface',
  missedPerfectClear: 'perfectClears',
};

export const topicOf = (reason = ''): Topic | undefined => TOPIC_OF[reason as Reason['type']];

export const finesseFaultsIn = ({ misfingered }: ReviewSummary): number =>
  Object.values(misfingered).reduce((sum, count) => sum + count, 0);

/** The kinds of mistake that some games have, the commonest first. */
export function commonestTopics(summaries: readonly ReviewSummary[]): { topic: Topic; count: number }[] {
  const faults = summaries.flatMap((summary) => [
    ...Object.entries(summary.faults).map(([reason, count]) => ({ topic: topicOf(reason), count })),
    { topic: 'finesse', count: finesseFaultsIn(summary) },
  ]);
  return TOPICS.map((topic) => ({
    topic,
    count: faults.reduce((sum, each) => sum + (each.topic === topic ? each.count : 0), 0),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
