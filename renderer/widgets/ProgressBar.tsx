import type { VNode } from 'preact';

export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }): VNode {
  return (
    <span
      role="progressbar"
      aria-label={label}
      aria-valuemax={total}
      aria-valuenow={done}
      class="track"
      style={{ '--share': done / total }}
    />
  );
}
