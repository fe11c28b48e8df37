import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { FAULT_KINDS, labelOf, type Verdict } from '../../../shared/coach/verdict';
import type { Turn } from '../../../shared/engine/turn';
import { durationOf } from '../../../shared/engine/turn';
import type { StackChart } from '../../../shared/replay/reel';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { t } from '../../i18n';
import { adjustable } from '../../input/focus';
import { draggable } from '../../widgets/controls';

/** The drawing's own units. A long game is thinned to one value a unit. */
const WIDTH = 720;
const HEIGHT = 60;
const FAULT_HEIGHTS = { blunder: 0.7, mistake: 0.45, misdrop: 0.45, chance: 0.25 };

/** The strip under the chart, and the time that fills it. */
const PACE = { height: 20, fullMs: 1000 };

const shareAt = ({ start, end }: StackChart, time: number): number =>
  Math.max(0, time - start) / Math.max(1, end - start);
const xOf = (chart: StackChart, time: number): number => Math.round(shareAt(chart, time) * WIDTH);

/** For each x, the greatest value of the pieces that fall on it. */
function peaks(chart: StackChart, values: readonly number[]): [number, number][] {
  const byX = new Map<number, number>();
  for (const [index, value] of values.entries()) {
    const x = xOf(chart, chart.marks[index]?.time ?? 0);
    byX.set(x, Math.max(value, byX.get(x) ?? 0));
  }
  return [...byX];
}

function Stack({ chart, rules: { visibleRows } }: { chart: StackChart; rules: Ruleset }): VNode {
  const { marks } = chart;
  const heights = peaks(
    chart,
    marks.map(({ height }) => Math.min(1, height / visibleRows)),
  );
  const steps = [...heights, ...chart.rounds.map((at) => [xOf(chart, at), 0] as const)].sort(([a], [b]) => a - b);
  const clears = peaks(
    chart,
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

function Faults({ chart, verdicts }: { chart: StackChart; verdicts: readonly (Verdict | undefined)[] }): VNode {
  const bars = (kind: keyof typeof FAULT_HEIGHTS): string =>
    peaks(
      chart,
      verdicts.map((verdict) => Number(verdict !== undefined && labelOf(verdict) === kind)),
    )
      .map(([x, isThere]) => (isThere ? `M${x} 0v${FAULT_HEIGHTS[kind] * HEIGHT}` : ''))
      .join('');
  return (
    <>
      {FAULT_KINDS.map((kind) => (
        <path key={kind} class={`loss ${kind}`} d={bars(kind)} />
      ))}
    </>
  );
}

/** Each piece is as wide as it is high, so a pause stands out. */
function Pace({ chart, turns }: { chart: StackChart; turns: readonly Turn[] }): VNode {
  const floor = HEIGHT + PACE.height;
  const full = Math.max(PACE.fullMs, (3 * (chart.end - chart.start)) / turns.length);
  const bars = peaks(chart, turns.map(durationOf)).map(([x, ms]) => {
    const width = Math.max(1, xOf(chart, chart.start + ms) - 1);
    return `M${x} ${floor}h${-width}v${-Math.max(1, Math.min(1, ms / full) * (PACE.height - 2))}h${width}z`;
  });
  return <path class="pace" d={bars.join('')} />;
}

interface Props {
  rules: Ruleset;
  /** The pieces whose times are shown. */
  paced?: readonly Turn[];
  chart: StackChart;
  time: number;
  text: string;
  verdicts: readonly (Verdict | undefined)[];
  first?: boolean;
  onSeek(time: number): void;
  onStep(direction: 1 | -1): void;
  onAccept?(): void;
}

/** The stack's height, with clears along the floor and, once reviewed, the listed faults hanging from the top. */
export function TimelineBar({
  chart,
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
  const drawing = useMemo(
    () => (
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + (paced ? PACE.height : 0)}`} preserveAspectRatio="none" aria-hidden="true">
        <Stack chart={chart} rules={rules} />
        {paced && <Pace chart={chart} turns={paced} />}
        <Faults chart={chart} verdicts={verdicts} />
      </svg>
    ),
    [chart, rules, paced, verdicts],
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
      aria-valuemin={chart.start}
      aria-valuemax={chart.end}
      aria-valuenow={time}
      aria-valuetext={text}
      onClick={({ detail }) => detail === 0 && onAccept?.()}
      {...draggable((share) => onSeek(chart.start + share * (chart.end - chart.start)))}
    >
      {drawing}
      {chart.rounds.map((at, index) => (
        <small key={at} class="round" style={{ left: `${100 * shareAt(chart, at)}%` }}>
          {t().viewer.round(index + 2)}
        </small>
      ))}
      <i style={{ left: `${100 * shareAt(chart, time)}%` }} />
    </div>
  );
}
