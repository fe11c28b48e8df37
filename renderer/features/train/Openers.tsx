import type { VNode } from 'preact';
import type { Shape } from '../../../shared/diagram/blueprint';
import type { Opener } from '../../../shared/openers';
import { OPENERS } from '../../../shared/openers';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { useStores } from '../../services/context';
import { Diagram } from '../../view/Diagram';
import { Button, Choice } from '../../widgets/controls';
import { Icon } from '../../widgets/Icon';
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

export function Openers({ controller }: { controller: TrainController }): VNode {
  const { train, practice, clears } = t();
  const { shelf } = controller;
  const { opener, rate } = shelf;
  const { name, shapes, earns } = opener;
  const shape = shelf.shape.value;
  const training = useStores().training.value;
  const { tries, built } = standingWith(training, opener);
  const drawn = shape === undefined ? [shapes[0], shapes.find((each) => isLater(opener, each))] : [shapes[shape]];
  const shown = drawn.filter((each) => each !== undefined);
  const cell = Math.min(
    shown.length > 1 ? 20 : 26,
    Math.floor(170 / Math.max(...shown.map(({ rows }) => rows.length))),
  );
  const isAdvised = earns && name === OPENERS.find((each) => standingWith(training, each).built === 0)?.name;
  return (
    <>
      <Choice
        label={train.opener}
        value={opener}
        options={shelf.openers.value}
        show={(each) => (each.earns ? openerName(each.name) : each.name)}
        onChange={(chosen) => shelf.select(chosen)}
      />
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
      <div class="opener fill">
        <div class="bags">
          {shown.map(({ rows }, index) => (
            <Diagram
              key={index}
              rows={rows}
              cell={cell}
              least={Math.max(5, ...shown.map((each) => each.rows.length))}
              label={train.bag(index)}
            />
          ))}
        </div>
        <p>
          {earns && train.earns(earns.map((payoff) => clears[payoff]))}{' '}
          {isAdvised && <span class="tag">{train.learnNext}</span>}
        </p>
        <dl>
          <dt>{train.buildRate}</dt>
          <dd>{rate === null ? '–' : `${(100 * rate).toFixed(1)}%`}</dd>
          <dt>{train.built}</dt>
          <dd>{tries > 0 ? `${built} / ${tries}` : '–'}</dd>
        </dl>
      </div>
      <div class="row">
        <Button onClick={() => controller.start({ type: 'bags' })}>{train.bags.name}</Button>
        <Button onClick={() => void controller.pasteOpener()}>{practice.pasteFumen}</Button>
        {!earns && (
          <Button danger label={train.removeOpener} onClick={() => shelf.remove()}>
            <Icon name="delete" />
          </Button>
        )}
      </div>
      <Button primary onClick={() => controller.start({ type: 'opener', name, shape })}>
        {train.start}
      </Button>
    </>
  );
}
