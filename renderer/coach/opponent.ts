import { Pilot } from '../../shared/bot/pilot';
import type { BotLevel } from '../../shared/modes/setup';
import { tell } from '../app/notices';
import { t } from '../i18n';
import type { Session } from '../play/session';
import { ask } from './client';

/** Lets the bot play seat 1. Its keys are recorded like the player's. */
export function seatBot(session: Session, level: BotLevel): void {
  let pilot = new Pilot(level);
  const { game } = session;

  session.feed.onChange(() => {
    const question = session.state.peek() === 'playing' ? pilot.question(game) : null;
    if (!question) return;
    const asker = pilot;
    const salt = (game.setup.seed + (game.players[1]?.position.pieces ?? 0)) >>> 0;
    ask('move', question.situation, level, salt).then(
      (ranked) => {
        asker.answer(question.id, ranked);
        session.wake();
      },
      () => {
        // A new pilot asks again when the player continues.
        pilot = new Pilot(level);
        session.pause();
        tell(t().notices.botFailed, true);
      },
    );
  });

  session.setOpponent({
    due: () => pilot.due(game),
    act(recorder): void {
      if (pilot.due(game) > game.time) return;
      for (const button of pilot.step(game)) recorder.tap(game.time, button, 1);
    },
  });
}
