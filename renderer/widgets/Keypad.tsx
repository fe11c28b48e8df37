import type { VNode } from 'preact';
import { t } from '../i18n';
import { Button } from './controls';
import { Icon } from './Icon';

interface Props {
  letters: string;
  onType(letter: string): void;
  onErase(): void;
}

/** Typing for a gamepad or a mouse. */
export function Keypad({ letters, onType, onErase }: Props): VNode {
  return (
    <div class="keypad">
      {[...letters].map((letter) => (
        <Button key={letter} onClick={() => onType(letter)} label={letter === ' ' ? t().keys.space : undefined}>
          {letter === ' ' ? '␣' : letter}
        </Button>
      ))}
      <Button onClick={onErase} label={t().common.erase}>
        <Icon name="backspace" />
      </Button>
    </div>
  );
}
