import type { Reason, Verdict } from '../verdict';

/** The habits that can be trained. Of two that are as common, the first leads. */
export const TOPICS = [
  'holes',
  'misdrops',
  'digging',
  'surface',
  'spins',
  'clears',
  'perfectClears',
  'pieces',
  'finesse',
  'pauses',
] as const;
export type Topic = (typeof TOPICS)[number];

/** Only facts have one. */
const TOPIC_OF: Readonly<Partial<Record<Reason['type'], Topic>>> = {
  buries: 'holes',
  blocksDig: 'digging',
  topsOut: 'surface',
  spoilsSpin: 'spins',
  missedSpin: 'spins',
  missedClear: 'clears',
  missedPerfectClear: 'perfectClears',
};

export const topicOf = (reason = ''): Topic | undefined => TOPIC_OF[reason as Reason['type']];

export const topicOfFault = ({ isMisdrop, reasons }: Verdict): Topic | undefined =>
  isMisdrop ? 'misdrops' : topicOf(reasons[0]?.type);
