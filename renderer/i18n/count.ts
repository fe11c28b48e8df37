/** An English amount with its noun. */
export const count = (amount: number | string, noun: string): string =>
  `${amount} ${noun}${amount === 1 || amount === 'one' ? '' : 's'}`;

/** Makes sentences of the causes that the headless command prints. */
export function sentences<Key extends string>(clauses: Record<Key, string>): Record<Key, string> {
  const entries = Object.entries<string>(clauses).map(([key, text]) => [
    key,
    `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
  ]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

export const percent = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';
