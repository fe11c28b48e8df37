import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DEFAULT_BINDINGS, isPadControl } from '../../../shared/records/bindings';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { Button } from '../../widgets/controls';
import { Cap } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog } from '../../widgets/Menu';
import type { SettingsController } from './controller';
import type { Bindable, KeyBinder } from './key-binder';

interface Props {
  binder: KeyBinder;
  target: Bindable;
}

function Capture({ binder, target }: Props): VNode {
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
      <p class="help">{words.pressAKey}</p>
    </Dialog>
  );
}

function Row({ binder, target }: Props): VNode {
  const { settings: words, actions } = t();
  const name = actions[target.action];
  const add = useRef<HTMLButtonElement>(null);
  const remove = (control: string): void => {
    binder.remove(target, control);
    add.current?.focus();
  };
  return (
    <div class="binding">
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
        .map((control) => (
          <button
            key={control}
            type="button"
            class={`chip ${isPadControl(control) ? 'pad' : ''} ${binder.actionsOf(target.set, control).length > 1 ? 'conflict' : ''}`}
            aria-label={words.removeKey(labelOf(control), name)}
            onClick={() => remove(control)}
          >
            {isPadControl(control) && <Icon name="pad" />}
            <Cap label={labelOf(control)} />
            <Icon name="erase" />
          </button>
        ))}
    </div>
  );
}

export function KeysTab({ controller }: { controller: SettingsController }): VNode {
  const { settings: words, actions } = t();
  const { binder } = controller;
  const conflict = binder.firstConflict;
  const [first = '', second = ''] = conflict?.actions.map((action) => actions[action]) ?? [];
  const rows = (set: Bindable['set']): VNode[] =>
    (Object.keys(DEFAULT_BINDINGS[set]) as Bindable['action'][]).map((action) => (
      <Row key={action} binder={binder} target={{ set, action }} />
    ));
  return (
    <div class="bindings">
      <div class="panel">
        <h2 class="label">{words.whilePlaying}</h2>
        {rows('play')}
        <h2 class="label">{words.whilePaused}</h2>
        {rows('paused')}
      </div>
      <div class="row">
        <Button onClick={() => controller.change({ bindings: DEFAULT_BINDINGS })}>{words.resetKeys}</Button>
        <p class={conflict ? 'help problem' : 'help'} role="status">
          {conflict ? words.conflict(labelOf(conflict.control), first, second) : words.keysHelp}
        </p>
      </div>
      {binder.capturing.value && <Capture binder={binder} target={binder.capturing.value} />}
    </div>
  );
}
