import * as v from 'valibot';
import { type Handling, HandlingSchema } from './handling';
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
  return { handling: player.handling, gravityMs: player.gravity ? gravityMs(player) : null };
}
