import type { ImportSummary, ReplayList, ReplaySummary, StudySummary } from '../../../shared/bridge';
import { isSandbox, rankingOf } from '../../../shared/modes';
import { t } from '../../i18n';
import { formatNumber, formatTime, headline } from '../../i18n/format';
import { contestName, importName, outcomeName } from '../../i18n/names';

export type Listed = ReplaySummary | ImportSummary;
export type HistoryItem = Listed | StudySummary | ReplayList['bad'][number];

export function outcomeOf(game: Listed): string {
  if ('source' in game) {
    if (game.players.length > 1) return game.players.map(({ wins }) => wins).join(' : ');
    if (game.mode === 'sprint' || game.mode === 'cheese') return formatTime(game.timeMs, 1);
    const { pieces = 0, score, perfectClears } = game.players[0] ?? {};
    if (perfectClears !== undefined) return t().imports.perfectClears(perfectClears);
    return score ? formatNumber(score) : t().history.pieces(pieces);
  }
  if (game.wins) return game.wins.join(' : ');
  const ranking = rankingOf(game.contest);
  if (isSandbox(game.contest)) return t().history.pieces(game.pieces);
  return ranking && (ranking.by === 'score' || game.outcome === 'finished')
    ? headline(game.contest, game)
    : outcomeName(game.contest, game.outcome);
}

export const nameOf = (game: Listed): string => ('source' in game ? importName(game) : contestName(game.contest));

export function describe(item: HistoryItem): string {
  if ('problem' in item) return item.file;
  return 'moves' in item ? item.name : `${nameOf(item)} · ${outcomeOf(item)}`;
}
