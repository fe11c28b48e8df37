import type { VNode } from 'preact';
import { t } from '../i18n';
import { controlInUse, labelOf } from '../input/labels';
import { lastDevice } from '../input/layers';
import { useStores } from '../services/context';

export interface KeyHint {
  /** For each key cap, the controls that it may stand for; the one on the device in use is shown. */
  readonly keys: readonly (readonly string[])[];
  readonly label: string;
  /** Makes the hint a button for the mouse. */
  readonly action?: () => void;
  /** Its key is shown on a button, so the line leaves it out. */
  readonly isOnButton?: boolean;
}

const ARROWS = '↑→↓←';

/** The typeface has no sideways arrows, so all four are its up arrow, turned. */
export function Cap({ label }: { label: string }): VNode {
  const quarters = ARROWS.indexOf(label.slice(-1));
  if (quarters < 0) return <kbd>{label}</kbd>;
  return (
    <kbd>
      {label.slice(0, -1)}
      <span class="arrow" aria-hidden="true" style={{ rotate: `${quarters * 90}deg` }} />
      <span class="unseen">{label.slice(-1)}</span>
    </kbd>
  );
}

export function Key({ controls, device }: { controls: readonly string[]; device?: 'keyboard' | 'pad' }): VNode | null {
  const control = controlInUse(controls, device);
  return control ? <Cap label={labelOf(control)} /> : null;
}

/** Keeps the keyboard's focus where it is when a button meant for the mouse is clicked. */
export const FOR_MOUSE = { tabIndex: -1, onMouseDown: (event: Event): void => event.preventDefault() };

/** The keys that work on a screen. */
export function Hints({
  hints,
  device = lastDevice.value,
}: {
  hints: readonly KeyHint[];
  device?: 'keyboard' | 'pad';
}): VNode {
  return (
    <div class={`hints ${device}`}>
      {hints
        .filter(({ isOnButton }) => !isOnButton)
        .filter(
          ({ keys, action }) =>
            (action && device === 'keyboard') || keys.some((controls) => controlInUse(controls, device)),
        )
        .map(({ keys, label, action }) => {
          const content = [
            ...keys.map((controls) => <Key key={controls.join()} controls={controls} device={device} />),
            label,
          ];
          return action ? (
            <button key={label} type="button" {...FOR_MOUSE} onClick={action}>
              {content}
            </button>
          ) : (
            <span key={label}>{content}</span>
          );
        })}
    </div>
  );
}

export const MENU_KEYS = {
  vertical: [
    ['ArrowUp', 'Pad12'],
    ['ArrowDown', 'Pad13'],
  ],
  horizontal: [
    ['ArrowLeft', 'Pad14'],
    ['ArrowRight', 'Pad15'],
  ],
  accept: [['Enter', 'Pad0']],
  back: [['Escape', 'Pad1']],
};

export const HELP_KEYS = ['F1'];
/** The key that a Mac calls Delete is Backspace. */
export const DELETE_KEYS = ['Delete', 'Backspace'];
export const REVIEW_KEYS = ['KeyV', 'Pad3'];
export const BOARD_KEYS = ['KeyB', 'Pad10'];
export const DETAILS_KEYS = ['KeyL', 'Pad7'];
export const REMATCH_KEY = 'KeyG';
/** Where the pad's button for a restart has no other use. */
export const REMATCH_KEYS = [REMATCH_KEY, 'Pad8'];
export const SLOWER_KEYS = ['Minus', 'Pad4'];
export const FASTER_KEYS = ['Equal', 'Pad5'];
export const TRY_KEYS = ['KeyT', 'Pad3'];
export const WATCH_KEYS = ['KeyW', 'Pad2'];

export function useMuteHint(): KeyHint {
  const { settings, shownKeys } = useStores();
  return { keys: [shownKeys.value.play.mute], label: settings.value.muted ? t().common.unmute : t().actions.mute };
}

export function menuHints(back: () => void, ...more: KeyHint[]): KeyHint[] {
  const { common } = t();
  return [
    { keys: [...MENU_KEYS.vertical, ...MENU_KEYS.horizontal], label: common.select },
    { keys: MENU_KEYS.accept, label: common.confirm },
    ...more,
    { keys: MENU_KEYS.back, label: common.back, action: back },
  ];
}
