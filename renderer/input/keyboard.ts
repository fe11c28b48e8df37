import { isPadControl } from '../../shared/records/bindings';
import { devices, interruptions } from './devices';
import { isTextField } from './focus';
import { isPrintedOn, readKeyboardLayout } from './labels';
import { dispatchPress, dispatchRelease, heldControls, lastDevice } from './layers';
import { isForMenuBar, PLATFORM } from './platform';
import { controlOf, isFalseRepeat, SHIFTS } from './shift';

/** What a text field leaves to the menu around it. */
const LEAVES_A_FIELD = ['Enter', 'NumpadEnter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown'];
const INPUT_METHOD_KEY_CODE = 229;
/** Chromium sends no event when the keyboard's layout is switched. Menus ask; in a game, the next key tells. */
const LAYOUT_POLL_MS = 1000;

const isShortcutKey = (code: string): boolean => /^(Control|Meta)/.test(code);

/** A note has lines: the arrows go between them, and Shift+Enter makes one. */
function staysInNote({ target, code, shiftKey }: KeyboardEvent): boolean {
  return target instanceof HTMLTextAreaElement && (code.startsWith('Arrow') || (shiftKey && code.endsWith('Enter')));
}

/** A shortcut follows its letter, as everywhere else; on a layout without Latin letters, its position. */
function chordOf({ ctrlKey, metaKey, shiftKey, key, code }: KeyboardEvent): string | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
  // Shift+Z is how macOS, and many programs elsewhere, say redo.
  return letter && `Ctrl+${letter === 'Z' && shiftKey ? 'Y' : letter}`;
}

function releaseKeys(time: number, except?: string): void {
  for (const control of [...heldControls.keys()])
    if (!isPadControl(control) && control !== except) dispatchRelease(control, time);
}

let lastDown = '';

function onKeyDown(event: KeyboardEvent, toggleFullScreen: () => void): void {
  const { timeStamp, shiftKey, altKey } = event;
  const code = controlOf(event);
  const repeat = event.repeat && !isFalseRepeat(code, lastDown);
  lastDown = code;
  // Nor is the release of one Shift reported while the other stays down.
  if (!repeat && SHIFTS.includes(code) && heldControls.has(code)) dispatchRelease(code, timeStamp);
  lastDevice.value = 'keyboard';
  if (code === 'F11') {
    if (!repeat) toggleFullScreen();
    return;
  }
  const chord = chordOf(event);
  if ((altKey && (code === 'F4' || code === 'Tab')) || isForMenuBar(PLATFORM, event.metaKey, chord)) return;
  if (isTextField(event.target)) {
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    // A key still held from the game's last moment is not typing.
    if (repeat && heldControls.has(code)) event.preventDefault();
    if (!LEAVES_A_FIELD.includes(code) || staysInNote(event)) return;
  }
  const modifiers = [...heldControls.keys()].filter((control) => isShortcutKey(control) && control !== code);
  const handled = dispatchPress({ control: code, chord, modifiers, time: timeStamp, repeat, shift: shiftKey });
  // macOS sends no key-up while Cmd is down, so no other key may stay down with it.
  if (PLATFORM === 'mac' && event.metaKey)
    releaseKeys(timeStamp, modifiers.find(isShortcutKey) ?? (isShortcutKey(code) ? code : undefined));
  if (!repeat && !shiftKey && !altKey && !chord && !isPrintedOn(code, event.key)) readKeyboardLayout();
  // Space drops pieces, so it never presses a button that appears under a busy thumb.
  if (handled || code === 'Space' || code === 'Tab') event.preventDefault();
}

export function watchKeyboard(toggleFullScreen: () => void): void {
  addEventListener('keydown', (event) => onKeyDown(event, toggleFullScreen));
  addEventListener('keyup', (event) => {
    const control = controlOf(event);
    if (control === lastDown) lastDown = '';
    for (const each of SHIFTS.includes(control) && !event.shiftKey ? SHIFTS : [control])
      dispatchRelease(each, event.timeStamp);
    if (event.code === 'Space') event.preventDefault();
  });
  addEventListener('blur', ({ timeStamp }) => {
    releaseKeys(timeStamp);
    interruptions.value++;
  });
  addEventListener('focus', readKeyboardLayout);
  setInterval(() => devices.activity.peek() === 'none' && document.hasFocus() && readKeyboardLayout(), LAYOUT_POLL_MS);
  readKeyboardLayout();
  // A click on nothing would take the focus from a menu, and the next Enter would only bring it back.
  addEventListener('mousedown', (event) => {
    if (!(event.target as Element).closest('button, input, textarea, code, [tabindex]')) event.preventDefault();
  });
}
