import { levelOf } from '../../shared/engine/position';
import { isDuel, seatsOf } from '../../shared/modes';
import { isJourney } from '../../shared/modes/journey';
import { countOf, type Game, positionAt } from '../../shared/modes/mode';
import { resultOf } from '../../shared/replay/format';
import type { Cancel } from '../../shared/session/clock';
import type { Session, SessionState } from '../../shared/session/session';
import { type Sound, soundsOf } from '../audio/sounds';
import { t } from '../i18n';
import { outcomeName } from '../i18n/names';
import type { Activity } from '../input/devices';
import type { Services } from '../services/services';
import { isInDanger } from '../view/feats';

/** In a duel, someone at this machine has always won. */
export function isTriumph({ outcome, setup }: Game): boolean {
  return outcome === 'won' || outcome === 'finished' || (outcome === 'lost' && isDuel(setup.contest));
}

/** Gives a session its sound and its words for screen readers, until cancelled. */
export function giveFeedback(services: Services, { feed, state, game }: Session, isRecord?: () => boolean): Cancel {
  const { speaker, devices, notices } = services;
  const people = seatsOf(game.setup.contest, 'person');
  let count = countOf(game);
  let interval = game.match?.interval;
  let shown = state.peek();
  const setActivity = (activity: Activity): void => {
    speaker.setInGame(activity === 'playing');
    devices.activity.value = activity;
  };
  const endSound = (): Sound => (isRecord?.() ? 'record' : isTriumph(game) ? 'win' : 'lose');
  const onState = (now: SessionState): void => {
    setActivity(now === 'ended' ? 'none' : now);
    if (now === 'paused') notices.announce(t().pause.title);
    else if (now === 'playing') notices.announce(t().hud.playing);
    else if (shown !== 'ended' && game.outcome) {
      speaker.play(endSound());
      notices.announce(`${outcomeName(game.setup.contest, game.outcome)}. ${t().hud.announce(resultOf(game))}`);
    }
    shown = now;
  };
  const followLevel = (): void =>
    speaker.setLevel(isJourney(game.setup.contest) ? levelOf(positionAt(game, 0)) : undefined);
  followLevel();
  const stops = [
    feed.onEvent((event, seat) => {
      if (!people.includes(seat)) return;
      for (const [sound, semitones] of soundsOf(event, positionAt(game, seat))) speaker.play(sound, semitones);
      if (event.type === 'locked' && event.lines > 0) notices.announce(t().hud.announce(positionAt(game, seat)));
    }),
    feed.onChange(() => {
      if (countOf(game) !== count) speaker.play(countOf(game) > 0 ? 'count' : 'go');
      count = countOf(game);
      const now = game.match?.interval;
      if (now && !interval) speaker.play(people.includes(now.winner) ? 'solved' : 'missed');
      interval = now;
      speaker.setDanger(people.some((seat) => isInDanger(game, seat)));
      followLevel();
    }),
    state.subscribe(onState),
  ];
  return () => {
    for (const stop of stops) stop();
    speaker.setDanger(false);
    speaker.setLevel(undefined);
    setActivity('none');
  };
}
