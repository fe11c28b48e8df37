import type { ScreenOpener } from '../../services/services';
import { HelpController } from './controller';
import { Help } from './Help';

export const openHelp: ScreenOpener<'help'> = ({ topic }, services) => {
  const controller = new HelpController(services, topic);
  return { controller, view: <Help controller={controller} /> };
};
