import { Pilot } from '../../shared/bot/pilot';
import { modeOf } from '../../shared/modes';
import { positionAt, type Seat } from '../../shared/modes/mode';
import type { Session } from '../../shared/session/session';
import type { Services } from '../services/services';

/** Lets the bot play a seat until `signal` aborts. Its keys are recorded like a person's. */
export function seatBot({ workers, notices }: Services, session: Session, seat: Seat, signal: AbortSignal): void {
  const { game, recorder } = session;
  const bot = modeOf(game.setup.contest).bot?.(game.setup.contest);
  if (signal.aborted || !bot) return;
  const { level, pace } = bot;
  let pilot = new Pilot(level, seat, pace);

  const stopAsking = session.feed.onChange(() => {
    const question = session.isPlaying ? pilot.question(game) : null;
    if (!question) return;
    const asker = pilot;
    const salt = (game.setup.seed + positionAt(game, seat).pieces) >>> 0;
    workers.ask('move', [question.situation, level, salt], { priority: 'game', signal }).then(
      (ranked) => {
        asker.answer(question.id, ranked);
        session.wake();
      },
      () => {
        if (signal.aborted) return;
        // A new pilot asks again when the player continues.
        pilot = new Pilot(level, seat, pace);
        session.pause();
        notices.coachFailed();
      },
    );
  });
  const stopPlaying = session.addAutopilot({
    due: () => pilot.due(game),
    act(): void {
      for (const button of pilot.step(game)) recorder.tap(game.time, button, seat);
    },
  });
  for (const stop of [stopAsking, stopPlaying]) signal.addEventListener('abort', stop);
}
