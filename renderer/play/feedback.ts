import { COUNTDOWN_MS, type Game } from '../../shared/modes/mode';
import { announcement } from '../app/notices';
import { playSound, setInGame } from '../audio/mixer';
import { soundOf } from '../audio/sounds';
import { t } from '../i18n';
import { gameActivity } from '../input/gamepad';
import type { Session } from './session';

/** 3, 2 or 1 in a countdown, and otherwise 0. */
export function countOf(game: Game): number {
  return game.counting ? Math.ceil((3 * (game.startsAt - game.time)) / COUNTDOWN_MS) : 0;
}

function setActivity(activity: typeof gameActivity.value): void {
  setInGame(activity === 'playing');
  gameActivity.value = activity;
}

/** Gives a session its sound and its words for screen readers. Returns the function that ends both. */
export function giveFeedback({ feed, state, game }: Session): () => void {
  let count = 0;
  let shown = state.peek();
  const onChange = (): void => {
    if (countOf(game) !== count) playSound(countOf(game) > 0 ? 'count' : 'go');
    count = countOf(game);
  };
  const onState = (now: typeof shown): void => {
    setActivity(now === 'ended' ? 'none' : now);
    if (now === 'paused') announcement.value = t().pause.title;
    else if (now === 'playing') announcement.value = t().hud.playing;
    else if (shown !== 'ended' && game.outcome) {
      playSound(game.outcome === 'won' || game.outcome === 'finished' ? 'win' : 'lose');
      announcement.value = `${t().outcomes[game.outcome]}. ${t().hud.announce(game.players[0].position)}`;
    }
    shown = now;
  };
  const stops = [
    feed.onEvent((event, seat) => {
      if (seat !== 0) return;
      const sound = soundOf(event);
      if (sound) playSound(sound);
      if (event.type === 'locked' && event.lines > 0) announcement.value = t().hud.announce(game.players[0].position);
    }),
    feed.onChange(onChange),
    state.subscribe(onState),
  ];
  count = countOf(game);
  return () => {
    for (const stop of stops) stop();
    setActivity('none');
  };
}
