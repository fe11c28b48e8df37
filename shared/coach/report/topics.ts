import type { Reason } from '../verdict';

/** The habits that can be trained. */
export const TOPICS = ['holes', 'digging', 'spins', 'clears', 'surface', 'perfectClears', 'finesse', 'pauses'] as const;
export type Topic = (typeof TOPICS)[number];

const TOPIC_OF: Readonly<Record<Reason['type'], Topic>> = {
  buries: 'holes',
  coversHole: 'holes',
  blocksDig: 'digging',
  digsLess: 'digging',
  missedCancel: 'digging',
  staysHigh: 'digging',
  missedSpin: 'spins',
  wastesT: 'spins',
  spoilsSpin: 'spins',
  laterSpin: 'spins',
  leavesBook: 'spins',
  missedClear: 'clears',
  smallClear: 'clears',
  blocksWell: 'clears',
  breaksBackToBack: 'clears',
  laterClear: 'clears',
  missedCombo: 'clears',
  finishesLater: 'clears',
  topsOut: 'surface',
  tower: 'surface',
  deepGap: 'surface',
  rough: 'surface',
  noPlace: 'surface',
  missedPerfectClear: 'perfectClears',
};

export const topicOf = (reason = ''): Topic | undefined => TOPIC_OF[reason as Reason['type']];
