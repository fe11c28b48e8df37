/** Among Chinese characters, I reads as 1 and O as 0. The others bring the space that a Latin letter needs before it. */
export const pieceName = (kind: string): string => (kind === 'I' ? '长条' : kind === 'O' ? '田字块' : ` ${kind} 块`);
