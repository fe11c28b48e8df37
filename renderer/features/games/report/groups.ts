// Which of the player's games are reported together.
import type { Goal } from '../../../../shared/engine/situation';
import { goalOf, rankingOf } from '../../../../shared/modes';
import { SPRINT_LINES } from '../../../../shared/modes/sprint';
import { t } from '../../../i18n';
import { formatNumber, formatTime } from '../../../i18n/format';
import { contestName, importName } from '../../../i18n/names';
import type { OwnGame } from '../../../services/game-history';

/** A shorter game says nothing about how someone plays. */
const FEWEST_PIECES = 10;

/** What a solo game is played for. */
export type Measure = 'time' | 'score' | 'perfectClears';

interface Kind {
  readonly id: string;
  name(): string;
  readonly goal: Goal;
  /** Undefined for matches. */
  readonly measure?: Measure;
  /** Whether its time has a rank. */
  readonly isFortyLines?: boolean;
}

export interface Group extends Kind {
  /** Newest first. */
  readonly games: OwnGame[];
}

function kindOf({ listed, pieces, lines }: OwnGame): Kind | undefined {
  if (pieces < FEWEST_PIECES) return undefined;
  if ('source' in listed) {
    const { source, mode, length, players } = listed;
    if (players.length > 1) return { id: 'imported matches', goal: 'attack', name: () => t().games.importedMatches };
    if (source === 'fumen' || (mode === 'sprint' && lines < (length ?? 0))) return undefined;
    const isRace = mode === 'sprint' || mode === 'cheese';
    const measure = isRace ? 'time' : mode === 'perfectClears' ? mode : 'score';
    const isFortyLines = mode === 'sprint' && length === SPRINT_LINES;
    return {
      id: `${source} ${mode} ${length}`,
      goal: mode === 'sprint' ? mode : isRace ? 'dig' : 'score',
      name: () => importName(listed),
      measure,
      isFortyLines,
    };
  }
  const { contest, outcome } = listed;
  if (contest.mode === 'versus' && outcome !== 'abandoned') {
    const { rules = 'modern' } = contest;
    return { id: `versus ${rules}`, goal: 'attack', name: () => `${t().modes.versus.name} · ${t().rules[rules]}` };
  }
  const ranking = rankingOf(contest);
  if (!ranking?.counts.includes(outcome)) return undefined;
  return {
    id: ranking.table,
    goal: goalOf(contest),
    name: () => contestName(contest),
    measure: ranking.by,
    isFortyLines: contest.mode === 'sprint',
  };
}

/** The one that was played last first. */
export function groupsOf(games: readonly OwnGame[]): Group[] {
  const groups = new Map<string, Group>();
  for (const game of games) {
    const kind = kindOf(game);
    if (!kind) continue;
    if (!groups.has(kind.id)) groups.set(kind.id, { ...kind, games: [] });
    groups.get(kind.id)?.games.push(game);
  }
  return [...groups.values()];
}

/** Classic's page is for someone who knows none of the words of modern play. */
export const isSimple = ({ id }: Group): boolean => id.startsWith('classic');

export function resultOf({ listed, timeMs }: OwnGame, measure: Measure): number {
  if (measure === 'time') return timeMs;
  return 'source' in listed ? (listed.players[0]?.[measure] ?? 0) : listed.score;
}

export function resultText(result: number, measure: Measure): string {
  return measure === 'time' ? formatTime(Math.round(result), 2) : formatNumber(Math.round(result));
}

/** Of games listed newest first, the first to reach the best result. */
export function bestOf(games: readonly OwnGame[], measure: Measure): OwnGame {
  const merit = (game: OwnGame): number => resultOf(game, measure) * (measure === 'time' ? -1 : 1);
  return games.reduce((best, game) => (merit(game) >= merit(best) ? game : best));
}
