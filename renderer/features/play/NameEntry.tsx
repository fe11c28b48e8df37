import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../shared/modes/setup';
import { charactersOf, clipped } from '../../../shared/plain-text';
import { t } from '../../i18n';
import { lastDevice } from '../../input/layers';
import { Button } from '../../widgets/controls';
import { Icon } from '../../widgets/Icon';
import { Keypad } from '../../widgets/Keypad';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ';

interface Props {
  offered: string;
  onDone(name: string): void;
  /** Whether the field takes the keys at once, or only when it is chosen. */
  takesKeys: boolean;
}

/** Asks for a name, offering the last one. */
export function NameEntry({ offered, onDone, takesKeys }: Props): VNode {
  const [keypadWanted, setKeypadWanted] = useState<boolean>();
  const showKeypad = keypadWanted ?? (takesKeys && lastDevice.value === 'pad');
  const input = useRef<HTMLInputElement>(null);
  const isOffer = useRef(true);
  useLayoutEffect(() => {
    if (takesKeys) input.current?.focus();
  }, [takesKeys]);

  const edit = (change: (name: string) => string): void => {
    if (input.current)
      input.current.value = clipped(change(isOffer.current ? '' : input.current.value), MAX_NAME_LENGTH);
    isOffer.current = false;
  };
  // The field's own limit would cut an emoji or an accented letter in two.
  const keepTyped = (): void => {
    isOffer.current = false;
    if ((input.current?.value.length ?? 0) > MAX_NAME_LENGTH) edit((name) => name);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone(clipped(input.current?.value.trim() ?? '', MAX_NAME_LENGTH) || offered);
  };
  return (
    <>
      <form class="row naming" onSubmit={submit}>
        <input
          ref={input}
          data-first={takesKeys}
          defaultValue={offered}
          aria-label={t().results.yourName}
          placeholder={t().results.yourName}
          onInput={({ isComposing }) => (isComposing ? undefined : keepTyped())}
          onCompositionEnd={keepTyped}
          onFocus={() => isOffer.current && input.current?.select()}
          // One hard drop too many must not wipe out the offered name.
          onKeyDown={(event) =>
            event.code === 'Space' && isOffer.current && !event.isComposing && event.preventDefault()
          }
        />
        <Button label={t().results.keypad} onClick={() => setKeypadWanted(!showKeypad)}>
          <Icon name="keyboard" />
        </Button>
        <button type="submit" class={takesKeys ? 'button primary' : 'button'}>
          {t().results.save}
        </button>
      </form>
      {showKeypad && (
        <Keypad
          letters={LETTERS}
          onType={(letter) => edit((name) => name + letter)}
          onErase={() => edit((name) => charactersOf(name).slice(0, -1).join(''))}
        />
      )}
    </>
  );
}
