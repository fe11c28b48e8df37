// The games of a report, with what is known of each so far.
import { reviewKeyOf } from '../../../../shared/bridge';
import type { Share } from '../../../../shared/coach/report/noise';
import { type PlayedMatch, type PlayedRound, roundsOf, winsIn } from '../../../../shared/coach/report/standing';
import type { ReviewSummary } from '../../../../shared/coach/report/summary-format';
import type { Topic } from '../../../../shared/coach/report/topics';
import { importKeyOf } from '../../../../shared/import/stored';
import { sumOf } from '../../../../shared/sum';
import { t } from '../../../i18n';
import { levelName } from '../../../i18n/names';
import type { OwnGame } from '../../../services/game-history';

export interface Game extends OwnGame {
  /** Once the coach has been through each side. */
  readonly review?: ReviewSummary;
  readonly rivalsReview?: ReviewSummary;
}

export type Match = Game & PlayedMatch;
export type Round = PlayedRound<Match>;

/** A game or one of its rounds, in a list that a row or a sentence has opened. */
export interface Entry {
  readonly game: Game;
  readonly round?: Round;
  readonly note: string;
}

export const isMatch = (game: Game): game is Match => 'facts' in game;

export const rivalKeyOf = ({ listed, seat }: OwnGame): string =>
  'source' in listed ? importKeyOf(listed, 1 - seat) : reviewKeyOf(listed, 1);

export function rivalOf({ listed, seat }: OwnGame): string {
  if ('source' in listed) return listed.players[1 - seat]?.name ?? '';
  return listed.contest.mode === 'versus' ? levelName(listed.contest.level) : '';
}

export const roundEntries = (rounds: readonly Round[], noteOf: (round: Round) => string = () => ''): Entry[] =>
  rounds.map((round) => ({ game: round.match, round, note: noteOf(round) }));

export const matchEntries = (matches: readonly Match[]): Entry[] =>
  matches.map((game) => ({ game, note: [true, false].map((isWon) => winsIn(roundsOf([game]), isWon)).join(' : ') }));

/** Without a topic, of all kinds. */
function faultsIn(rounds: ReviewSummary['rounds'], topic?: Topic): number {
  return sumOf(rounds, ({ faults }) => (topic ? (faults[topic] ?? 0) : sumOf(Object.values(faults), Number)));
}

/** A side's faults in 100 pieces, game by game. A game that is not graded yet is left out. */
export function faultShares(games: readonly Game[], side: 'review' | 'rivalsReview', topic?: Topic): Share[] {
  return games.flatMap(({ [side]: review }): Share[] =>
    review ? [[100 * faultsIn(review.rounds, topic), sumOf(review.rounds, ({ pieces }) => pieces)]] : [],
  );
}

/** The rounds or games that have such faults, those with the most first. */
export function faultEntries(games: readonly Game[], topic?: Topic): Entry[] {
  const counted = games.flatMap((game) => {
    const graded = game.review?.rounds ?? [];
    if (!isMatch(game)) return [{ game, count: faultsIn(graded, topic) }];
    return roundsOf([game]).map((round) => ({
      game,
      round,
      count: faultsIn(graded.slice(round.round, round.round + 1), topic),
    }));
  });
  return counted
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ count, ...entry }) => ({ ...entry, note: t().games.times(count) }));
}
