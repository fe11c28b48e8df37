import type { Opener } from '../../app/services';
import { HelpController } from './controller';
import { Help } from './Help';

export const openHelp: Opener<'help'> = (_route, services) => {
  const controller = new HelpController(services);
  return { controller, view: <Help controller={controller} /> };
};
