import { levelOf, type Position } from '../../shared/engine/position';
import { attackAt } from '../../shared/engine/scoring';
import { rankingOf } from '../../shared/modes';
import type { Game } from '../../shared/modes/mode';
import { ULTRA_MS } from '../../shared/modes/ultra';
import { playedMs } from '../../shared/modes/versus';
import { type Scores, tableOf } from '../../shared/records/scores';
import { t } from '../i18n';
import { formatNumber, formatTime, headline } from '../i18n/format';
import { type FigureName, lookOf } from './looks';

const targetOf = ({ setup: { contest } }: Game): number | null => lookOf(contest).target(contest);

/** The numbers beside a well. */
export const FIGURES: Record<FigureName, (position: Position, game: Game, scores: Scores) => string> = {
  score: ({ score }) => formatNumber(score),
  lines: ({ lines }, game) => formatNumber(lines) + (targetOf(game) ? ` / ${targetOf(game)}` : ''),
  rounds: (_position, { match }) => match?.wins.join(' : ') ?? '',
  gravity: (position) => t().options.level(levelOf(position)),
  multiplier: ({ rules, phase }) => `×${attackAt(rules, phase?.ms).multiplier.toFixed(2)}`,
  pieces: ({ pieces }) => formatNumber(pieces),
  attack: ({ attack }) => formatNumber(attack),
  linesLeft: ({ lines }, game) => String(Math.max(0, (targetOf(game) ?? 0) - lines)),
  rowsLeft: (_position, game) => String((targetOf(game) ?? 0) - (game.dig?.cleared ?? 0)),
  time(_position, game) {
    const isRace = rankingOf(game.setup.contest)?.by === 'time';
    return formatTime(playedMs(game), isRace ? (game.outcome ? 3 : 1) : 0);
  },
  timeLeft: (_position, { time }) => formatTime(Math.ceil((ULTRA_MS - Math.max(0, time)) / 1000) * 1000, 0),
  best(_position, { setup: { contest } }, scores) {
    const [best] = tableOf(scores, contest);
    return best ? headline(contest, best) : '–';
  },
};
