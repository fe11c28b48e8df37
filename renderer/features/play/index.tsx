import type { ScreenOpener } from '../../services/services';
import { PlayController } from './controller';
import { Play } from './Play';

export const openPlay: ScreenOpener<'play'> = (route, services) => {
  const game = services.games.open(route.game);
  if (!game) return null;
  const controller = new PlayController(services, game, route);
  return { controller, view: <Play controller={controller} /> };
};
