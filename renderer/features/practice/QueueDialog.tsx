import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parsePattern } from '../../../shared/engine/pattern';
import { MAX_QUEUE_LENGTH } from '../../../shared/modes/setup';
import { KINDS } from '../../../shared/rules/ruleset';
import { sumOf } from '../../../shared/sum';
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

function problemWith(text: string): string | null {
  const { practice } = t();
  const patterns = parsePattern(text);
  if ('problem' in patterns) return practice.patternProblems[patterns.problem](patterns.text);
  return patterns.some((draws) => sumOf(draws, ({ count }) => count) > MAX_QUEUE_LENGTH)
    ? practice.queueTooLong(MAX_QUEUE_LENGTH)
    : null;
}

export function QueueDialog({ queue, onApply, onCancel }: Props): VNode {
  const { practice, common } = t();
  const [text, setText] = useState(queue);
  const input = useRef<HTMLInputElement>(null);
  const problem = problemWith(text);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!problem) onApply(text);
  };
  // A field of one line would turn the ends of lines into spaces.
  const paste = (event: ClipboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    const lines =
      event.clipboardData
        ?.getData('text')
        .trim()
        .split(/[\r\n]+/) ?? [];
    event.preventDefault();
    field.setRangeText(lines.join(';'), field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    setText(field.value);
  };
  useLayoutEffect(() => input.current?.select(), []);
  return (
    <Dialog title={practice.queueTitle} class="form" hints={menuHints(onCancel)}>
      <form onSubmit={submit}>
        <input
          ref={input}
          value={text}
          aria-label={practice.queueTitle}
          onPaste={paste}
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
