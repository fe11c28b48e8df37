import type { VNode } from 'preact';

const PATHS = {
  left: 'M14.5 6l-6 6 6 6',
  right: 'M9.5 6l6 6-6 6',
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  first: 'M7 6v12M17 6l-6 6 6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  review: 'M10.5 4.5a6 6 0 1 0 0.01 0M15 15l4.5 4.5',
  export: 'M12 15V4.5M8 8l4-4 4 4M5 14v5.5h14V14',
  delete: 'M5 7h14M9.5 7V4.5h5V7M7 7l1 12.5h8L17 7',
  rename: 'M5 19l1-4.5L16 4.5 19.5 8l-10 10zM13.5 7l3.5 3.5',
  tick: 'M5.5 12.5l4.5 4.5 8.5-9.5',
  add: 'M12 6v12M6 12h12',
  erase: 'M7 7l10 10M17 7L7 17',
  backspace: 'M9 6h11v12H9l-5-6zM12 10l4 4M16 10l-4 4',
  pad: 'M8 7h8a5.5 5.5 0 0 1 0 11l-2-2h-4l-2 2A5.5 5.5 0 0 1 8 7M8 12h0M16 12h0',
  keyboard: 'M3.5 7h17v11h-17zM8 14.5h8M7.5 10.5h0M12 10.5h0M16.5 10.5h0',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
