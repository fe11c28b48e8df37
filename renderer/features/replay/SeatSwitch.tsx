import type { VNode } from 'preact';
import { SIDES } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { Button } from '../../widgets/controls';
import type { ReplayController } from './controller';

export type Seating = Pick<ReplayController, 'seat' | 'switchSeat'>;

export const SEAT_KEYS = ['KeyS', 'Pad11'];

/** In a duel, names the seat that is followed, and turns to the other. */
export function SeatSwitch({ seating: { seat, switchSeat } }: { seating: Seating }): VNode | null {
  return switchSeat ? (
    <Button keys={SEAT_KEYS} onClick={switchSeat}>
      {t().sides[SIDES[seat.value]]}
    </Button>
  ) : null;
}
