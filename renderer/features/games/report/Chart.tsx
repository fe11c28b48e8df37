import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { adjustable } from '../../../input/focus';

const WIDTH = 560;
const HEIGHT = 70;
/** Dates are written no closer together than this share of the width. */
const DATE_ROOM = 0.3;
const MEAN_OF = 5;

interface Dated {
  readonly date: string;
  /** Higher is better. */
  readonly merit: number;
  readonly text: string;
}

interface Props {
  title: string;
  /** Oldest first, and two or more. */
  points: readonly Dated[];
  /** Beyond the last dot, it is the last. */
  picked: Signal<number>;
  first: boolean;
  onOpen(index: number): void;
}

function datesUnder(points: readonly Dated[]): { date: string; share: number }[] {
  const dates: { date: string; share: number }[] = [];
  for (const [index, point] of points.entries()) {
    const [date, share, last] = [formatDate(point.date), index / (points.length - 1), dates.at(-1)];
    if (!last || (date !== last.date && share - last.share >= DATE_ROOM)) dates.push({ date, share });
  }
  return dates;
}

/** One dot a game, in the order played, and the mean of the last few. The arrows or the mouse pick a dot. */
export function Chart({ title, points, picked, first, onOpen }: Props): VNode {
  const last = points.length - 1;
  const index = Math.min(picked.value, last);
  const byMerit = points.toSorted((a, b) => a.merit - b.merit);
  const [worst, best, shown] = [byMerit[0], byMerit[last], points[index]] as [Dated, Dated, Dated];
  const at = (place: number, merit: number): string =>
    `${(place / last) * WIDTH} ${HEIGHT * (best.merit > worst.merit ? (best.merit - merit) / (best.merit - worst.merit) : 0.5)}`;
  const trend = points.map((_, place) => {
    const latest = points.slice(Math.max(0, place + 1 - MEAN_OF), place + 1);
    return at(place, latest.reduce((sum, { merit }) => sum + merit, 0) / latest.length);
  });
  const pickAt = (place: number): void => {
    picked.value = Math.max(0, Math.min(last, place));
  };
  const follow = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pickAt(Math.round((last * (clientX - left)) / width));
  };
  const caption = `${formatDate(shown.date)} · ${shown.text}`;
  return (
    <div class="chart fill">
      <p class="head">
        <span class="label">{title}</span>
        <b>{caption}</b>
      </p>
      <p class="range">
        <span>{best.text}</span>
        <span>{worst.text}</span>
      </p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the menu's layer turns Enter into a click */}
      <div
        ref={adjustable((steps) => pickAt(index + steps))}
        class="plot"
        role="slider"
        tabIndex={0}
        data-first={first}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={index}
        aria-valuetext={caption}
        title={t().games.meanOf(MEAN_OF)}
        onPointerMove={follow}
        onClick={() => onOpen(index)}
      >
        <svg viewBox={`-6 -6 ${WIDTH + 12} ${HEIGHT + 12}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="mean" d={`M${trend.join('L')}`} />
          <path class="dots" d={points.map(({ merit }, place) => `M${at(place, merit)}h0`).join('')} />
          <path class="dots picked" d={`M${at(index, shown.merit)}h0`} />
        </svg>
      </div>
      <p class="dates">
        {datesUnder(points).map(({ date, share }) => (
          <small key={date} style={{ left: `${share * 100}%`, translate: `${-share * 100}%` }}>
            {date}
          </small>
        ))}
      </p>
    </div>
  );
}
