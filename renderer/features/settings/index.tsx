import type { ScreenOpener } from '../../services/services';
import { SettingsController } from './controller';
import { SettingsScreen } from './Settings';

export const openSettings: ScreenOpener<'settings'> = ({ side }, services) => {
  const controller = new SettingsController(services, side);
  return { controller, view: <SettingsScreen controller={controller} /> };
};
