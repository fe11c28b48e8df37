import type { Opener } from '../../app/services';
import { HomeController } from './controller';
import { Home } from './Home';

export const openHome: Opener<'home'> = (_route, services) => {
  const controller = new HomeController(services);
  return { controller, view: <Home controller={controller} /> };
};
