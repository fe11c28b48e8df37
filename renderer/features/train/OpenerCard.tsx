import type { VNode } from 'preact';
import type { Shape } from '../../../shared/diagram/blueprint';
import type { Opener } from '../../../shared/openers';

import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { useStores } from '../../services/context';
import { Diagram } from '../../view/Diagram';
import { Button, Choice } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { standingWith } from './courses/openers';
import type { TrainController } from './train-controller';

const isLater = ({ shapes }: Opener, { rows }: Shape): boolean =>
  rows.join().includes('X') && !shapes[0]?.rows.join().includes('X');

function shapeName(opener: Opener, index: number | undefined): string {
  const { train } = t();
  const shape = opener.shapes[index ?? -1];
  if (!shape) return train.wholeOpener;
  const alike = opener.shapes.filter((other) => isLater(opener, other) === isLater(opener, shape));
  return train.variant(isLater(opener, shape), alike.indexOf(shape) + 1, alike.length);
}

/** One opener: its shapes, what it earns, and how the player has done with it. */
export function OpenerCard({ controller }: { controller: TrainController }): VNode {
  const { train, clears, review, common } = t();
  const { shelf } = controller;
  const { opener } = shelf;
  const { name, shapes, earns, isAfterClear } = opener;
  const shape = shelf.shape.value;
  const { tries, built, bestMs } = standingWith(useStores().training.value, opener);
  const drawn = shape === undefined ? [shapes[0], shapes.find((each) => isLater(opener, each))] : [shapes[shape]];
  const shown = drawn.filter((each) => each !== undefined);
  const height = Math.max(5, ...shown.map(({ rows }) => rows.length));
  // The share of bags means something once the player has built it, or has drawn it themselves.
  const rate = (built > 0 || !earns) && shelf.rate;
  const figures = [
    tries > 0 && [train.built, `${built} / ${tries}`],
    bestMs !== undefined && [train.bestTime, review.seconds(bestMs)],
    typeof rate === 'number' && [train.buildRate, `${(100 * rate).toFixed(1)}%`],
  ].filter((figure) => figure !== false);
  return (
    <Dialog title={earns ? openerName(name) : name} class="form opener" hints={menuHints(shelf.close)}>
      <div class="bags">
        {shown.map(({ rows }, index) => (
          <Diagram
            key={index}
            rows={rows}
            cell={Math.min(19, Math.floor(150 / height))}
            least={height}
            label={train.bag(index)}
          />
        ))}
      </div>
      {earns && <p>{train.earns(earns.map((payoff) => clears[payoff]))}</p>}
      {isAfterClear && <p class="help">{train.afterClear}</p>}
      {figures.length > 0 && (
        <dl>{figures.map(([label, figure]) => [<dt key="label">{label}</dt>, <dd key="figure">{figure}</dd>])}</dl>
      )}
      {shapes.length > 1 && (
        <Choice
          label={train.shape}
          value={shape}
          options={[undefined, ...shapes.keys()]}
          show={(index) => shapeName(opener, index)}
          onChange={(index) => {
            shelf.shape.value = index;
          }}
        />
      )}
      <div class="row">
        <Button primary first onClick={() => controller.start({ type: 'opener', name, shape })}>
          {train.start}
        </Button>
        {!earns && (
          <Button danger onClick={() => shelf.remove()}>
            {train.removeOpener}
          </Button>
        )}
        <Button onClick={shelf.close}>{common.back}</Button>
      </div>
    </Dialog>
  );
}
