// Which of the players in other games' files is the one at this machine.
import type { Settings } from '../records/settings';
import { MAX_KNOWN_NAMES } from '../records/settings';
import type { ImportFacts } from './stored';

type Identity = Settings['identity'];

const MOST_OFFERED = 4;

/** The index of the player who is known to be this one; -1 if none is. */
export function ownPlayer({ mine }: Identity, { players }: ImportFacts): number {
  return players.findIndex(({ name }) => mine.includes(name));
}

/** The names to ask about, the commonest first. A game of which the player has been asked adds none. */
export function namesToAsk(identity: Identity, games: readonly ImportFacts[]): string[] {
  const open = games.filter((game) => game.source !== 'fumen' && ownPlayer(identity, game) < 0);
  // Only one name can be chosen, so a question is about one game's names.
  const asked = open.filter(({ players }) => players.some(({ name }) => !identity.others.includes(name)));
  const counts = new Map<string, number>();
  for (const { name } of asked.filter(({ source }) => source === asked[0]?.source).flatMap(({ players }) => players))
    if (!identity.others.includes(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_OFFERED)
    .map(([name]) => name);
}

/** Of the names that were `offered`, the player is `chosen`, or none. */
export function withAnswer({ mine, others }: Identity, offered: readonly string[], chosen: string | null): Identity {
  const unasked = (names: readonly string[]): string[] => names.filter((name) => !offered.includes(name));
  return {
    mine: [...unasked(mine), ...offered.filter((name) => name === chosen)],
    others: [...unasked(others), ...offered.filter((name) => name !== chosen)].slice(-MAX_KNOWN_NAMES),
  };
}
