import { push } from '../../app/navigation';
import { SettingsScreen } from './Settings';

export function openSettings(): void {
  push(<SettingsScreen />);
}
