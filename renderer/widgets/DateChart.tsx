import type { ComponentChildren, VNode } from 'preact';
import { t } from '../i18n';
import { formatDate } from '../i18n/format';

const WIDTH = 560;
const HEIGHT = 70;
/** Dates are written no closer together than this share of the width. */
const DATE_ROOM = 0.2;
const MEAN_OF = 5;

export interface Dated {
  readonly date: string;
  /** Higher is better. */
  readonly merit: number;
  readonly text: string;
}

interface Props {
  title: string;
  /** Stands in for the title. */
  heading?: ComponentChildren;
  /** Oldest first. */
  points: readonly Dated[];
  /** The line follows the best result so far, or the mean of the last few. */
  line: 'record' | 'mean';
  empty: string;
  /** Half as wide, with room for fewer words. */
  isNarrow?: boolean;
}

function datesUnder(points: readonly Dated[], room: number): { date: string; share: number }[] {
  const dates: { date: string; share: number }[] = [];
  for (const [index, point] of points.entries()) {
    const [date, share, last] = [formatDate(point.date), index / (points.length - 1), dates.at(-1)];
    if (!last || (date !== last.date && share - last.share >= room)) dates.push({ date, share });
  }
  return dates;
}

/** One dot a game, in the order played, with the dates underneath. */
export function DateChart({ title, heading, points, line, empty, isNarrow }: Props): VNode {
  const byMerit = points.toSorted((a, b) => a.merit - b.merit);
  const [worst, best] = [byMerit[0], byMerit.at(-1)];
  const head = (
    <div class="head">
      {heading ?? <span class="label">{title}</span>}
      {line === 'mean' && points.length > 1 && !isNarrow && <small>{t().progress.meanOf(MEAN_OF)}</small>}
    </div>
  );
  if (!worst || !best || points.length < 2) {
    return (
      <div class="panel chart">
        {head}
        <p class="empty">{empty}</p>
      </div>
    );
  }
  const at = (index: number, merit: number): string =>
    `${(index / (points.length - 1)) * WIDTH} ${HEIGHT * (best.merit > worst.merit ? (best.merit - merit) / (best.merit - worst.merit) : 0.5)}`;
  const trend = points.map((_, index) => {
    const merits = points
      .slice(line === 'mean' ? Math.max(0, index + 1 - MEAN_OF) : 0, index + 1)
      .map(({ merit }) => merit);
    return at(
      index,
      line === 'mean' ? merits.reduce((sum, merit) => sum + merit) / merits.length : Math.max(...merits),
    );
  });
  return (
    <div class="panel chart">
      {head}
      <p class="range">
        <b>{best.text}</b>
        <span>{worst.text}</span>
      </p>
      <svg viewBox={`-5 -5 ${WIDTH + 10} ${HEIGHT + 10}`} preserveAspectRatio="none" role="img" aria-label={title}>
        <path class="record" d={`M${trend.join('L')}`} />
        <path class="games" d={points.map(({ merit }, index) => `M${at(index, merit)}h0`).join('')} />
      </svg>
      <p class="dates">
        {datesUnder(points, isNarrow ? 3 * DATE_ROOM : DATE_ROOM).map(({ date, share }) => (
          <small key={date} style={{ left: `${share * 100}%`, translate: `${-share * 100}%` }}>
            {date}
          </small>
        ))}
      </p>
    </div>
  );
}
