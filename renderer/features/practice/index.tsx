import type { ScreenOpener } from '../../services/services';
import { PracticeController } from './controller';
import { Practice } from './Practice';

export const openPractice: ScreenOpener<'practice'> = (route, services) => {
  const game = services.games.open(route.game);
  if (!game) return null;
  const controller = new PracticeController(services, game, route);
  return { controller, view: <Practice controller={controller} /> };
};
