import type { VNode } from 'preact';
import { OPENERS } from '../../../shared/openers';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { useStores } from '../../services/context';
import { Diagram } from '../../view/Diagram';
import { Button } from '../../widgets/controls';
import { Icon } from '../../widgets/Icon';
import { Pager } from '../../widgets/Pager';
import { standingWith } from './courses/openers';
import type { TrainController } from './train-controller';

const PICTURE = { rows: 5, cell: 10 };
const A_PAGE = 15;

/** The first bag of each, in the order in which to learn them. */
export function Openers({ controller }: { controller: TrainController }): VNode {
  const { train } = t();
  const { shelf, quiz } = controller;
  const training = useStores().training.value;
  const advised = OPENERS.find((each) => standingWith(training, each).built === 0);
  const all = shelf.openers.value;
  const pages = Math.ceil(all.length / A_PAGE);
  const page = Math.min(shelf.page.value, pages - 1);
  return (
    <>
      <div class="opener-grid fill" data-group>
        {all.slice(page * A_PAGE, (page + 1) * A_PAGE).map((opener) => {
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
      <Pager
        label={train.openerCount(all.length)}
        page={page}
        pages={pages}
        onTurn={(at) => {
          shelf.page.value = at;
        }}
      />
      <div class="row">
        <Button onClick={() => void quiz.deal()}>{train.bags.name}</Button>
        <Button keys={['Ctrl+V']} onClick={() => void controller.pasteOpener()}>
          {train.pasteOpener}
        </Button>
      </div>
    </>
  );
}
