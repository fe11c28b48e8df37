import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isPadControl } from '../../../shared/records/bindings';
import { t } from '../../i18n';
import { type Bindable, clashOf, type Fault, isSide, lacksKey, targetsIn } from '../../input/key-faults';
import { labelOf } from '../../input/labels';
import { useStores } from '../../services/context';
import { Button } from '../../widgets/controls';
import { Cap, FOR_MOUSE } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog } from '../../widgets/Menu';
import type { SettingsController } from './controller';
import type { KeyBinder } from './key-binder';
import { SideChoice } from './SideChoice';

interface Props {
  binder: KeyBinder;
  target: Bindable;
}

function Capture({ binder, target }: Props): VNode {
  const replacing = binder.capturing.value?.replacing;
  const { settings: words, actions, common } = t();
  return (
    <Dialog
      title={actions[target.action]}
      class="capture"
      press={(pressed) => {
        binder.press(pressed);
        return true;
      }}
      release={(control) => binder.release(control)}
      hints={[{ keys: [binder.takesEscape ? [] : ['Escape']], label: common.cancel, action: binder.cancel }]}
    >
      <p class="help">{replacing ? words.pressInstead(labelOf(replacing)) : words.pressAKey}</p>
    </Dialog>
  );
}

function Row({ binder, target }: Props): VNode {
  const { settings: words, actions } = t();
  const name = actions[target.action];
  const settings = useStores().settings.value;
  const isUnbound = lacksKey(settings, target);
  const add = useRef<HTMLButtonElement>(null);
  const remove = (control: string): void => {
    binder.remove(target, control);
    add.current?.focus();
  };
  return (
    <div class={isUnbound ? 'binding unbound' : 'binding'}>
      <span>{name}</span>
      <button
        ref={add}
        type="button"
        class="chip add"
        aria-label={words.addKey(name)}
        aria-disabled={!binder.hasRoom(target)}
        onClick={() => binder.capture(target)}
      >
        <Icon name="add" />
      </button>
      {binder
        .controlsOf(target)
        .toSorted((a, b) => Number(isPadControl(a)) - Number(isPadControl(b)))
        .map((control, index) => (
          // By place, so that the focus stays on a key that is changed.
          <span
            key={index}
            class={`chip ${isPadControl(control) ? 'pad' : ''} ${clashOf(settings, target, control) ? 'conflict' : ''}`}
          >
            <button
              type="button"
              aria-label={words.changeKey(labelOf(control), name)}
              onClick={() => binder.capture(target, control)}
            >
              {isPadControl(control) && <Icon name="pad" />}
              <Cap label={labelOf(control)} />
            </button>
            <button
              type="button"
              class="remove"
              {...FOR_MOUSE}
              aria-label={words.removeKey(labelOf(control), name)}
              onClick={() => remove(control)}
            >
              <Icon name="erase" />
            </button>
          </span>
        ))}
      {isUnbound && <em>{words.noKey}</em>}
    </div>
  );
}

function wordsFor(fault: Fault): string {
  const { settings: words, actions, sides } = t();
  const [first = '', second = ''] = fault.targets.map(({ set, action }) =>
    isSide(set) ? words.ofSeat(actions[action], sides[set]) : actions[action],
  );
  return fault.type === 'unbound' ? words.unbound(first) : words[fault.type](labelOf(fault.control), first, second);
}

export function removeFocusedKey(): void {
  document.activeElement?.closest('.chip')?.querySelector<HTMLElement>('.remove')?.click();
}

export function KeysTab({ controller }: { controller: SettingsController }): VNode {
  const words = t().settings;
  const { binder } = controller;
  const fault = binder.firstFault;
  return (
    <div class="bindings">
      <div class="panel">
        {binder.sets.map((set) => [
          <h2 key={set} class="label">
            {set === 'paused' ? words.whilePaused : words.whilePlaying}
          </h2>,
          targetsIn(set).map((target) => <Row key={`${set} ${target.action}`} binder={binder} target={target} />),
        ])}
      </div>
      <p class={fault ? 'help problem' : 'help'} role="status">
        {fault ? wordsFor(fault) : words.keysHelp}
      </p>
      <div class="row">
        <SideChoice controller={controller} />
        <Button onClick={() => binder.reset()}>{words.resetKeys}</Button>
      </div>
      {binder.capturing.value && <Capture binder={binder} target={binder.capturing.value} />}
    </div>
  );
}
