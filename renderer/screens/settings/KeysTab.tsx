import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  actionsOf,
  type Bindings,
  DEFAULT_BINDINGS,
  isControl,
  isPadControl,
  isPracticeAction,
  MAX_BINDINGS,
  type PausedAction,
  type PlayAction,
} from '../../../shared/records/bindings';
import { tell } from '../../app/notices';
import { changeSettings, settings } from '../../app/state';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { type Press, steersMenus } from '../../input/layers';
import { Button } from '../../widgets/controls';
import { Cap } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog } from '../../widgets/Menu';

interface Slot {
  set: keyof Bindings;
  action: PlayAction | PausedAction;
}

/** A pad has no key to spare for "cancel", so waiting is the way out. */
const CAPTURE_MS = 6000;

const setOf = ({ set }: Slot): Record<string, string[]> => settings.value.bindings[set];
const controlsOf = (slot: Slot): string[] => setOf(slot)[slot.action] ?? [];

function rebind(slot: Slot, controls: string[]): void {
  changeSettings({ bindings: { ...settings.value.bindings, [slot.set]: { ...setOf(slot), [slot.action]: controls } } });
}

function Capture({ slot, onClose }: { slot: Slot; onClose(): void }): VNode {
  const { settings: words, actions, common } = t();
  const takesChords = isPracticeAction(slot.action);
  const takesEscape = slot.action === 'pause' && !controlsOf(slot).includes('Escape');
  const modifier = useRef('');
  useLayoutEffect(() => {
    const timer = setTimeout(onClose, CAPTURE_MS);
    return () => clearTimeout(timer);
  }, [onClose]);

  const bind = (control: string): void => {
    if (slot.set === 'paused' && steersMenus(control)) tell(words.menuKey(labelOf(control)));
    else if (isControl(control)) rebind(slot, [...new Set([...controlsOf(slot), control])]);
    onClose();
  };
  const press = ({ control, chord, repeat }: Press): boolean => {
    if (repeat) return true;
    if (control === 'Escape' && !takesEscape) onClose();
    // Ctrl may be the start of a shortcut; it is the key itself only if it comes up alone.
    else if (takesChords && /^(Control|Meta)/.test(control)) modifier.current = control;
    else bind((takesChords && chord) || control);
    return true;
  };
  return (
    <Dialog
      title={actions[slot.action]}
      class="capture"
      press={press}
      release={(control) => control === modifier.current && bind(control)}
      hints={[{ keys: [takesEscape ? [] : ['Escape']], label: common.cancel, action: onClose }]}
    >
      <p class="help">{words.pressAKey}</p>
    </Dialog>
  );
}

function Row({ slot, onAdd }: { slot: Slot; onAdd(): void }): VNode {
  const { settings: words, actions } = t();
  const controls = controlsOf(slot);
  const name = actions[slot.action];
  const add = useRef<HTMLButtonElement>(null);
  const remove = (control: string): void => {
    rebind(
      slot,
      controls.filter((other) => other !== control),
    );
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
        aria-disabled={controls.length >= MAX_BINDINGS}
        onClick={() => controls.length < MAX_BINDINGS && onAdd()}
      >
        <Icon name="add" />
      </button>
      {controls
        .toSorted((a, b) => Number(isPadControl(a)) - Number(isPadControl(b)))
        .map((control) => (
          <button
            key={control}
            type="button"
            class={`chip ${isPadControl(control) ? 'pad' : ''} ${actionsOf(setOf(slot), control).length > 1 ? 'conflict' : ''}`}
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

function firstConflict(): string | undefined {
  for (const set of Object.values<Record<string, string[]>>(settings.value.bindings)) {
    for (const control of Object.values(set).flat()) {
      const [first, second] = actionsOf(set, control).map((action) => t().actions[action as Slot['action']]);
      if (first && second) return t().settings.conflict(labelOf(control), first, second);
    }
  }
  return undefined;
}

export function KeysTab(): VNode {
  const words = t().settings;
  const [capturing, setCapturing] = useState<Slot | null>(null);
  const conflict = firstConflict();
  const rows = (set: Slot['set']): VNode[] =>
    (Object.keys(DEFAULT_BINDINGS[set]) as Slot['action'][]).map((action) => (
      <Row key={action} slot={{ set, action }} onAdd={() => setCapturing({ set, action })} />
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
        <Button onClick={() => changeSettings({ bindings: DEFAULT_BINDINGS })}>{words.resetKeys}</Button>
        <p class={conflict ? 'help problem' : 'help'} role="status">
          {conflict ?? words.keysHelp}
        </p>
      </div>
      {capturing && <Capture slot={capturing} onClose={() => setCapturing(null)} />}
    </div>
  );
}
