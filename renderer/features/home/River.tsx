import type { VNode } from 'preact';
import { levelOnRiver, RIVER_LINES } from '../../../shared/modes/journey';
import { riverOf } from '../../../shared/records/scores';
import { PLACES, placeAt } from '../../../shared/scenes';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { ScenePicture } from '../../widgets/ScenePicture';

/** The furthest place that the player has reached. */
export function River(): VNode {
  const { journey } = t();
  const lines = riverOf(useStores().scores.value);
  const level = levelOnRiver(lines);
  return (
    <section class="panel river" aria-label={journey.title}>
      <ScenePicture scene={placeAt(level)} height={120} />
      <b>{journey.places[placeAt(level)]}</b>
      <p aria-hidden="true">
        {PLACES.map((place, index) => (
          <i key={place} class={index < level ? 'reached' : undefined} />
        ))}
      </p>
      <small>{lines >= RIVER_LINES ? journey.whole : journey.reached(level, PLACES.length)}</small>
    </section>
  );
}
