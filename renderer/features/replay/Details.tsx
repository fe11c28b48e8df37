import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isUnsteered } from '../../../shared/coach/facts/misdrop';
import type { GameRecord } from '../../../shared/coach/game-record';
import { aftermathOf } from '../../../shared/coach/report/aftermath';
import { isHopeless } from '../../../shared/coach/report/faults';
import { isFault, labelOf } from '../../../shared/coach/verdict';
import type { Step } from '../../../shared/engine/play';
import { durationOf } from '../../../shared/engine/turn';
import type { StackChart } from '../../../shared/replay/reel';
import { markOf } from '../../../shared/replay/reel';
import { CopyDialog, copyHints } from '../../game/CopyDialog';
import { ComparedKeys } from '../../game/KeySteps';
import { lineHints, stepLines } from '../../game/TwoLines';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { aftermathSentence, sentenceOf } from '../../i18n/reasons';
import type { Press } from '../../input/press';
import { Button } from '../../widgets/controls';
import { BOARD_KEYS, type KeyHint, MENU_KEYS, REMATCH_KEYS, TRY_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { FOLLOW_UP_KEYS, Lines } from './Lines';
import { Lists, payoffName } from './Lists';
import type { FaceProps } from './ReviewPage';
import { ReviewPage, Standing } from './ReviewPage';
import type { ReviewController } from './review-controller';
import { TimelineBar } from './TimelineBar';

/** All that is known of the selected piece. */
function Finding({ controller }: { controller: ReviewController }): VNode | null {
  const { review, grades, lesson, hud, overview } = t();
  const { grading, payoff } = controller;
  const index = controller.selected.value;
  const [turn, verdict] = [grading.record.turns[index], controller.verdict.value];
  if (!turn || controller.turns.value.length === 0) return null;
  const label = verdict && labelOf(verdict);
  const reason = verdict?.reasons[0];
  const aftermath = verdict && aftermathOf(grading.record, index, verdict);
  const time = turn.time ? ` · ${review.seconds(durationOf(turn))}` : '';
  return (
    <div class="panel finding">
      <p>
        <b class={`grade ${label ?? ''}`}>{label ? grades[label] : review.ungraded}</b>
        <small>{review.pieceNumber(controller.numberOf(index)) + time}</small>
      </p>
      <div class="fill">
        {reason && <p class={`reason ${verdict.mark?.side}`}>{sentenceOf(reason)}</p>}
        {verdict?.isMisdrop && <p class="help">{overview.misdrop(isUnsteered(turn))}</p>}
        {aftermath && <p class="help">{aftermathSentence(aftermath)}</p>}
        {verdict?.rule === 'preference' && !verdict.isAdvanced && <p class="help">{overview.preference}</p>}
        {isFault(verdict) && grading.isWhole && !controller.worst.value.includes(index) && (
          <p class="help">{isHopeless(turn) ? overview.hopeless : overview.followed}</p>
        )}
        {verdict?.book?.length === 1 && <p class="served">{review.opener(openerName(verdict.book[0] as string))}</p>}
        {verdict?.isAdvanced && <p class="help">{overview.aboveLevel}</p>}
        {payoff && <p class="served">{review.served(payoffName(payoff), payoff.at - index)}</p>}
        {turn.situation.incoming > 0 && <p class="help">{hud.incoming(turn.situation.incoming)}</p>}
        {turn.shorterKeys && !isFault(verdict) && <ComparedKeys turn={turn} />}
      </div>
      <div class="row">
        <Button primary first keys={TRY_KEYS} onClick={() => controller.tryAgain()}>
          {lesson.tryAgain}
        </Button>
        {controller.canRematch && (
          <Button keys={REMATCH_KEYS} onClick={() => controller.rematch(index)}>
            {t().rematch.open}
          </Button>
        )}
      </div>
    </div>
  );
}

function chartOf({ turns, steps }: GameRecord, [from, to]: readonly [number, number]): StackChart {
  const marks = turns.slice(from, to).map((turn, index) => markOf(turn, steps[from + index] as Step, index));
  return { marks, start: turns[from]?.time?.beganAt ?? 0, end: marks.at(-1)?.time ?? 0, rounds: [] };
}

function focusNextListed(): void {
  const listed = [...document.querySelectorAll<HTMLElement>('.worst button')];
  listed[(listed.findIndex((item) => item.matches('.selected')) + 1) % listed.length]?.focus();
}

/** The lists, one piece with its two lines, and the timeline. */
export function Details({ controller, seating }: FaceProps): VNode {
  const { review, common, lesson, viewer } = t();
  const { grading, player, leave: back } = controller;
  const { record } = grading;
  const [span, turns] = [controller.span.value, controller.turns.value];
  const index = controller.selected.value;
  const chart = useMemo(() => chartOf(record, span), [record, span]);
  const rematch = (): void => controller.rematch(index);
  const hints: KeyHint[] = [
    { keys: MENU_KEYS.vertical, label: common.select },
    { keys: [['PageDown', 'Pad7']], label: t().exercise.nextInList, action: focusNextListed },
    ...lineHints(player),
    { keys: [BOARD_KEYS], label: t().board.open, action: () => void controller.analyse() },
    ...(controller.canRematch
      ? [{ keys: [REMATCH_KEYS], label: t().rematch.open, action: rematch, isOnButton: true }]
      : []),
    { keys: [TRY_KEYS], label: lesson.tryAgain, action: () => controller.tryAgain(), isOnButton: true },
    ...(controller.canWatch ? [{ keys: [WATCH_KEYS], label: viewer.title, action: () => controller.watch() }] : []),
    ...copyHints(controller.copier),
    { keys: MENU_KEYS.back, label: common.back, action: back },
  ];
  const press = (pressed: Press): boolean => {
    if (!FOLLOW_UP_KEYS.includes(pressed.control)) return stepLines(player, pressed);
    controller.toggleFollowUp();
    return true;
  };

  return (
    <ReviewPage controller={controller} seating={seating} class="review" press={press} hints={hints}>
      <Standing
        controller={controller}
        verdicts={controller.verdicts.value}
        pieces={turns.length}
        listed={controller.worst.value}
      />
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
        verdicts={controller.faults.value}
        onSeek={(time) => controller.select(span[0] + chart.marks.findLastIndex((mark) => mark.time <= time) + 1)}
        onStep={(by) => controller.select(index + by)}
      />
      <CopyDialog copier={controller.copier} />
    </ReviewPage>
  );
}
