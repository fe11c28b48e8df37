import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from './controls';
import { MENU_KEYS } from './Hints';
import { Dialog } from './Menu';

interface Props {
  title: string;
  help: string;
  text: string;
  /** In UTF-16 units. */
  most: number;
  /** A note has several lines. */
  isNote?: boolean;
  mayBeEmpty?: boolean;
  onApply(text: string): void;
  onCancel(typed: string): void;
}

export function TextDialog({
  title,
  help,
  most,
  isNote,
  mayBeEmpty = isNote,
  onApply,
  onCancel,
  ...given
}: Props): VNode {
  const { common } = t();
  const [typed, setTyped] = useState(given.text);
  const form = useRef<HTMLFormElement>(null);
  const text = typed.trim();
  const isTooLong = text.length > most;
  const isRefused = isTooLong || (!mayBeEmpty && text === '');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isRefused) onApply(text);
  };
  const field = {
    value: typed,
    'aria-label': title,
    onInput: ({ currentTarget }: Event): void => setTyped((currentTarget as HTMLInputElement).value),
  };
  useLayoutEffect(() => {
    const { length } = given.text;
    (form.current?.elements[0] as HTMLInputElement | undefined)?.setSelectionRange(isNote ? length : 0, length);
  }, [isNote, given.text]);
  const hints = [
    { keys: MENU_KEYS.accept, label: common.save },
    ...(isNote ? [{ keys: [['Shift+Enter']], label: common.newLine }] : []),
    { keys: MENU_KEYS.back, label: common.cancel, action: () => onCancel(typed) },
  ];
  return (
    <Dialog title={title} class="form" hints={hints}>
      <form ref={form} onSubmit={submit}>
        {isNote ? <textarea rows={6} {...field} /> : <input {...field} />}
        <p class={isTooLong ? 'help problem' : 'help'} role="status">
          {isTooLong ? common.tooLong(text.length - most) : help}
        </p>
        <div class="row">
          <button type="submit" class="button primary" disabled={isRefused}>
            {common.save}
          </button>
          <Button onClick={() => onCancel(typed)}>{common.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
