import type { VNode } from 'preact';
import { Choice } from './controls';

interface Props {
  label: string;
  /** From 0. */
  page: number;
  pages: number;
  onTurn(page: number): void;
}

/** Nothing, where all fits on one page. */
export function Pager({ label, page, pages, onTurn }: Props): VNode | null {
  if (pages < 2) return null;
  return (
    <Choice
      label={label}
      value={page}
      options={[...Array(pages).keys()]}
      show={(at) => `${at + 1} / ${pages}`}
      onChange={onTurn}
    />
  );
}
