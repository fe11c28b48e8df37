import type { VNode } from 'preact';
import type { GameRecord } from '../../../shared/coach/game-record';
import { splitsIn, wasteIn } from '../../../shared/coach/report/pace';
import { durationOf } from '../../../shared/engine/turn';
import { sumOf } from '../../../shared/sum';
import { t } from '../../i18n';
import { formatRatio, formatTime } from '../../i18n/format';
import type { ReviewController } from './review-controller';

const KINDS = ['pauses', 'keys', 'pieces'] as const;

function Figures({ record, ms }: { record: GameRecord; ms: number }): VNode {
  const { results, options } = t();
  const { turns } = record;
  const figures = [
    [results.piecesPerSecond, formatRatio(turns.length, ms / 1000)],
    [results.keysPerPiece, formatRatio(turns.at(-1)?.keysSoFar ?? 0, turns.length)],
    ...splitsIn(turns, record.steps).map(({ lines, at }) => [options.lines(lines), formatTime(at, 2)]),
  ];
  return (
    <dl class="race-figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where the seconds of a race went. */
export function RaceStory({ controller }: { controller: ReviewController }): VNode {
  const { overview, review } = t();
  const { turns, steps } = controller.grading.record;
  const waste = wasteIn(turns, steps);
  const whole = Math.max(1, sumOf(turns, durationOf));
  return (
    <section class="panel race fill">
      <Figures record={controller.grading.record} ms={whole} />
      <h2 class="label">{overview.seconds(formatTime(whole, 1))}</h2>
      <div class="shares" aria-hidden="true">
        {KINDS.map((kind) => (
          <span key={kind} data-waste={kind} style={{ width: `${(100 * waste[kind].ms) / whole}%` }} />
        ))}
      </div>
      {KINDS.map((kind) => (
        <p key={kind} data-waste={kind}>
          <span>
            <b>{overview.waste[kind](waste[kind].count)}</b>
            <small>{overview.wasteMeans[kind]}</small>
          </span>
          <b>{overview.saves(review.seconds(waste[kind].ms))}</b>
        </p>
      ))}
    </section>
  );
}
