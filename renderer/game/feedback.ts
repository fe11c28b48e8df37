import { seatsOf } from '../../shared/modes';
import { countOf, positionAt } from '../../shared/modes/mode';
import { resultOf } from '../../shared/replay/format';
import type { Cancel } from '../../shared/session/clock';
import type { Session, SessionState } from '../../shared/session/session';
import type { Activity } from '../app/machine';
import type { Services } from '../app/services';
import { soundOf } from '../audio/sounds';
import { t } from '../i18n';

/** Gives a session its sound and its words for screen readers, until cancelled. */
export function giveFeedback({ speaker, devices, notices }: Services, { feed, state, game }: Session): Cancel {
  const people = seatsOf(game.setup.contest, 'person');
  let count = countOf(game);
  let shown = state.peek();
  const setActivity = (activity: Activity): void => {
    speaker.setInGame(activity === 'playing');
    devices.activity.value = activity;
  };
  const onState = (now: SessionState): void => {
    setActivity(now === 'ended' ? 'none' : now);
    if (now === 'paused') notices.announce(t().pause.title);
    else if (now === 'playing') notices.announce(t().hud.playing);
    else if (shown !== 'ended' && game.outcome) {
      speaker.play(game.outcome === 'won' || game.outcome === 'finished' ? 'win' : 'lose');
      notices.announce(`${t().outcomes[game.outcome]}. ${t().hud.announce(resultOf(game))}`);
    }
    shown = now;
  };
  const stops = [
    feed.onEvent((event, seat) => {
      if (!people.includes(seat)) return;
      const sound = soundOf(event);
      if (sound) speaker.play(sound);
      if (event.type === 'locked' && event.lines > 0) notices.announce(t().hud.announce(positionAt(game, seat)));
    }),
    feed.onChange(() => {
      if (countOf(game) !== count) speaker.play(countOf(game) > 0 ? 'count' : 'go');
      count = countOf(game);
    }),
    state.subscribe(onState),
  ];
  return () => {
    for (const stop of stops) stop();
    setActivity('none');
  };
}
