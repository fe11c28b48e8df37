import { Pilot } from '../../../shared/bot/pilot';
import { think } from '../../../shared/bot/search';
import { advance, applyInput, createGame, ignore } from '../../../shared/modes/game';
import type { Listener } from '../../../shared/modes/mode';
import { buttonInput } from '../../../shared/replay/entries';
import type { Cancel, Clock } from '../../../shared/session/clock';
import type { Feed } from '../../../shared/session/feed';

const STEP_MS = 130;
/** It opens this far into its game, so that even its first picture has a stack. */
const HEAD_START_MS = 11_000;
const LONGEST_MS = 120_000;
/** Shallow enough to run on the page between two frames. */
const BUDGET = { width: 4, depth: 2 };

/** The bot plays the feed's contest for show, and begins again when it ends. Without a clock it is a still. */
export function playDemo(feed: Feed, clock: Clock | null): Cancel {
  let pilot: Pilot;
  let cancel: Cancel | undefined;

  const step = (listen: Listener): void => {
    const { game } = feed;
    advance(game, game.time + STEP_MS, listen);
    const question = pilot.question(game);
    if (question) pilot.answer(question.id, think(question.situation, BUDGET));
    for (const button of pilot.step(game))
      for (const down of [true, false]) applyInput(game, game.time, buttonInput(0, button, down), listen);
  };
  const begin = (seed: number): void => {
    feed.game = createGame({ ...feed.game.setup, seed });
    pilot = new Pilot(4, 0);
    while (feed.game.time < HEAD_START_MS && !feed.game.outcome) step(ignore);
  };
  const tick = (): void => {
    if (feed.game.outcome || feed.game.time > LONGEST_MS) begin(feed.game.setup.seed + 1);
    step(feed.emit);
    feed.changed();
    cancel = clock?.after(STEP_MS, tick);
  };

  begin(feed.game.setup.seed);
  tick();
  return () => cancel?.();
}
