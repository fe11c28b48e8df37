import type { Screen } from '../../services/router';
import type { ScreenOpener } from '../../services/services';
import { PracticeController } from './controller';
import { Practice } from './Practice';

function screenFor(controller: PracticeController): Screen {
  return { controller, view: <Practice controller={controller} /> };
}

export const openPractice: ScreenOpener<'practice'> = ({ game: source, exit }, services) => {
  const game = services.games.open(source);
  if (!game) return null;
  const controller = new PracticeController(services, game, exit, !('saved' in source));
  if (!game.game.tree?.origin) return screenFor(controller);
  // The last release saved a board as a game of Practice.
  return import('./board').then((code) => {
    controller.showBoard(code);
    return screenFor(controller);
  });
};

export const openBoardScreen: ScreenOpener<'board'> = async (route, services) => {
  const code = await import('./board');
  const keeper = await code.keeperFor(services, route);
  if (!keeper) return null;
  const controller = new PracticeController(services, keeper.session, route.exit, true);
  const home = 'line' in route.source ? keeper.session.game.tree?.depth : 0;
  controller.showBoard(code, { keeper, home, coach: route.coach });
  return screenFor(controller);
};
