import type { Opener } from '../../app/services';
import { SettingsController } from './controller';
import { SettingsScreen } from './Settings';

export const openSettings: Opener<'settings'> = (_route, services) => {
  const controller = new SettingsController(services);
  return { controller, view: <SettingsScreen controller={controller} /> };
};
