import type { VNode } from 'preact';
import { OPENERS } from '../../../shared/openers';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { useStores } from '../../services/context';
import { Diagram } from '../../view/Diagram';
import { Button } from '../../widgets/controls';
import { Icon } from '../../widgets/Icon';
import { standingWith } from './courses/openers';
import type { TrainController } from './train-controller';

const PICTURE = { rows: 5, cell: 12 };

/** The first bag of each, in the order in which to learn them. */
export function Openers({ controller }: { controller: TrainController }): VNode {
  const { train } = t();
  const { shelf, quiz } = controller;
  const training = useStores().training.value;
  const advised = OPENERS.find((each) => standingWith(training, each).built === 0);
  return (
    <>
      <div class="opener-grid fill" data-group>
        {shelf.openers.value.map((opener) => {
          const rows = opener.shapes[0]?.rows ?? [];
          const cell = Math.floor((PICTURE.cell * PICTURE.rows) / Math.max(PICTURE.rows, rows.length));
          return (
            <button
              key={opener.name}
              type="button"
              class={opener === advised ? 'selected' : undefined}
              onClick={() => shelf.select(opener)}
            >
              <span class="picture" aria-hidden="true">
                <Diagram rows={rows} cell={cell} least={PICTURE.rows} label="" />
              </span>
              <bdi>{opener.earns ? openerName(opener.name) : opener.name}</bdi>
              {standingWith(training, opener).built > 0 && (
                <span class="built" role="img" aria-label={train.done}>
                  <Icon name="tick" />
                </span>
              )}
            </button>
          );
        })}
      </div>
      <div class="row">
        <Button onClick={() => void quiz.deal()}>{train.bags.name}</Button>
        <Button keys={['Ctrl+V']} onClick={() => void controller.pasteOpener()}>
          {train.pasteOpener}
        </Button>
      </div>
    </>
  );
}
