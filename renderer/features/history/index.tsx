import type { ScreenOpener } from '../../services/services';
import { History } from './History';
import { HistoryController } from './history-controller';
import { Scores } from './Scores';
import { ScoresController } from './scores-controller';

export const openHistory: ScreenOpener<'history'> = ({ incoming }, services) => {
  const controller = new HistoryController(services, incoming);
  return { controller, view: <History controller={controller} /> };
};

export const openScores: ScreenOpener<'scores'> = ({ choices }, services) => {
  const controller = new ScoresController(services, choices);
  return { controller, view: <Scores controller={controller} /> };
};
