// Windows reports the two Shift keys badly, and a duel gives one to each player.

type KeyFacts = Pick<KeyboardEvent, 'code' | 'key' | 'location'>;

export const SHIFTS = ['ShiftLeft', 'ShiftRight'];
const LEFT_SIDE = 1;

/** Under an input method, right Shift comes with an empty `code`. */
export function controlOf({ code, key, location }: KeyFacts): string {
  if (code || key !== 'Shift') return code;
  return location === LEFT_SIDE ? 'ShiftLeft' : 'ShiftRight';
}

/** While one Shift is down, a press of the other comes as a repeat. Only the key that went down last can truly repeat. */
export function isFalseRepeat(control: string, lastDown: string): boolean {
  return SHIFTS.includes(control) && control !== lastDown;
}
