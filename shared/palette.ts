import type { Kind } from './rules/ruleset';

/** The colours players know. The tile images are drawn from them, and a plain tile uses them as they are. */
export const PIECE_COLOURS: Record<Kind, string> = {
  I: '#2fd0ec',
  J: '#4479f5',
  L: '#fb9331',
  O: '#f9d23c',
  S: '#4cd465',
  T: '#b15cf2',
  Z: '#f44f61',
};
