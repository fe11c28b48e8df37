// One kick of one turn, packed in an integer. Its shift is between the corners of the two shapes.

/** The fifth kick of a quarter turn makes any spin a full one. */
export const FIFTH_KICK = 1 << 16;
export const OTHER_KICKS = 1 << 17;

/** `tries` counts the kicks that the turn tries before this one. */
export function packArrival(source: number, dx: number, dy: number, tries: number, isHalfTurn: boolean): number {
  const kind = tries === 4 && !isHalfTurn ? FIFTH_KICK : OTHER_KICKS;
  return Math.max(dy, 0) | (Math.max(-dy, 0) << 3) | ((dx + 8) << 6) | (source << 10) | (tries << 12) | kind;
}

export const upOf = (arrival: number): number => arrival & 7;
export const downOf = (arrival: number): number => (arrival >> 3) & 7;
export const acrossOf = (arrival: number): number => ((arrival >> 6) & 15) - 8;
/** The rotation that the turn starts from. */
export const sourceOf = (arrival: number): number => (arrival >> 10) & 3;
export const triesBefore = (arrival: number): number => (arrival >> 12) & 15;
