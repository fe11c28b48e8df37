/** The picture's size at full scale, and the colour behind it. */
export const STAGE = { width: 810, height: 940, background: '#0b0e1a' } as const;
