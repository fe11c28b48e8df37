import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { focusFirst } from '../input/focus';
import { type Layer, useLayer } from '../input/layers';
import { FOR_MOUSE, Hints, type KeyHint } from './Hints';
import { Icon } from './Icon';

interface Props extends Pick<Layer, 'press' | 'release' | 'back'> {
  title: string;
  class?: string;
  hints: readonly KeyHint[];
  children: ComponentChildren;
}

const EDITING_CHORDS = ['Ctrl+C', 'Ctrl+V', 'Ctrl+Z'];

/** A hint with one key and an action is also that key's shortcut, so what is shown always works. */
function useMenu({ press, release, back, hints }: Props): RefObject<HTMLDivElement | null> {
  const menu = useRef<HTMLDivElement>(null);
  useLayer({
    menu,
    back,
    release,
    press(pressed) {
      if (press?.(pressed)) return true;
      // These copy, paste and undo, and are not the plain keys under them.
      const control = EDITING_CHORDS.find((chord) => chord === pressed.chord) ?? pressed.control;
      const shortcut = hints.find(({ keys, action }) => action && keys.length === 1 && keys[0]?.includes(control));
      if (!pressed.repeat) shortcut?.action?.();
      return shortcut !== undefined;
    },
  });
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    focusFirst(menu.current as HTMLElement);
    const page = menu.current?.parentElement?.closest('main');
    // A dialog that its page came back with has no control to give the focus back to.
    return () => (before === document.body && page ? queueMicrotask(() => focusFirst(page)) : before?.focus());
  }, []);
  // When the focused control goes away, the keys must still have somewhere to start.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusFirst(menu.current as HTMLElement);
  });
  return menu;
}

/** A whole screen of menu. */
export function Page(props: Props & { heading?: ComponentChildren }): VNode {
  return (
    <main ref={useMenu(props)} class={`page ${props.class ?? ''}`}>
      {props.back && (
        <button type="button" class="button back" {...FOR_MOUSE} aria-label={t().common.back} onClick={props.back}>
          <Icon name="left" />
        </button>
      )}
      {props.heading ?? <h1>{props.title}</h1>}
      {props.children}
      <Hints hints={props.hints} />
    </main>
  );
}

export function Dialog(props: Props): VNode {
  return (
    <div
      ref={useMenu(props)}
      class={`backdrop ${props.class ?? ''}`}
      role="dialog"
      aria-modal="true"
      aria-label={props.title}
    >
      <div class="dialog">
        <h2>{props.title}</h2>
        {props.children}
      </div>
      <Hints hints={props.hints} />
    </div>
  );
}
