import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_QUEUE_LENGTH } from '../../../shared/modes/setup';
import { narrowed } from '../../../shared/plain-text';
import { isKind, KINDS } from '../../../shared/rules/ruleset';
import { t } from '../../i18n';
import { Button } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Keypad } from '../../widgets/Keypad';
import { Dialog } from '../../widgets/Menu';

interface Props {
  queue: string;
  onApply(queue: string): void;
  onCancel(): void;
}

/** Takes small and full-width letters, and any spaces, commas or dashes between them. */
function lettersOf(text: string): string {
  return narrowed(text)
    .toUpperCase()
    .replace(/[\s,、;>-]/g, '');
}

function problemWith(letters: string): string | null {
  const stranger = [...letters].find((letter) => !isKind(letter));
  if (stranger) return t().practice.notAPiece(stranger);
  return letters.length > MAX_QUEUE_LENGTH ? t().practice.queueTooLong(MAX_QUEUE_LENGTH) : null;
}

export function QueueDialog({ queue, onApply, onCancel }: Props): VNode {
  const { practice, common } = t();
  const [text, setText] = useState(queue);
  const input = useRef<HTMLInputElement>(null);
  const problem = problemWith(lettersOf(text));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!problem) onApply(lettersOf(text));
  };
  useLayoutEffect(() => input.current?.select(), []);
  return (
    <Dialog title={practice.queueTitle} class="form" hints={menuHints(onCancel)}>
      <form onSubmit={submit}>
        <input
          ref={input}
          value={text}
          aria-label={practice.queueTitle}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <p class={problem ? 'help problem' : 'help'} role="status">
          {problem ?? practice.queueHelp}
        </p>
        <Keypad
          letters={KINDS.join('')}
          onType={(letter) => setText(text + letter)}
          onErase={() => setText(text.slice(0, -1))}
        />
        <div class="row">
          <button type="submit" class="button primary" disabled={problem !== null}>
            {common.apply}
          </button>
          <Button onClick={onCancel}>{common.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
