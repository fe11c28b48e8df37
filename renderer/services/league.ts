// What the player's matches say of the rules that they compete under, and of their strength there.
import type { MatchRules } from '../../shared/modes/setup';
import { figuresOf, ratingOf } from '../../shared/records/rank';
import type { OwnGame } from './game-history';
import type { Services } from './services';

/** Levels are far apart, so a few rounds are enough to choose one. */
const RATED = { matches: 10, rounds: 5 };

const isImportedMatch = ({ listed }: OwnGame): boolean => 'source' in listed && listed.players.length > 1;

function rulesOfMatch(game: OwnGame): MatchRules | undefined {
  const { listed } = game;
  if ('source' in listed) return isImportedMatch(game) ? 'league' : undefined;
  return listed.contest.mode === 'versus' ? (listed.contest.rules ?? 'modern') : undefined;
}

/** League if Home is set to it, and otherwise those of their latest match. */
export async function rulesCompetedUnder({ stores }: Services): Promise<MatchRules> {
  if (stores.settings.peek().choices.matchRules === 'league') return 'league';
  return (await stores.history.ownGames()).map(rulesOfMatch).find(Boolean) ?? 'modern';
}

/** Brings the history's `importedRating` up to date. */
export async function rateImports(services: Services): Promise<void> {
  const { stores, matches } = services;
  const games = (await stores.history.ownGames()).filter(isImportedMatch).slice(0, RATED.matches);
  if (games.length > 0) await matches.countAll(games);
  const rounds = games.flatMap((game) => matches.of(game)?.rounds.flatMap(({ sides }) => sides[game.seat] ?? []) ?? []);
  stores.history.importedRating.value = rounds.length < RATED.rounds ? undefined : ratingOf(figuresOf(rounds));
}
