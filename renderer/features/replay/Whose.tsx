import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n';
import { Button, Choice } from '../../widgets/controls';
import type { ReplayController } from './controller';

export type Seating = Pick<ReplayController, 'seat' | 'switchSeat' | 'recording'>;

export const SEAT_KEYS = ['KeyS', 'Pad11'];

/** Where two people played, names the one who is followed, and turns to the other. */
export function SeatSwitch({ seating: { seat, switchSeat, recording } }: { seating: Seating }): VNode | null {
  return switchSeat ? (
    <Button keys={SEAT_KEYS} onClick={switchSeat}>
      <bdi class="person">{recording.people()[seat.value]}</bdi>
    </Button>
  ) : null;
}

interface Props {
  seating: Seating;
  round: number;
  rounds: number;
  onRound(round: number): void;
  children?: ComponentChildren;
}

/** The choice of the round and the player. It is empty in a game of one round and one person. */
export function Whose({ seating, round, rounds, onRound, children }: Props): VNode {
  return (
    <div class="row whose">
      {rounds > 1 && (
        <Choice
          label={t().viewer.roundLabel}
          value={round}
          options={[...Array(rounds).keys()]}
          show={(at) => `${at + 1} / ${rounds}`}
          onChange={onRound}
        />
      )}
      <SeatSwitch seating={seating} />
      {children}
    </div>
  );
}
