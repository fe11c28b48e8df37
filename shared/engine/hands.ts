import * as v from 'valibot';
import { DEFAULT_HANDLING, type Handling, HandlingSchema } from './handling';
import { gravityMs, type Player } from './player';

/** What limits the placements that a player can reach. */
export interface Hands {
  readonly handling: Handling;
  /** Milliseconds a row. Null without gravity. */
  readonly gravityMs: number | null;
}

export const HandsSchema = v.object({
  handling: HandlingSchema,
  gravityMs: v.nullable(v.pipe(v.number(), v.minValue(0))),
});

export function handsOf(player: Player): Hands {
  const ms = gravityMs(player);
  return { handling: player.handling, gravityMs: Number.isFinite(ms) ? ms : null };
}

/** What these reach, anyone can without gravity: an instant soft drop cannot stop a piece in mid-air. */
export const ANY_HANDS: Hands = { handling: { ...DEFAULT_HANDLING, softDropMs: 0 }, gravityMs: null };
