import type { VNode } from 'preact';
import type { Seat } from '../../shared/modes/mode';
import { SIDES } from '../../shared/records/settings';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { Key } from '../widgets/Hints';

/** The keys of one seat of a duel. */
export function SeatKeys({ seat, device }: { seat: Seat; device?: 'keyboard' | 'pad' }): VNode {
  const { actions, hud } = t();
  const keys = useStores().shownKeys.value[SIDES[seat]];
  const rows = [
    [hud.move, keys.left, keys.right],
    [actions.soft, keys.soft],
    [actions.hold, keys.hold],
    [hud.turn, keys.ccw, keys.cw],
    [actions.hard, keys.hard],
    ['180°', keys.flip],
  ] as const;
  return (
    <div class="seat-keys">
      {rows.map(([label, ...caps]) => (
        <span key={label}>
          {caps.map((controls, index) => (
            <Key key={index} controls={controls} device={device} />
          ))}
          {label}
        </span>
      ))}
    </div>
  );
}
