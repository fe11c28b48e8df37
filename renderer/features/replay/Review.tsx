import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { accuracy, GRADES } from '../../../shared/bot/verdict';
import type { Course } from '../../../shared/replay/timeline';
import { durationOf } from '../../../shared/review/pace';
import { RULESETS } from '../../../shared/rules';
import type { Analysis } from '../../coach/analysis';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { sentenceOf } from '../../i18n/reasons';
import type { Press } from '../../input/press';
import { contestName } from '../../view/looks';
import { Button } from '../../widgets/controls';
import { type KeyHint, MENU_KEYS, TRY_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { CopyDialog, copyHints } from './CopyDialog';
import { FOLLOW_UP_KEYS, Lines } from './Lines';
import { Lists, payoffName } from './Lists';
import type { ReviewController } from './review-controller';
import { SEAT_KEYS, type Seating, SeatSwitch } from './SeatSwitch';
import { TimelineBar } from './TimelineBar';

function Standing({ analysis, seating }: { analysis: Analysis; seating?: Seating }): VNode {
  const { review, grades, common } = t();
  const verdicts = analysis.verdicts.value;
  const total = analysis.subject.moments.length;
  const running = analysis.running.value;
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
      {seating && <SeatSwitch seating={seating} />}
      {verdicts.length < total && (
        <div class="working">
          <span
            role="progressbar"
            aria-label={review.title}
            aria-valuemax={total}
            aria-valuenow={verdicts.length}
            class="track"
            style={{ '--share': verdicts.length / total }}
          />
          <small>{`${verdicts.length} / ${total}`}</small>
          <Button onClick={() => (running ? analysis.stop() : void analysis.start())}>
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
  const { analysis, payoff, focusedFinding } = controller;
  const index = controller.selected.value;
  const [moment, verdict] = [analysis.subject.moments[index], controller.verdict.value];
  if (!moment) return null;
  const time = analysis.subject.game ? ` · ${review.seconds(durationOf(moment))}` : '';
  return (
    <div class="panel finding">
      <p>
        <b class={`grade ${verdict?.grade ?? ''}`}>{verdict ? grades[verdict.grade] : review.ungraded}</b>
        <small>{review.pieceNumber(index + 1) + time}</small>
      </p>
      <div class="fill">
        {controller.findings.value.map(({ reason, mark }, place) => (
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
        {moment.incoming > 0 && <p class="help">{hud.incoming(moment.incoming)}</p>}
        {moment.shorterKeys && controller.findings.value.length < 3 && (
          <p class="help">
            {hud.shorter} <KeyRow keys={moment.shorterKeys} />
          </p>
        )}
      </div>
      <Button primary first keys={TRY_KEYS} onClick={() => controller.tryAgain()}>
        {lesson.tryAgain}
      </Button>
    </div>
  );
}

function courseOf({ subject: { moments }, study }: Analysis): Course {
  const marks = study.entries.map(({ after, lock }, index) => ({
    time: index + 1,
    height: after.board.length,
    lines: lock.lines,
  }));
  return { marks, end: moments.length, rounds: [] };
}

function focusNextListed(): void {
  const listed = [...document.querySelectorAll<HTMLElement>('.worst button')];
  listed[(listed.findIndex((item) => item.matches('.selected')) + 1) % listed.length]?.focus();
}

interface Props {
  controller: ReviewController;
  /** A fumen has none, so its pieces are spread evenly. */
  course?: Course;
  seating?: Seating;
}

export function Review({ controller, course, seating }: Props): VNode {
  const { review, common, lesson, viewer } = t();
  const { analysis, player, leave: back } = controller;
  const { moments, game } = analysis.subject;
  const index = controller.selected.value;
  const shown = useMemo(() => course ?? courseOf(analysis), [course, analysis]);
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
    if (SEAT_KEYS.includes(control) && !repeat) seating?.switchSeat?.();
    const way = stepKeys.findIndex((keys) => keys.includes(control));
    if (way >= 0) player.show(player.step.value + 2 * way - 1);
    else if (FOLLOW_UP_KEYS.includes(control)) controller.toggleFollowUp();
    return way >= 0 || FOLLOW_UP_KEYS.includes(control);
  };
  const heading = (
    <h1>
      {review.title} <small>{game ? contestName(game.contest) : review.fumen}</small>
      {analysis.isWhole && controller.opener && <span class="tag">{review.opener(controller.opener)}</span>}
    </h1>
  );

  return (
    <Page title={review.title} heading={heading} class="review" back={back} press={press} hints={hints}>
      <Standing analysis={analysis} seating={seating} />
      <div class="findings">
        <Lists controller={controller} />
        <Finding controller={controller} />
      </div>
      <Lines controller={controller} />
      <p class="key">
        {(['stack', 'clears', 'loss', ...(game ? (['pace'] as const) : [])] as const).map((part) => (
          <small key={part} class={part}>
            {review.timeline[part]}
          </small>
        ))}
      </p>
      <TimelineBar
        course={shown}
        rules={RULESETS[moments[0]?.scene.rules ?? 'modern']}
        paced={game && moments}
        time={moments[index]?.lockedAt ?? 0}
        text={review.pieceNumber(index + 1)}
        verdicts={analysis.verdicts.value}
        onSeek={(time) => controller.select(moments.findLastIndex(({ beganAt }) => beganAt <= time))}
        onStep={(by) => controller.select(index + by)}
      />
      <CopyDialog copier={controller.copier} />
    </Page>
  );
}
