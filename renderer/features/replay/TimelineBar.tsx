import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES, isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import type { Moment } from '../../../shared/replay/moments';
import type { Course } from '../../../shared/replay/timeline';
import { durationOf } from '../../../shared/review/pace';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { t } from '../../i18n';
import { adjustable } from '../../input/focus';
import { draggable } from '../../widgets/controls';

/** The drawing's own units. A long game is thinned to one value a unit. */
const WIDTH = 720;
const HEIGHT = 60;
/** The loss that fills the bar's height. */
const FULL_LOSS = 3;

/** The strip under the chart, and the time that fills it. */
const PACE = { height: 20, fullMs: 1000 };

const xOf = (course: Course, time: number): number => Math.round((Math.max(0, time) / Math.max(1, course.end)) * WIDTH);

/** For each x, the greatest value of the pieces that fall on it. */
function peaks(course: Course, values: readonly number[]): [number, number][] {
  const byX = new Map<number, number>();
  for (const [index, value] of values.entries()) {
    const x = xOf(course, course.marks[index]?.time ?? 0);
    byX.set(x, Math.max(value, byX.get(x) ?? 0));
  }
  return [...byX];
}

function Stack({ course, rules: { visibleRows } }: { course: Course; rules: Ruleset }): VNode {
  const { marks } = course;
  const heights = peaks(
    course,
    marks.map(({ height }) => Math.min(1, height / visibleRows)),
  );
  const steps = [...heights, ...course.rounds.map((at) => [xOf(course, at), 0] as const)].sort(([a], [b]) => a - b);
  const clears = peaks(
    course,
    marks.map(({ lines }) => lines),
  ).filter(([, lines]) => lines > 0);
  return (
    <>
      <path
        class="stack"
        d={`M0 ${HEIGHT}${steps.map(([x, share]) => `H${x}V${HEIGHT * (1 - share)}`).join('')}H${WIDTH}V${HEIGHT}z`}
      />
      <path class="clears" d={clears.map(([x, lines]) => `M${x} ${HEIGHT}v${-4 * Math.min(lines, 4)}`).join('')} />
    </>
  );
}

function Losses({ course, verdicts }: { course: Course; verdicts: readonly Verdict[] }): VNode {
  const bars = (grade: Verdict['grade']): string =>
    peaks(
      course,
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

/** Each piece is as wide as it is high, so a pause stands out. */
function Pace({ course, moments }: { course: Course; moments: readonly Moment[] }): VNode {
  const floor = HEIGHT + PACE.height;
  const full = Math.max(PACE.fullMs, (3 * course.end) / moments.length);
  const bars = peaks(course, moments.map(durationOf)).map(([x, ms]) => {
    const width = Math.max(1, xOf(course, ms) - 1);
    return `M${x} ${floor}h${-width}v${-Math.max(1, Math.min(1, ms / full) * (PACE.height - 2))}h${width}z`;
  });
  return <path class="pace" d={bars.join('')} />;
}

interface Props {
  rules: Ruleset;
  /** The pieces whose times are shown. */
  paced?: readonly Moment[];
  course: Course;
  time: number;
  text: string;
  verdicts: readonly Verdict[];
  first?: boolean;
  onSeek(time: number): void;
  onStep(direction: 1 | -1): void;
  onAccept?(): void;
}

/** The stack's height, with clears along the floor and, once reviewed, each piece's loss hanging from the top. */
export function TimelineBar({
  course,
  rules,
  paced,
  time,
  text,
  verdicts,
  first,
  onSeek,
  onStep,
  onAccept,
}: Props): VNode {
  const chart = useMemo(
    () => (
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + (paced ? PACE.height : 0)}`} preserveAspectRatio="none" aria-hidden="true">
        <Stack course={course} rules={rules} />
        {paced && <Pace course={course} moments={paced} />}
        <Losses course={course} verdicts={verdicts} />
      </svg>
    ),
    [course, rules, paced, verdicts],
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
      aria-valuemax={course.end}
      aria-valuenow={time}
      aria-valuetext={text}
      onClick={({ detail }) => detail === 0 && onAccept?.()}
      {...draggable((share) => onSeek(share * course.end))}
    >
      {chart}
      {course.rounds.map((at, index) => (
        <small key={at} class="round" style={{ left: `${(100 * at) / course.end}%` }}>
          {t().viewer.round(index + 2)}
        </small>
      ))}
      <i style={{ left: `${(100 * Math.max(0, time)) / Math.max(1, course.end)}%` }} />
    </div>
  );
}
