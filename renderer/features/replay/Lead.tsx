// The one thing that a summary says first, and its example.
import type { VNode } from 'preact';
import { roundOf, spanOf } from '../../../shared/coach/game-record';
import { aftermathOf } from '../../../shared/coach/report/aftermath';
import { isRace } from '../../../shared/coach/report/habits';
import type { Topic } from '../../../shared/coach/report/topics';
import type { MarkedCells, Verdict } from '../../../shared/coach/verdict';
import type { Placement } from '../../../shared/engine/piece';
import { play, type Step } from '../../../shared/engine/play';
import { durationOf, type Turn } from '../../../shared/engine/turn';
import { ComparedKeys } from '../../game/KeySteps';
import { pokesOut } from '../../game/StepWell';
import { captionOf } from '../../game/TwoLines';
import { t } from '../../i18n';
import { aftermathSentence, sentenceOf } from '../../i18n/reasons';
import type { ReviewController } from './review-controller';
import { Snapshot } from './Snapshot';

export interface Lead {
  readonly topic: Topic;
  readonly sentence: string;
  readonly remedy: string;
  readonly example: number;
  /** Whether the example is only a moment at which the game could still be saved. */
  readonly isTurningPoint?: boolean;
  /** If the example is a fault that is listed. */
  readonly verdict?: Verdict;
  readonly better?: Placement;
  readonly mark?: MarkedCells;
}

/** What the game topped out from, or else its commonest fault, or what cost a race most. */
export function leadOf({ grading: { record, verdicts }, overview }: ReviewController): Lead | undefined {
  const { overview: words, review } = t();
  const [ruin, [habit]] = [overview.ruin.value, overview.habits.value];
  if (ruin) {
    const { cause, amount, column = 0, example, better, cells } = ruin;
    const width = record.turns[0]?.situation.rules.width ?? 0;
    return {
      topic: cause === 'holes' ? 'holes' : 'surface',
      sentence: words.ruins[cause](amount, words.column(column + 1, width)),
      remedy: words.remedies[cause],
      example,
      isTurningPoint: cause !== 'holes',
      verdict: cause === 'holes' ? verdicts.value[example] : undefined,
      better,
      mark: { side: 'yours', cells },
    };
  }
  if (!habit) return undefined;
  const { topic, count, cost, example } = habit;
  const [said, remedy] = [words.habits[topic](count), words.remedies[topic]];
  if (isRace(record)) return { topic, sentence: words.costliest(said, review.seconds(1000 * cost)), remedy, example };
  const verdict = verdicts.value[example] as Verdict;
  const sentence = words.commonest(said, overview.listed.value.length > count);
  return { topic, sentence, remedy, example, verdict, better: verdict.best, mark: verdict.mark };
}

interface Props {
  controller: ReviewController;
  lead: Lead;
}

/** The played piece, and the better one. */
export function ExampleWells({
  controller,
  lead: { example, better, mark },
  height,
}: Props & { height: number }): VNode {
  const played = controller.grading.record.steps[example] as Step;
  const well = (side: MarkedCells['side'], step: Step): VNode => (
    <Snapshot
      step={step}
      height={height}
      isTall={pokesOut(played)}
      label={t().review[side]}
      mark={mark?.side === side ? { cells: mark.cells, tone: side === 'yours' ? 'spot' : 'good' } : undefined}
    >
      <small class={step.topsOut ? 'fatal' : undefined}>{captionOf(step)}</small>
    </Snapshot>
  );
  return (
    <>
      {well('yours', played)}
      {better && well('better', play(played.before, better))}
    </>
  );
}

export function Example({ controller, lead: { example, topic, verdict, isTurningPoint } }: Props): VNode {
  const { review, overview } = t();
  const { record } = controller.grading;
  const [turn, reason] = [record.turns[example] as Turn, verdict?.reasons[0]];
  const round = roundOf(record, example);
  const place = overview.place(example - spanOf(record, round)[0] + 1, record.rounds.length > 1 ? round + 1 : 0);
  const aftermath = verdict && aftermathOf(record, example, verdict);
  const introduce = isTurningPoint ? overview.stillTime : overview.clearest;
  const tab = topic === 'finesse' || topic === 'pauses' ? topic : 'faults';
  return (
    <button type="button" class="pointer" onClick={() => controller.openDetails(example, tab)}>
      <small>{topic === 'pieces' ? overview.atTheEnd : introduce(place)}</small>
      <span>
        {topic === 'pauses' && review.seconds(durationOf(turn))}
        {topic === 'finesse' && <ComparedKeys turn={turn} />}
        {reason && sentenceOf(reason)}
      </span>
      {aftermath && <small>{aftermathSentence(aftermath)}</small>}
    </button>
  );
}
