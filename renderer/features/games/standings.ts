import { IMPORTED_PREFIX, type ReplaySummary } from '../../../shared/bridge';
import { rankingOf } from '../../../shared/modes';

/** Higher is better, in a race too. */
function meritOf({ contest, score, timeMs }: ReplaySummary): number {
  return rankingOf(contest)?.by === 'time' ? -timeMs : score;
}

/** The player's own games that count, by table, in the order given. */
export function gamesByTable(replays: readonly ReplaySummary[]): Map<string | undefined, ReplaySummary[]> {
  const tables = new Map<string | undefined, ReplaySummary[]>();
  for (const replay of replays) {
    const ranking = rankingOf(replay.contest);
    if (!ranking?.counts.includes(replay.outcome) || replay.score === 0 || replay.file.startsWith(IMPORTED_PREFIX))
      continue;
    const games = tables.get(ranking.table) ?? [];
    games.push(replay);
    tables.set(ranking.table, games);
  }
  return tables;
}

/** Of games listed newest first, the first to reach the best result. */
export function bestOf(games: readonly ReplaySummary[]): ReplaySummary {
  return games.reduce((best, game) => (meritOf(game) >= meritOf(best) ? game : best));
}
