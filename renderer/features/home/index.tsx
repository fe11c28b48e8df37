import type { ScreenOpener } from '../../services/services';
import { HomeController } from './controller';
import { Home } from './Home';
import { Quit } from './Quit';
import { QuitController } from './quit-controller';

export const openHome: ScreenOpener<'home'> = (_route, services) => {
  const controller = new HomeController(services);
  return { controller, view: <Home controller={controller} /> };
};

export const openQuit: ScreenOpener<'quit'> = ({ losses }, services) => {
  const controller = new QuitController(services, losses);
  return { controller, view: <Quit controller={controller} /> };
};
