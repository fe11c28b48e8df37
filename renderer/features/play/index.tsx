import type { Opener } from '../../app/services';
import { PlayController } from './controller';
import { Play } from './Play';

export const openPlay: Opener<'play'> = (route, services) => {
  const game = services.keeper.open(route.game);
  if (!game) return null;
  const controller = new PlayController(services, game, route);
  return { controller, view: <Play controller={controller} /> };
};
