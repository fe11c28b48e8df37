import type { Screen } from '../../services/router';
import type { Route } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { ScreenOpener, Services } from '../../services/services';
import { readStudy } from '../../services/studies';
import { type BoardCode, PracticeController } from './controller';
import { Practice } from './Practice';

function screenFor(controller: PracticeController): Screen {
  return { controller, view: <Practice controller={controller} /> };
}

/** A study's file is its only copy, so its game is not saved to be continued. */
async function openStudy(services: Services, file: string, route: Route<'practice'>): Promise<Screen | null> {
  const [study, code] = await Promise.all([readStudy(services, file), import('./board')]);
  if (!study) return null;
  const { name, date: _, seed, tree, ...rules } = study;
  const game = services.games.beginUnsaved({ contest: { mode: 'practice', ...rules, gravity: false }, seed });
  game.input({ type: 'open', tree });
  const controller = withBoard(services, game, route, code);
  controller.board.peek()?.keeper.takeUp(file, name);
  return screenFor(controller);
}

function withBoard(services: Services, game: SavedGame, route: Route<'practice'>, code: BoardCode): PracticeController {
  const controller = new PracticeController(services, game, route);
  controller.showBoard(code, route.coach);
  return controller;
}

export const openPractice: ScreenOpener<'practice'> = (route, services) => {
  if ('study' in route.game) return openStudy(services, route.game.study, route);
  const game = services.games.open(route.game);
  if (!game) return null;
  if (route.tree) game.input({ type: 'open', tree: route.tree });
  if (!game.game.tree?.origin) return screenFor(new PracticeController(services, game, route));
  return import('./board').then((code) => screenFor(withBoard(services, game, route, code)));
};
