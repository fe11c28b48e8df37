import type { VNode } from 'preact';
import { PLACES } from '../../../shared/scenes';
import { t } from '../../i18n';
import { Button } from '../../widgets/controls';
import { MENU_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { ScenePicture } from '../../widgets/ScenePicture';

/** The well goes, the sea stays, and the whole river passes once more. */
export function Ending({ onDone }: { onDone(): void }): VNode {
  const { journey, review } = t();
  return (
    <Dialog
      title={journey.ending}
      class="ending"
      back={onDone}
      hints={[{ keys: MENU_KEYS.accept, label: review.goOn }]}
    >
      <p>{journey.farewell}</p>
      <ul>
        {PLACES.map((place, index) => (
          <li key={place} style={{ '--place': index }}>
            <ScenePicture scene={place} height={110} />
            <small>{journey.places[place]}</small>
          </li>
        ))}
      </ul>
      <Button primary first keys={MENU_KEYS.accept[0]} onClick={onDone}>
        {review.goOn}
      </Button>
    </Dialog>
  );
}
