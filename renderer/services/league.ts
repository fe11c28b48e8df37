// What the player's matches say of the rules that they compete under, and of their strength there.
import type { MatchRules } from '../../shared/modes/setup';
import { figuresOf, ratingOf } from '../../shared/records/rank';
import type { OwnGame } from './game-history';
import type { Services } from './services';

/** The estimate of rank is meant for about ten matches, and says little with fewer than five rounds. */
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
  const { history } = services.stores;
  const matches = (await history.ownGames()).filter(isImportedMatch).slice(0, RATED.matches);
  const rounds = matches.length > 0 ? await (await import('./play-facts')).roundsPlayedIn(services, matches) : [];
  history.importedRating.value = rounds.length < RATED.rounds ? undefined : ratingOf(figuresOf(rounds));
}
