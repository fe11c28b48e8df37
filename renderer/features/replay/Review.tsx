import type { VNode } from 'preact';
import { accuracy, GRADES, type Verdict } from '../../../shared/bot/verdict';
import { parseBoard } from '../../../shared/engine/board';
import { cellsOf } from '../../../shared/engine/piece';
import type { Moment } from '../../../shared/replay/moments';
import { RULESETS } from '../../../shared/rules';
import { useStores } from '../../app/context';
import { t } from '../../i18n';
import { Box } from '../../view/hud';
import { contestName } from '../../view/looks';
import { Pieces } from '../../view/Pieces';
import { StillWell } from '../../view/Well';
import { type Outline, shownRows } from '../../view/well-painter';
import { Button } from '../../widgets/controls';
import { menuHints, TRY_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { Reasons, sentenceOf } from '../../widgets/Reasons';
import type { Analysis } from './analysis';
import type { ReplayController } from './controller';
import { TimelineBar } from './TimelineBar';

const BOARD_HEIGHT = 560;

function Standing({ analysis }: { analysis: Analysis }): VNode {
  const { review, grades, common } = t();
  const verdicts = analysis.verdicts.value;
  const total = analysis.moments.length;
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
          <Button onClick={() => (running ? analysis.stop() : analysis.start())}>
            {running ? common.cancel : review.goOn}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The board as the piece found it, with the player's placement and the better one. */
function Comparison({ moment: { scene, lock }, verdict }: { moment: Moment; verdict?: Verdict }): VNode {
  const { hud, review } = t();
  const rules = RULESETS[scene.rules];
  const { board, queue, hold } = scene.layout;
  const better = verdict && verdict.grade !== 'best' ? verdict.best.piece : undefined;
  const outlines: Outline[] = [
    { piece: lock.piece, tone: better || !verdict ? 'bad' : 'good' },
    ...(better ? [{ piece: better, tone: 'good' } as const] : []),
  ];
  // A piece above the well needs room for three more rows.
  const pokesOut =
    board.length > rules.visibleRows ||
    outlines.some(({ piece }) => cellsOf(rules, piece).some(([, y]) => y >= rules.visibleRows));
  const cell = Math.floor(BOARD_HEIGHT / (pokesOut ? shownRows(rules) : rules.visibleRows));
  return (
    <div class="comparison">
      <div>
        <StillWell rules={rules} cell={cell} picture={{ board: parseBoard(rules, board), faint: true, outlines }} />
        <p class="legend">
          <span class={outlines[0]?.tone}>{review.yours}</span>
          {better && <span class="good">{review.better}</span>}
        </p>
      </div>
      <div class="column">
        <Box label={review.piece}>
          <Pieces rules={rules} kinds={queue.slice(0, 1)} cell={14} label={review.piece} />
        </Box>
        {rules.hold && (
          <Box label={hud.hold}>
            <Pieces rules={rules} kinds={hold ?? ''} cell={14} label={hud.hold} />
          </Box>
        )}
        <Box label={hud.next}>
          <Pieces rules={rules} kinds={queue.slice(1)} count={rules.previews} cell={14} label={hud.next} />
        </Box>
      </div>
    </div>
  );
}

export function Review({ controller }: { controller: ReplayController }): VNode {
  const { review, grades, common, lesson } = t();
  const { drills } = useStores();
  const { analysis, timeline, leave: back } = controller;
  const { moments, running, selected: index } = analysis;
  const verdicts = analysis.verdicts.value;
  const worst = analysis.worst();
  const [moment, verdict] = [moments[index], verdicts[index]];
  const pick = (to: number): void => analysis.select(to);
  const tryAgain = (at?: number): void => controller.tryAgain(at);
  const watch = (): void => controller.watch();
  const hints = menuHints(
    back,
    { keys: [TRY_KEYS], label: lesson.tryAgain, action: () => tryAgain() },
    { keys: [WATCH_KEYS], label: common.watch, action: watch },
  );
  const heading = (
    <h1>
      {review.title} <small>{contestName(timeline.replay.setup.contest)}</small>
    </h1>
  );

  return (
    <Page title={review.title} heading={heading} class="review" back={back} hints={hints}>
      <Standing analysis={analysis} />
      <div class="findings">
        <h2 class="label">{review.worst}</h2>
        <div class="worst fill" data-group>
          {worst.map((at) => {
            const { grade, reasons } = verdicts[at] as Verdict;
            return (
              <button
                key={at}
                type="button"
                class={at === index ? 'selected' : undefined}
                onFocus={() => pick(at)}
                onClick={({ detail }) => detail !== 1 && tryAgain(at)}
              >
                <b class={`grade ${grade}`}>{grades[grade]}</b>
                {drills.value.solved.includes(analysis.drillAt(at).id) && <span class="tag">{review.solved}</span>}
                <small>{review.pieceNumber(at + 1)}</small>
                <span class="why">{reasons[0] && sentenceOf(reasons[0])}</span>
              </button>
            );
          })}
          {worst.length === 0 && !running.value && (
            <p class="empty">{moments.length === 0 ? review.noPieces : review.flawless}</p>
          )}
        </div>
        {moment && (
          <div class="panel finding">
            <p>
              <b class={`grade ${verdict?.grade ?? ''}`}>{verdict ? grades[verdict.grade] : review.ungraded}</b>
              <small>{review.pieceNumber(index + 1)}</small>
            </p>
            <div class="fill">
              <Reasons reasons={verdict?.reasons ?? []} />
            </div>
            <Button primary first keys={TRY_KEYS} onClick={() => tryAgain()}>
              {lesson.tryAgain}
            </Button>
          </div>
        )}
      </div>
      {moment && <Comparison moment={moment} verdict={verdict} />}
      <small class="key">{review.timeline}</small>
      <TimelineBar
        timeline={timeline}
        time={moment?.lockedAt ?? 0}
        text={review.pieceNumber(index + 1)}
        verdicts={verdicts}
        onSeek={(time) => pick(moments.findLastIndex(({ beganAt }) => beganAt <= time))}
        onStep={(by) => pick(index + by)}
      />
    </Page>
  );
}
