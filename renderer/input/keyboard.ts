import { interruptions } from './devices';
import { readKeyboardLayout } from './labels';
import { dispatchPress, dispatchRelease, heldControls, lastDevice } from './layers';

/** What a text field leaves to the menu around it. */
const LEAVES_A_FIELD = ['Enter', 'NumpadEnter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown'];
const INPUT_METHOD_KEY_CODE = 229;

/** A shortcut follows its letter, as everywhere else; on a layout without Latin letters, its position. */
function chordOf({ ctrlKey, metaKey, key, code }: KeyboardEvent): string | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
  return letter && `Ctrl+${letter}`;
}

function onKeyDown(event: KeyboardEvent, toggleFullScreen: () => void): void {
  const { code, repeat, timeStamp, shiftKey, altKey } = event;
  lastDevice.value = 'keyboard';
  if (code === 'F11') {
    if (!repeat) toggleFullScreen();
    return;
  }
  if (altKey && (code === 'F4' || code === 'Tab')) return;
  if (event.target instanceof HTMLInputElement) {
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    // A key still held from the game's last moment is not typing.
    if (repeat && heldControls.has(code)) event.preventDefault();
    if (!LEAVES_A_FIELD.includes(code)) return;
  }
  const handled = dispatchPress({ control: code, chord: chordOf(event), time: timeStamp, repeat, shift: shiftKey });
  // Space drops pieces, so it never presses a button that appears under a busy thumb.
  if (handled || code === 'Space' || code === 'Tab') event.preventDefault();
}

export function watchKeyboard(toggleFullScreen: () => void): void {
  addEventListener('keydown', (event) => onKeyDown(event, toggleFullScreen));
  addEventListener('keyup', (event) => {
    dispatchRelease(event.code, event.timeStamp);
    if (event.code === 'Space') event.preventDefault();
  });
  addEventListener('blur', ({ timeStamp }) => {
    for (const control of [...heldControls.keys()]) dispatchRelease(control, timeStamp);
    interruptions.value++;
  });
  addEventListener('focus', readKeyboardLayout);
  readKeyboardLayout();
}
