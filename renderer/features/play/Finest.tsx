import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Playback } from '../../../shared/replay/playback';
import type { Recorder } from '../../../shared/replay/recorder';
import type { Cancel } from '../../../shared/session/clock';
import { Feed } from '../../../shared/session/feed';
import { t } from '../../i18n';
import { clearName } from '../../i18n/names';
import { useStores } from '../../services/context';
import type { PageClock } from '../../services/platform';
import { LiveWell } from '../../view/Well';

const SHOWN_MS = { before: 3500, after: 1200 };
/** Then it rests just before its clear, and uses no processor. */
const SHOWINGS = 3;
const ENTRIES_A_STEP = 2000;
const WELL_HEIGHT = 260;

/** Winds to the moment in steps, since a long game takes many frames, and then plays it. */
function show(playback: Playback, time: number, showings: number, clock: PageClock, feed: Feed): Cancel {
  let cancel: Cancel | undefined;
  const from = Math.max(0, time - SHOWN_MS.before);
  const playFrom = (left: number): void => {
    const [reel, began] = [playback.clone(), clock.now()];
    const frame = (): void => {
      const now = left > 0 ? from + Math.round(clock.now() - began) : time - 1;
      reel.playTo(now, left > 0 ? feed.emit : undefined);
      feed.changed();
      if (left > 0) cancel = clock.nextFrame(now < time + SHOWN_MS.after ? frame : () => playFrom(left - 1));
    };
    feed.game = reel.game;
    frame();
  };
  const wind = (): void => {
    if (playback.playTo(from, undefined, ENTRIES_A_STEP)) playFrom(showings);
    else cancel = clock.after(0, wind);
  };
  wind();
  return () => cancel?.();
}

/** The few seconds around a game's finest clear. */
export function Finest({ recorder, clock }: { recorder: Recorder; clock: PageClock }): VNode | null {
  const isStill = useStores().reducedMotion.value;
  const { finest } = recorder.stats;
  const feed = useMemo(() => new Feed(recorder.playback().game), [recorder]);
  useEffect(
    () => finest && show(recorder.playback(), finest.time, isStill ? 0 : SHOWINGS, clock, feed),
    [recorder, finest, isStill, clock, feed],
  );
  if (!finest) return null;
  return (
    <figure class="finest">
      <LiveWell
        feed={feed}
        seat={0}
        cell={Math.floor(WELL_HEIGHT / feed.game.players[0].position.rules.visibleRows)}
        label={t().results.finest}
      />
      <figcaption>
        <small>{t().results.finest}</small>
        <b>{finest.lock.perfect ? t().clears.perfect : clearName(finest.lock)}</b>
      </figcaption>
    </figure>
  );
}
