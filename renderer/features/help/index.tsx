import type { ScreenOpener } from '../../services/services';
import { HelpController } from './controller';
import { Help } from './Help';

export const openHelp: ScreenOpener<'help'> = (_route, services) => {
  const controller = new HelpController(services);
  return { controller, view: <Help controller={controller} /> };
};
