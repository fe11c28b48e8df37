import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import { Button } from './controls';
import { menuHints } from './Hints';
import { Keypad } from './Keypad';
import { Dialog } from './Menu';

interface Props {
  title: string;
  help: string;
  /** Shown in place of `help` once something has been typed that `read` refuses. */
  problem: string;
  text: string;
  /** Whether `text` is the first digit of a new value, and not an old value to replace. */
  isBegun?: boolean;
  /** Null refuses the text. Undefined stands for an empty field that is allowed. */
  read(text: string): number | undefined | null;
  onApply(value: number | undefined): void;
  onCancel(): void;
}

export function NumberDialog({ title, help, problem, isBegun, read, onApply, onCancel, ...given }: Props): VNode {
  const { common } = t();
  const [typed, setTyped] = useState(isBegun ? given.text : null);
  const text = typed ?? given.text;
  const input = useRef<HTMLInputElement>(null);
  const value = read(text);
  const isWrong = value === null && text !== '';
  const submit = (event: Event): void => {
    event.preventDefault();
    if (value !== null) onApply(value);
  };
  useLayoutEffect(() => input.current?.setSelectionRange(isBegun ? 1 : 0, given.text.length), [isBegun, given.text]);
  return (
    <Dialog title={title} class="form number" hints={menuHints(onCancel)}>
      <form onSubmit={submit}>
        <input
          ref={input}
          value={text}
          aria-label={title}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <p class={isWrong ? 'help problem' : 'help'} role="status">
          {isWrong ? problem : help}
        </p>
        <Keypad
          letters="1234567890"
          onType={(digit) => setTyped((typed ?? '') + digit)}
          onErase={() => setTyped(text.slice(0, -1))}
        />
        <div class="row">
          <button type="submit" class="button primary" disabled={value === null}>
            {common.apply}
          </button>
          <Button onClick={onCancel}>{common.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
