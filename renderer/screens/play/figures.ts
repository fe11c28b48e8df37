import { levelOf } from '../../../shared/engine/position';
import { MARATHON_LINES } from '../../../shared/modes/marathon';
import type { Game } from '../../../shared/modes/mode';
import type { ModeId } from '../../../shared/modes/setup';
import { SPRINT_LINES } from '../../../shared/modes/sprint';
import { ULTRA_MS } from '../../../shared/modes/ultra';
import { tableOf } from '../../../shared/records/scores';
import { scores } from '../../app/state';
import { formatNumber, formatTime, headline } from '../../i18n/format';

type Figure = (game: Game) => string;

const positionOf = (game: Game): Game['players'][0]['position'] => game.players[0].position;

/** The numbers beside the well. */
export const FIGURES = {
  score: (game) => formatNumber(positionOf(game).score),
  lines(game) {
    const { contest } = game.setup;
    const goal = contest.mode === 'marathon' && !contest.endless ? ` / ${MARATHON_LINES}` : '';
    return formatNumber(positionOf(game).lines) + goal;
  },
  level: (game) => String(levelOf(positionOf(game))),
  pieces: (game) => formatNumber(positionOf(game).pieces),
  attack: (game) => formatNumber(positionOf(game).attack),
  linesLeft: (game) => String(Math.max(0, SPRINT_LINES - positionOf(game).lines)),
  rowsLeft: ({ setup: { contest }, dig }) => String(contest.mode === 'dig' ? contest.rows - (dig?.cleared ?? 0) : 0),
  time({ setup: { contest }, time, outcome }) {
    const isRace = contest.mode === 'sprint' || contest.mode === 'dig';
    return formatTime(time, isRace ? (outcome ? 3 : 1) : 0);
  },
  timeLeft: ({ time }) => formatTime(Math.ceil((ULTRA_MS - Math.max(0, time)) / 1000) * 1000, 0),
  best({ setup: { contest } }) {
    const [best] = tableOf(scores.value, contest);
    return best ? headline(contest, best) : '–';
  },
} satisfies Record<string, Figure>;
export type FigureName = keyof typeof FIGURES;

/** For the modes with a column of figures. The first is the one that the mode is about. */
export const FIGURES_OF: Partial<Record<ModeId, FigureName[]>> = {
  marathon: ['score', 'level', 'lines', 'time', 'best'],
  sprint: ['time', 'linesLeft', 'pieces', 'best'],
  ultra: ['timeLeft', 'score', 'lines', 'best'],
  dig: ['time', 'rowsLeft', 'pieces', 'best'],
  practice: ['lines', 'pieces', 'attack'],
};
