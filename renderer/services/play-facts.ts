// What the player's latest games show without being graded. It is cached, and worked out again where the cache is gone.
import { factsKeyOf } from '../../shared/bridge';
import type { GameRecord } from '../../shared/coach/game-record';
import { fingeringOf } from '../../shared/coach/report/pace';
import { counted } from '../../shared/coach/report/summary';
import { usesIn } from '../../shared/coach/skills';
import { rulesOf } from '../../shared/modes';
import type { OwnGame, PlayFacts } from './game-history';
import { subjectIn, Unreadable } from './recordings';
import type { Services } from './services';
import { inSlices } from './slices';

/** A player learns, so older games say little. */
const TELLING = { games: 20, pieces: 1500 };

function factsIn({ steps, turns }: GameRecord): PlayFacts {
  return { uses: usesIn(steps), misfingered: counted(turns.map(fingeringOf)) };
}

/** Undefined for a file that cannot be played. The history says what is wrong with it. */
async function factsOf(
  services: Services,
  { key, file, seat }: OwnGame,
  record?: GameRecord,
): Promise<PlayFacts | undefined> {
  const { bridge, clock, coachVersion: coach } = services;
  const name = { key: factsKeyOf(key), coach };
  const cached = await bridge.readReview(name);
  if (cached) return JSON.parse(cached) as PlayFacts;
  try {
    const facts = factsIn(
      record ?? (await inSlices(clock, subjectIn(services, await bridge.readReplay(file), seat))).record,
    );
    void bridge.saveReview({ ...name, text: JSON.stringify(facts) });
    return facts;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    services.stores.history.facts.delete(key);
    return undefined;
  }
}

/** Of the latest games under modern rules. A game that is `atHand` need not be played through again. */
export async function latestFacts(
  services: Services,
  atHand?: { key?: string; record: GameRecord },
): Promise<PlayFacts[]> {
  const { history } = services.stores;
  const [games, known] = [await history.ownGames(), history.facts];
  const modern = games.filter(({ listed }) => 'source' in listed || rulesOf(listed.contest).hold);
  const found: PlayFacts[] = [];
  let pieces = 0;
  for (const game of modern.slice(0, TELLING.games)) {
    if (pieces >= TELLING.pieces) break;
    if (!known.has(game.key))
      known.set(game.key, factsOf(services, game, game.key === atHand?.key ? atHand.record : undefined));
    const facts = await known.get(game.key);
    if (facts) found.push(facts);
    pieces += facts?.uses.pieces ?? 0;
  }
  return found;
}
