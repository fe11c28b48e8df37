import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameRecord } from '../../../shared/coach/game-record';
import type { MarkedCells } from '../../../shared/coach/verdict';
import { accuracy, GRADES } from '../../../shared/coach/verdict';
import type { Step } from '../../../shared/engine/play';
import { durationOf } from '../../../shared/engine/turn';
import type { StackChart } from '../../../shared/replay/reel';
import { markOf } from '../../../shared/replay/reel';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { sentenceOf } from '../../i18n/reasons';
import type { Press } from '../../input/press';
import { Button } from '../../widgets/controls';
import { type KeyHint, MENU_KEYS, TRY_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { ProgressBar } from '../../widgets/ProgressBar';
import { CopyDialog, copyHints } from './CopyDialog';
import { FOLLOW_UP_KEYS, Lines } from './Lines';
import { Lists, payoffName } from './Lists';
import type { ReviewController } from './review-controller';
import { TimelineBar } from './TimelineBar';
import { SEAT_KEYS, type Seating, Whose } from './Whose';

function Standing({ controller }: { controller: ReviewController }): VNode {
  const { grading } = controller;
  const { review, grades, common } = t();
  const verdicts = controller.verdicts.value.filter((verdict) => verdict !== undefined);
  const done = grading.done.value;
  const total = grading.record.turns.length;
  const running = grading.running.value;
  return (
    <div class="panel standing">
      <p class="accuracy">
        <span class="label">{review.accuracy}</span>
        <b>{verdicts.length > 0 ? `${accuracy(verdicts).toFixed(1)}%` : '–'}</b>
      </p>
      <dl>
        {GRADES.map((grade) => (
          <div key={grade}>
            <dt>{grades[grade]}</dt>
            <dd class={grade}>{verdicts.filter((verdict) => verdict.grade === grade).length}</dd>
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

/** All that is known of the selected piece. */
function Finding({ controller }: { controller: ReviewController }): VNode | null {
  const { review, grades, lesson, hud } = t();
  const { grading, payoff, focusedFinding } = controller;
  const index = controller.selected.value;
  const [turn, verdict] = [grading.record.turns[index], controller.verdict.value];
  if (!turn || controller.turns.value.length === 0) return null;
  const findings =
    verdict?.reasons.map((reason, place) => ({ reason, mark: verdict.marks[place] as MarkedCells })) ?? [];
  const time = turn.time ? ` · ${review.seconds(durationOf(turn))}` : '';
  return (
    <div class="panel finding">
      <p>
        <b class={`grade ${verdict?.grade ?? ''}`}>{verdict ? grades[verdict.grade] : review.ungraded}</b>
        <small>{review.pieceNumber(controller.numberOf(index)) + time}</small>
      </p>
      <div class="fill">
        {findings.map(({ reason, mark }, place) => (
          <button
            key={reason.type}
            type="button"
            class={`reason ${mark.side} ${place === focusedFinding.value ? 'selected' : ''}`}
            onFocus={() => controller.focusFinding(place)}
            onClick={() => controller.focusFinding(place)}
          >
            <span>
              {sentenceOf(reason)}
              {mark.step > 0 && <small> {review.atStep(mark.step + 1)}</small>}
            </span>
          </button>
        ))}
        {payoff && <p class="served">{review.served(payoffName(payoff), payoff.at - index)}</p>}
        {turn.situation.incoming > 0 && <p class="help">{hud.incoming(turn.situation.incoming)}</p>}
        {turn.shorterKeys && findings.length < 3 && (
          <p class="help">
            {hud.shorter} <KeyRow keys={turn.shorterKeys} />
          </p>
        )}
      </div>
      <Button primary first keys={TRY_KEYS} onClick={() => controller.tryAgain()}>
        {lesson.tryAgain}
      </Button>
    </div>
  );
}

function chartOf({ turns, entries }: GameRecord, [from, to]: readonly [number, number]): StackChart {
  const marks = turns.slice(from, to).map((turn, index) => markOf(turn, entries[from + index] as Step, index));
  return { marks, start: turns[from]?.time?.beganAt ?? 0, end: marks.at(-1)?.time ?? 0, rounds: [] };
}

function focusNextListed(): void {
  const listed = [...document.querySelectorAll<HTMLElement>('.worst button')];
  listed[(listed.findIndex((item) => item.matches('.selected')) + 1) % listed.length]?.focus();
}

interface Props {
  controller: ReviewController;
  seating: Seating;
}

export function Review({ controller, seating }: Props): VNode {
  const { review, common, lesson, viewer } = t();
  const { grading, player, leave: back } = controller;
  const { record, title } = grading.subject;
  const [span, turns] = [controller.span.value, controller.turns.value];
  const index = controller.selected.value;
  const chart = useMemo(() => chartOf(record, span), [record, span]);
  const stepKeys = [
    ['Comma', 'Pad4'],
    ['Period', 'Pad5'],
  ];
  const hints: KeyHint[] = [
    { keys: MENU_KEYS.vertical, label: common.select },
    { keys: [['KeyN', 'Pad7']], label: t().exercise.nextInList, action: focusNextListed },
    { keys: stepKeys, label: viewer.step },
    { keys: [['Space', 'Pad9']], label: player.playing.value ? viewer.pause : viewer.play, action: player.toggle },
    { keys: [TRY_KEYS], label: lesson.tryAgain, action: () => controller.tryAgain() },
    ...(controller.canWatch ? [{ keys: [WATCH_KEYS], label: viewer.title, action: () => controller.watch() }] : []),
    ...copyHints(controller.copier),
    { keys: MENU_KEYS.back, label: common.back, action: back },
  ];
  const press = ({ control, repeat }: Press): boolean => {
    if (SEAT_KEYS.includes(control) && !repeat) seating.switchSeat?.();
    const way = stepKeys.findIndex((keys) => keys.includes(control));
    if (way >= 0) player.show(player.step.value + 2 * way - 1);
    else if (FOLLOW_UP_KEYS.includes(control)) controller.toggleFollowUp();
    return way >= 0 || FOLLOW_UP_KEYS.includes(control);
  };
  const heading = (
    <h1>
      {review.title} <small>{title()}</small>
      {grading.isWhole && controller.opener && <span class="tag">{review.opener(controller.opener)}</span>}
    </h1>
  );

  return (
    <Page title={review.title} heading={heading} class="review" back={back} press={press} hints={hints}>
      <Whose
        seating={seating}
        round={controller.round.value}
        rounds={record.rounds.length}
        onRound={(round) => controller.showRound(round)}
      />
      <Standing controller={controller} />
      <div class="findings">
        <Lists controller={controller} />
        <Finding controller={controller} />
      </div>
      <Lines controller={controller} />
      <p class="key">
        {(['stack', 'clears', 'loss', ...(controller.canWatch ? (['pace'] as const) : [])] as const).map((part) => (
          <small key={part} class={part}>
            {review.timeline[part]}
          </small>
        ))}
      </p>
      <TimelineBar
        chart={chart}
        rules={controller.rules}
        paced={controller.canWatch ? turns : undefined}
        time={chart.marks[index - span[0]]?.time ?? 0}
        text={review.pieceNumber(controller.numberOf(index))}
        verdicts={controller.verdicts.value}
        onSeek={(time) => controller.select(span[0] + chart.marks.findLastIndex((mark) => mark.time <= time) + 1)}
        onStep={(by) => controller.select(index + by)}
      />
      <CopyDialog copier={controller.copier} />
    </Page>
  );
}
