/** An English amount with its noun. */
export const count = (amount: number | string, noun: string): string =>
  `${amount} ${noun}${amount === 1 || amount === 'one' ? '' : 's'}`;
