import { roundTime } from '../../../shared/modes/rematch';
import type { Cancel } from '../../../shared/session/clock';
import { Feed } from '../../../shared/session/feed';
import type { RivalReel } from '../../services/subject';

/** The rival's real play, in step with a rematch. It stops just before their round was won. */
export function followRival({ reel, startsAt }: RivalReel, endsAt: number, own: Feed): { feed: Feed; stop: Cancel } {
  const now = (): number => startsAt + Math.min(roundTime(own.game), endsAt - 1);
  let playback = reel.seek(now());
  const feed = new Feed(playback.game);
  const stop = own.onChange(() => {
    if (now() === feed.game.time) return;
    if (now() < feed.game.time) playback = reel.seek(now());
    feed.game = playback.game;
    playback.playTo(now(), feed.emit);
    feed.changed();
  });
  return { feed, stop };
}
