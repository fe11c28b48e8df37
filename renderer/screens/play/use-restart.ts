import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settings } from '../../app/state';

const LONG_PRESS_MS = 600;

export interface RestartKey {
  readonly isHeld: boolean;
  press(control: string): void;
  release(control: string): void;
}

/** The restart key: at once, or after a long press if the player asked for that. */
export function useRestartKey(restart: () => void): RestartKey {
  const [held, setHeld] = useState<string | null>(null);
  const latest = useRef(restart);
  latest.current = restart;
  useLayoutEffect(() => {
    if (!held) return undefined;
    const timer = setTimeout(() => latest.current(), LONG_PRESS_MS);
    return () => clearTimeout(timer);
  }, [held]);
  return {
    isHeld: held !== null,
    press: (control) => (settings.value.holdToRestart ? setHeld(control) : restart()),
    release: (control) => setHeld((current) => (current === control ? null : current)),
  };
}
