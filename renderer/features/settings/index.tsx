import type { Opener } from '../../app/services';
import { SettingsController } from './controller';
import { SettingsScreen } from './Settings';

export const openSettings: Opener<'settings'> = ({ side }, services) => {
  const controller = new SettingsController(services, side);
  return { controller, view: <SettingsScreen controller={controller} /> };
};
