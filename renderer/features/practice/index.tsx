import type { Opener } from '../../app/services';
import { PracticeController } from './controller';
import { Practice } from './Practice';

export const openPractice: Opener<'practice'> = (route, services) => {
  const game = services.keeper.open(route.game);
  if (!game) return null;
  const controller = new PracticeController(services, game, route);
  return { controller, view: <Practice controller={controller} /> };
};
