// What the summary and the details have in common.
import type { ComponentChildren, VNode } from 'preact';
import { accuracyOf, type Graded } from '../../../shared/coach/report/faults';
import { FAULT_KINDS, labelOf, type Verdict } from '../../../shared/coach/verdict';
import { t } from '../../i18n';
import type { Press } from '../../input/press';
import { Button } from '../../widgets/controls';
import type { KeyHint } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { ProgressBar } from '../../widgets/ProgressBar';
import type { ReviewController } from './review-controller';
import { SEAT_KEYS, type Seating, Whose } from './Whose';

export interface FaceProps {
  controller: ReviewController;
  seating: Seating;
}

interface PageProps extends FaceProps {
  class: string;
  hints: readonly KeyHint[];
  press?(press: Press): boolean;
  children: ComponentChildren;
}

export function ReviewPage({ controller, seating, press, ...page }: PageProps): VNode {
  const { review } = t();
  const { record, title } = controller.grading.subject;
  const heading = (
    <header>
      <h1>
        {review.title} <small>{title()}</small>
      </h1>
      <Whose
        seating={seating}
        round={controller.round.value}
        rounds={record.rounds.length}
        onRound={(round) => controller.showRound(round)}
      />
    </header>
  );
  const pressHere = (pressed: Press): boolean => {
    if (SEAT_KEYS.includes(pressed.control) && !pressed.repeat) seating.switchSeat?.();
    return press?.(pressed) ?? false;
  };
  return <Page {...page} title={review.title} heading={heading} back={controller.leave} press={pressHere} />;
}

interface StandingProps {
  controller: ReviewController;
  verdicts: readonly Graded[];
  pieces: number;
  /** The faults that the lists show. Only they are counted. */
  listed: readonly number[];
}

export function Standing({ controller: { grading }, verdicts, pieces, listed }: StandingProps): VNode {
  const { review, grades, common } = t();
  const labels = listed.map((index) => labelOf(grading.verdicts.value[index] as Verdict));
  const isMatch = grading.record.rounds.length > 1;
  const [done, total, running] = [grading.done.value, grading.record.turns.length, grading.running.value];
  return (
    <div class="panel standing">
      <p class="accuracy">
        <span class="label">{isMatch ? review.accuracyOf[pieces === total ? 'match' : 'round'] : review.accuracy}</span>
        <b>{grading.isWhole && pieces > 0 ? `${accuracyOf(pieces, verdicts).toFixed(1)}%` : '–'}</b>
      </p>
      <dl>
        {FAULT_KINDS.map((kind) => (
          <div key={kind}>
            <dt>{grades[kind]}</dt>
            <dd class={kind}>{labels.filter((label) => label === kind).length}</dd>
          </div>
        ))}
      </dl>
      {done < total && (
        <div class="working">
          <ProgressBar label={review.title} done={done} total={total} />
          <small>{`${done} / ${total}`}</small>
          <Button onClick={() => (running ? grading.stop() : void grading.start())}>
            {running ? common.cancel : review.goOn}
          </Button>
        </div>
      )}
    </div>
  );
}
