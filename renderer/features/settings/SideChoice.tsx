import type { VNode } from 'preact';
import { SIDES } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { Choice } from '../../widgets/controls';
import type { SettingsController } from './controller';

/** Whose keys and handling are shown. */
export function SideChoice({ controller }: { controller: SettingsController }): VNode {
  const { settings, sides } = t();
  return (
    <Choice
      label={settings.whose}
      value={controller.side.value}
      options={[null, ...SIDES]}
      show={(side) => (side ? settings.duelSeat(sides[side]) : settings.onePlayer)}
      onChange={(side) => controller.chooseSide(side)}
    />
  );
}
