import type { Opener } from '../../app/services';
import { History } from './History';
import { HistoryController } from './history-controller';
import { Scores } from './Scores';
import { ScoresController } from './scores-controller';

export const openHistory: Opener<'history'> = (_route, services) => {
  const controller = new HistoryController(services);
  return { controller, view: <History controller={controller} /> };
};

export const openScores: Opener<'scores'> = ({ choices }, services) => {
  const controller = new ScoresController(services, choices);
  return { controller, view: <Scores controller={controller} /> };
};
