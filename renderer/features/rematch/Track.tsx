import type { VNode } from 'preact';
import { attacksLeft } from '../../../shared/engine/barrage';
import { rowsIn } from '../../../shared/engine/garbage';
import { type Game, soloist } from '../../../shared/modes/mode';
import { CALM_PIECES, contestOf, roundTime, startOf } from '../../../shared/modes/rematch';
import type { Feed } from '../../../shared/session/feed';
import { t } from '../../i18n';
import { useGameValue } from '../../view/use-game-value';

/** In pixels. An attack of `FULL_ROWS` fills the height. */
const [WIDTH, HEIGHT, FULL_ROWS] = [600, 26, 8];
/** Attacks that arrive within so many pixels are drawn as one. */
const BAR = 5;

function aimOf(game: Game): string {
  const { rematch } = t();
  const { barrage, speed } = contestOf(game);
  if (game.outcome) return game.outcome === 'finished' ? rematch.survived : rematch.toppedOut;
  const ms = barrage.endsAt - roundTime(game);
  if (ms > 0) return rematch.ahead(Math.ceil(ms / speed / 1000));
  const rows = rowsIn(attacksLeft(barrage, soloist(game).position.phase));
  return rows > 0 ? rematch.waiting(rows) : rematch.calm(CALM_PIECES - (game.defence?.calm ?? 0));
}

function placeOf(game: Game, ms: number): number {
  const contest = contestOf(game);
  const share = (ms - startOf(contest)) / Math.max(1, contest.barrage.endsAt - startOf(contest));
  return Math.round(WIDTH * Math.min(1, share));
}

function Attacks({ game }: { game: Game }): VNode {
  const contest = contestOf(game);
  const rows = new Map<number, number>();
  for (const attack of contest.barrage.attacks.filter(({ arrivesAt }) => arrivesAt > startOf(contest))) {
    const left = BAR * Math.floor(Math.min(WIDTH - BAR, placeOf(game, attack.arrivesAt)) / BAR);
    rows.set(left, (rows.get(left) ?? 0) + attack.rows);
  }
  return (
    <>
      {[...rows].map(([left, count]) => (
        <i key={left} style={{ left: `${left}px`, height: `${HEIGHT * Math.min(1, (1 + count) / FULL_ROWS)}px` }} />
      ))}
    </>
  );
}

function Playhead({ feed }: { feed: Feed }): VNode {
  const place = useGameValue(feed, (game) => placeOf(game, roundTime(game)));
  return <span class="passed" style={{ scale: `${place / WIDTH} 1` }} />;
}

/** The way to safety: the attacks up to the real round's end, and the pieces beyond it. */
export function Track({ feed, title }: { feed: Feed; title: string }): VNode {
  const aim = useGameValue(feed, aimOf);
  const calm = useGameValue(feed, (game) => game.defence?.calm ?? 0);
  const isBeyond = useGameValue(feed, (game) => roundTime(game) > contestOf(game).barrage.endsAt);
  return (
    <div class={isBeyond ? 'ordeal beyond' : 'ordeal'}>
      <p>
        <b data-figure="aim">{aim}</b>
        <small>{title}</small>
      </p>
      <div class="course" role="img" aria-label={t().rematch.track} style={{ width: `${WIDTH}px` }}>
        <Playhead feed={feed} />
        <Attacks game={feed.game} />
      </div>
      <div class="calm" aria-hidden="true">
        <small>{t().rematch.afterwards}</small>
        {Array.from({ length: CALM_PIECES }, (_, piece) => (
          <i key={piece} class={piece < calm ? 'placed' : undefined} />
        ))}
      </div>
    </div>
  );
}
