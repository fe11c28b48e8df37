import { pathTo } from '../../../shared/bot/path';
import { setupWithoutGravity } from '../../../shared/coach/what-if';
import { lockTimeIn } from '../../../shared/engine/barrage';
import type { Placement } from '../../../shared/engine/piece';
import { advance, applyInput, createGame } from '../../../shared/modes/game';
import { type Input, soloist } from '../../../shared/modes/mode';
import { type Rematch, startOf } from '../../../shared/modes/rematch';
import type { TimedInput } from '../../../shared/replay/entries';
import { Playback } from '../../../shared/replay/playback';
import type { LockMark, Reel } from '../../../shared/replay/reel';

/** The coach's placements as a replay. Each piece's keys are spread over the time that the player took for it. */
export function reelOf(rematch: Rematch, placements: readonly Placement[]): Reel {
  const setup = setupWithoutGravity(rematch);
  const game = createGame(setup);
  const { position } = soloist(game);
  const entries: TimedInput[] = [];
  const marks: LockMark[] = [];
  advance(game, 0);
  for (const placement of placements) {
    const [from, to] = [game.time, lockTimeIn(rematch.contest.barrage, position.phase) - startOf(rematch.contest)];
    const keys = pathTo(position, placement)?.map((action): Input => ({ type: 'action', action }));
    for (const [index, input] of (keys ?? [{ type: 'place', placement } as const]).entries()) {
      const time = from + Math.round(((to - from) * (index + 1)) / (keys?.length ?? 1));
      entries.push({ time, input });
      applyInput(game, time, input);
    }
    marks.push({ time: to, height: 0, lines: 0 });
  }
  return {
    end: game.time,
    marksBySeat: [marks],
    rounds: [],
    seek(time): Playback {
      const playback = Playback.fromStart(setup, entries);
      playback.playTo(time);
      return playback;
    },
  };
}
