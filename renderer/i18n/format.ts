import { rankingOf } from '../../shared/modes';
import type { Contest } from '../../shared/modes/setup';
import type { Figures } from '../../shared/records/rank';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Both languages group by thousands, and Intl is too slow to start for something shown in the first picture. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Cuts rather than rounds, as a stopwatch does. */
export function formatTime(ms: number, decimals: 0 | 1 | 2 | 3): string {
  const time = Math.max(0, ms);
  const [hours, minutes, seconds] = [time / 3_600_000, (time / 60_000) % 60, (time / 1000) % 60].map(Math.floor) as [
    number,
    number,
    number,
  ];
  const clock = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
  return decimals === 0
    ? clock
    : `${clock}.${String(time % 1000)
        .padStart(3, '0')
        .slice(0, decimals)}`;
}

export function formatGap(ms: number): string {
  return `${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(Math.abs(ms) < 10_000 ? 2 : 1)}`;
}

/** Year first and in local time, which reads the same way everywhere. */
export function formatDate(iso: string): string {
  const date = new Date(iso);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function formatDateTime(iso: string): string {
  const date = new Date(iso);
  return `${formatDate(iso)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** The figure by which a contest is ranked. */
export function headline(contest: Contest, { score, timeMs }: { score: number; timeMs: number }): string {
  return rankingOf(contest)?.by === 'time' ? formatTime(timeMs, 3) : formatNumber(score);
}

export function formatRatio(count: number, per: number, decimals = 2): string {
  return (per > 0 ? count / per : 0).toFixed(decimals);
}

export const formatRate = (figures: Figures, rate: keyof Figures): string =>
  figures[rate].toFixed(rate === 'pps' || rate === 'app' ? 2 : 1);
