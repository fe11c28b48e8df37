// What the player's latest games show without being graded. It is cached, and worked out again where the cache is gone.
import { factsKeyOf } from '../../shared/bridge';
import type { GameRecord } from '../../shared/coach/game-record';
import { boutOf } from '../../shared/coach/report/defeat';
import { fingeringOf } from '../../shared/coach/report/pace';
import { counted } from '../../shared/coach/report/summary';
import { usesIn } from '../../shared/coach/skills';
import { durationOf } from '../../shared/engine/turn';
import { rulesOf } from '../../shared/modes';
import type { Totals } from '../../shared/records/rank';
import { sumOf } from '../../shared/sum';
import type { OwnGame, PlayFacts } from './game-history';
import { subjectIn, Unreadable } from './recordings';
import type { Services } from './services';
import { inSlices } from './slices';

/** A player learns, so older games say little. */
const TELLING = { games: 20, pieces: 1500 };

function factsIn(record: GameRecord): PlayFacts {
  const rounds = record.rounds.map((_, round): Totals => {
    const { turns, steps } = boutOf(record, round);
    const locks = steps.map(({ lock }) => lock);
    return {
      ms: sumOf(turns, durationOf),
      pieces: turns.length,
      attack: sumOf(locks, ({ attack }) => attack),
      dug: sumOf(locks, ({ garbageRows }) => garbageRows),
    };
  });
  return { uses: usesIn(record.steps), misfingered: counted(record.turns.map(fingeringOf)), rounds };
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

function knownFacts(services: Services, game: OwnGame, record?: GameRecord): Promise<PlayFacts | undefined> {
  const { facts } = services.stores.history;
  const known = facts.get(game.key) ?? factsOf(services, game, record);
  facts.set(game.key, known);
  return known;
}

export async function roundsPlayedIn(services: Services, games: readonly OwnGame[]): Promise<Totals[]> {
  const rounds: Totals[] = [];
  for (const game of games) rounds.push(...((await knownFacts(services, game))?.rounds ?? []));
  return rounds.filter(({ pieces }) => pieces > 0);
}

/** Of the latest games under modern rules. A game that is `atHand` need not be played through again. */
export async function latestFacts(
  services: Services,
  atHand?: { key?: string; record: GameRecord },
): Promise<PlayFacts[]> {
  const games = await services.stores.history.ownGames();
  const modern = games.filter(({ listed }) => 'source' in listed || rulesOf(listed.contest).hold);
  const found: PlayFacts[] = [];
  let pieces = 0;
  for (const game of modern.slice(0, TELLING.games)) {
    if (pieces >= TELLING.pieces) break;
    const facts = await knownFacts(services, game, game.key === atHand?.key ? atHand.record : undefined);
    if (facts) found.push(facts);
    pieces += facts?.uses.pieces ?? 0;
  }
  return found;
}
