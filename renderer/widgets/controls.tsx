import type { ComponentChildren, VNode } from 'preact';
import { adjustable } from '../input/focus';
import { Key } from './Hints';
import { Icon } from './Icon';

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  primary?: boolean;
  /** It destroys something. */
  danger?: boolean;
  /** Takes the focus when its menu opens. */
  first?: boolean;
  label?: string;
  keys?: readonly string[];
}

export function Button({ onClick, children, primary, danger, first, label, keys }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : danger ? 'button danger' : 'button'}
      data-first={first}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {children}
      {keys && (
        <span aria-hidden="true">
          <Key controls={keys} />
        </span>
      )}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  show?(option: T): string;
  onChange(value: T): void;
}

/** One of a few values. ← and → go round them, and so do Enter and a click. */
export function Choice<T>({ label, value, options, show = String, onChange }: ChoiceProps<T>): VNode {
  const index = options.indexOf(value);
  const step = (by: number): void => onChange(options.at((index + by) % options.length) as T);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the menu's layer turns Enter into a click
    <div
      ref={adjustable(step)}
      class="field"
      role="spinbutton"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={index}
      aria-valuetext={show(value)}
      onClick={({ target }) => step((target as Element).closest('.previous') ? -1 : 1)}
    >
      <span class="name">{label}</span>
      <span class="stepper">
        <span class="previous">
          <Icon name="left" />
        </span>
        <b>{show(value)}</b>
        <span>
          <Icon name="right" />
        </span>
      </span>
    </div>
  );
}

interface TabsProps<Tab extends string> {
  tabs: readonly Tab[];
  value: Tab;
  names: Record<Tab, string>;
  /** The chosen one takes the focus when its menu opens. */
  first?: boolean;
  onChange(tab: Tab): void;
}

export function Tabs<Tab extends string>({ tabs, value, names, first, onChange }: TabsProps<Tab>): VNode {
  return (
    <div class="tabs" role="tablist" data-group>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === value}
          data-first={first && tab === value}
          class={tab === value ? 'selected' : undefined}
          onFocus={() => onChange(tab)}
          // A screen reader can press a control without giving it the focus.
          onClick={() => tab !== value && onChange(tab)}
        >
          {names[tab]}
        </button>
      ))}
    </div>
  );
}

export function Switch({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}): VNode {
  return (
    <button type="button" class="field" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <span class="name">{label}</span>
      <span class="switch" />
    </button>
  );
}

/** Pointer handlers that report where along the element a press or a drag is, from 0 to 1. */
export function draggable(
  report: (share: number) => void,
): Record<'onPointerDown' | 'onPointerMove', (event: PointerEvent) => void> {
  const onPointerMove = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const element = currentTarget as Element;
    const { left, width } = element.getBoundingClientRect();
    if (element.hasPointerCapture(pointerId)) report(Math.min(1, Math.max(0, (clientX - left) / width)));
  };
  return {
    onPointerMove,
    onPointerDown(event): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      onPointerMove(event);
    },
  };
}

interface SliderProps {
  label: string;
  help?: string;
  value: number;
  max: number;
  step?: number;
  text: string;
  onChange(value: number): void;
  /** Asks to type the value, beginning with `digit` if one was struck. */
  onType?(digit?: string): void;
}

export function Slider({ label, help, value, max, step = 1, text, onChange, onType }: SliderProps): VNode {
  const set = (wanted: number): void => {
    const next = Math.min(max, Math.max(0, Math.round(wanted / step) * step));
    if (next !== value) onChange(next);
  };
  return (
    <div
      ref={adjustable((steps) => set(value + steps * step))}
      class="field slider"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
      onClick={({ target }) => (target as Element).closest('.track') || onType?.()}
      onKeyDown={(event) => {
        if (!onType || !/^\d$/.test(event.key)) return;
        event.preventDefault();
        onType(event.key);
      }}
    >
      <span class="name">{label}</span>
      <b class={onType && 'typable'}>{text}</b>
      <span class="track" style={{ '--share': value / max }} {...draggable((share) => set(share * max))} />
      {help && <small>{help}</small>}
    </div>
  );
}
