import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../shared/modes/mode';
import { type ContestOf, MAX_NAME_LENGTH } from '../../../shared/modes/setup';
import { duelWins } from '../../../shared/records/scores';
import { type Choices, SIDES } from '../../../shared/records/settings';
import { SeatKeys } from '../../game/SeatKeys';
import { t } from '../../i18n';
import { seatName } from '../../i18n/names';
import { useStores } from '../../services/context';
import { Button } from '../../widgets/controls';
import { Icon } from '../../widgets/Icon';
import { TextDialog } from '../../widgets/TextDialog';

interface Props {
  contest: ContestOf<'duel'>;
  names: Choices['duelNames'];
  onChange(names: Choices['duelNames']): void;
}

/** The two players: their names, their tally and their keys. */
export function DuelCard({ contest, names, onChange }: Props): VNode {
  const { duel, sides } = t();
  const wins = duelWins(useStores().scores.value, contest);
  const [naming, setNaming] = useState<Seat | null>(null);
  const rename = (name: string): void => {
    onChange(naming === 0 ? [name, names[1]] : [names[0], name]);
    setNaming(null);
  };
  return (
    <div class="duellists">
      {([0, 1] as const).map((seat) => (
        <div key={seat}>
          <div class="named">
            <bdi>{seatName(contest, seat)}</bdi>
            <Button label={duel.rename(sides[SIDES[seat]])} onClick={() => setNaming(seat)}>
              <Icon name="rename" />
            </Button>
          </div>
          <p>
            <b>{wins[seat]}</b> <small>{duel.tally}</small>
          </p>
          <SeatKeys seat={seat} />
        </div>
      ))}
      {naming !== null && (
        <TextDialog
          title={duel.rename(sides[SIDES[naming]])}
          help={duel.nameHelp}
          text={names[naming]}
          most={MAX_NAME_LENGTH}
          mayBeEmpty
          onApply={rename}
          onCancel={() => setNaming(null)}
        />
      )}
    </div>
  );
}
