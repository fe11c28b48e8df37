import type { ScreenOpener } from '../../services/services';
import { GamesController } from './controller';
import { Games } from './Games';

export const openGames: ScreenOpener<'games'> = (route, services) => {
  const controller = new GamesController(services, route);
  return { controller, view: <Games controller={controller} /> };
};
