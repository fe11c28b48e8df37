import { narrowed } from './plain-text';

export const FRAME_MS = 1000 / 60;
/** Longer text is no number that the game takes. */
const MAX_LENGTH = 40;

const tidied = (text: string): string =>
  text.length > MAX_LENGTH
    ? '?'
    : narrowed(text)
        .toLowerCase()
        .replace(/[\s\p{Cf}]/gu, '');

/** A whole number up to `max`, with or without commas between its thousands. */
export function readWhole(text: string, max: number): number | null {
  const digits = /^(\d+|\d{1,3}(,\d{3})+)$/.exec(tidied(text))?.[0].replaceAll(',', '');
  return digits !== undefined && Number(digits) <= max ? Number(digits) : null;
}

/** Milliseconds up to `max`. Other games state handling in frames, so `7f` is taken too. */
export function readDuration(text: string, max: number): number | null {
  const [, amount, frames] = /^(\d+(?:[.,。]\d{1,2})?|\d+\.\d+)(?:ms|毫秒|(f|frames?|帧))?$/.exec(tidied(text)) ?? [];
  const ms = Math.round(Number(amount?.replace(/[,。]/, '.')) * (frames ? FRAME_MS : 1));
  return ms <= max ? ms : null;
}
