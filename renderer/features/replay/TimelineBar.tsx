import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES, isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import { rulesOf } from '../../../shared/modes';
import type { Timeline } from '../../../shared/replay/timeline';
import { t } from '../../i18n';
import { adjustable } from '../../input/focus';
import { draggable } from '../../widgets/controls';

/** The drawing's own units. A long game is thinned to one value a unit. */
const WIDTH = 720;
const HEIGHT = 60;
/** The loss that fills the bar's height. */
const FULL_LOSS = 3;

const xOf = (timeline: Timeline, time: number): number =>
  Math.round((Math.max(0, time) / Math.max(1, timeline.end)) * WIDTH);

/** For each x, the greatest value of the pieces that fall on it. */
function peaks(timeline: Timeline, values: readonly number[]): [number, number][] {
  const byX = new Map<number, number>();
  for (const [index, value] of values.entries()) {
    const x = xOf(timeline, timeline.marks[index]?.time ?? 0);
    byX.set(x, Math.max(value, byX.get(x) ?? 0));
  }
  return [...byX];
}

function Stack({ timeline }: { timeline: Timeline }): VNode {
  const { marks, replay } = timeline;
  const { visibleRows } = rulesOf(replay.setup.contest);
  const heights = peaks(
    timeline,
    marks.map(({ height }) => Math.min(1, height / visibleRows)),
  );
  const clears = peaks(
    timeline,
    marks.map(({ lines }) => lines),
  ).filter(([, lines]) => lines > 0);
  return (
    <>
      <path
        class="stack"
        d={`M0 ${HEIGHT}${heights.map(([x, share]) => `H${x}V${HEIGHT * (1 - share)}`).join('')}H${WIDTH}V${HEIGHT}z`}
      />
      <path class="clears" d={clears.map(([x, lines]) => `M${x} ${HEIGHT}v${-4 * Math.min(lines, 4)}`).join('')} />
    </>
  );
}

function Losses({ timeline, verdicts }: { timeline: Timeline; verdicts: readonly Verdict[] }): VNode {
  const bars = (grade: Verdict['grade']): string =>
    peaks(
      timeline,
      verdicts.map((verdict) => (verdict.grade === grade ? Math.min(1, verdict.loss / FULL_LOSS) : 0)),
    )
      .map(([x, share]) => (share > 0 ? `M${x} 0v${share * HEIGHT * 0.7}` : ''))
      .join('');
  return (
    <>
      {GRADES.filter((grade) => isAtLeast(grade, 'inaccuracy')).map((grade) => (
        <path key={grade} class={`loss ${grade}`} d={bars(grade)} />
      ))}
    </>
  );
}

interface Props {
  timeline: Timeline;
  time: number;
  text: string;
  verdicts: readonly Verdict[];
  first?: boolean;
  onSeek(time: number): void;
  onStep(direction: 1 | -1): void;
  onAccept?(): void;
}

/** The stack's height, with clears along the floor and, once reviewed, each piece's loss hanging from the top. */
export function TimelineBar({ timeline, time, text, verdicts, first, onSeek, onStep, onAccept }: Props): VNode {
  const chart = useMemo(
    () => (
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <Stack timeline={timeline} />
        <Losses timeline={timeline} verdicts={verdicts} />
      </svg>
    ),
    [timeline, verdicts],
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the menu's layer turns Enter into a click
    <div
      ref={adjustable((steps) => onStep(steps < 0 ? -1 : 1))}
      class="timeline"
      role="slider"
      tabIndex={0}
      data-first={first}
      aria-label={t().viewer.timeline}
      aria-valuemin={0}
      aria-valuemax={timeline.end}
      aria-valuenow={time}
      aria-valuetext={text}
      onClick={({ detail }) => detail === 0 && onAccept?.()}
      {...draggable((share) => onSeek(share * timeline.end))}
    >
      {chart}
      <i style={{ left: `${(100 * Math.max(0, time)) / Math.max(1, timeline.end)}%` }} />
    </div>
  );
}
