import { localDate } from '../../records/due';

export const PERIODS = ['day', 'ten', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const TEN = 10;

export interface Span<Game> {
  readonly games: readonly Game[];
  /** The two sets that say whether the player has changed: the period and the one before, or of all games the two halves. */
  readonly later: readonly Game[];
  readonly earlier: readonly Game[];
}

function firstDayOf<Game extends { date: string }>(games: readonly Game[]): readonly Game[] {
  const dayOf = ({ date }: Game): string => localDate(new Date(date));
  const end = games.findIndex((game) => dayOf(game) !== dayOf(games[0] as Game));
  return end < 0 ? games : games.slice(0, end);
}

/** `all` is newest first. */
export function periodOf<Game extends { date: string }>(all: readonly Game[], period: Period): Span<Game> {
  if (period === 'all') {
    const half = Math.ceil(all.length / 2);
    return { games: all, later: all.slice(0, half), earlier: all.slice(half) };
  }
  const take = (games: readonly Game[]): readonly Game[] =>
    period === 'day' ? firstDayOf(games) : games.slice(0, TEN);
  const games = take(all);
  return { games, later: games, earlier: take(all.slice(games.length)) };
}
