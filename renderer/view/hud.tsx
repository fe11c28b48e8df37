import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Lock } from '../../shared/engine/events';
import { type Position, piecesLeftInBag } from '../../shared/engine/position';
import { clearKind } from '../../shared/engine/stats';
import { countOf, type Game, positionAt, type Seat } from '../../shared/modes/mode';
import { incomingRows, WINS_NEEDED } from '../../shared/modes/versus';
import type { Ruleset } from '../../shared/rules/ruleset';
import type { Feed } from '../../shared/session/feed';
import { useStores } from '../app/context';
import { t } from '../i18n';
import { FIGURES } from './figures';
import type { FigureName } from './looks';
import { Pieces } from './Pieces';
import { useGameValue } from './use-game-value';

interface Props {
  feed: Feed;
  seat: Seat;
}

export function Box({
  label,
  name = '',
  children,
}: {
  label: string;
  name?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={`panel box ${name}`}>
      <span class="label">{label}</span>
      {children}
    </div>
  );
}

export function Figure({ feed, seat, name }: Props & { name: FigureName }): VNode {
  const scores = useStores().scores.value;
  const text = useGameValue(feed, (game) => FIGURES[name](positionAt(game, seat), game, scores));
  return (
    <div class="figure-line">
      <span class="label">{t().hud[name]}</span>
      <b data-figure={name} class={text.length > 9 ? 'long' : undefined}>
        {text}
      </b>
    </div>
  );
}

/** How many of the pieces in a queue are left of the layout that its game began with. */
function ownPieces({ setup: { contest } }: Game, { queue, drawn }: Position): number {
  return Math.max(0, queue.length - drawn + ((contest.mode === 'practice' && contest.layout?.drawn) || 0));
}

export function Next({
  feed,
  seat,
  cell,
  ownOnly,
  marksBags,
}: Props & { cell: number; ownOnly?: boolean; marksBags?: boolean }): VNode {
  const { rules } = positionAt(feed.game, seat);
  const kinds = useGameValue(feed, (game) => {
    const position = positionAt(game, seat);
    return position.queue.slice(0, Math.min(rules.previews, ownOnly ? ownPieces(game, position) : Infinity)).join('');
  });
  const newBagAt = useGameValue(feed, (game) => (marksBags ? piecesLeftInBag(positionAt(game, seat)) : Infinity));
  return (
    <Box label={t().hud.next} name="next">
      <div class="queue">
        <Pieces rules={rules} kinds={kinds} count={rules.previews} cell={cell} label={t().hud.next} />
        {newBagAt < rules.previews && (
          <i
            class="bag"
            role="img"
            aria-label={t().hud.newBag(newBagAt)}
            style={{ top: `${(100 * newBagAt) / rules.previews}%` }}
          />
        )}
      </div>
    </Box>
  );
}

export function Hold({ feed, seat, cell }: Props & { cell: number }): VNode {
  const kind = useGameValue(feed, (game) => positionAt(game, seat).hold ?? '');
  const spent = useGameValue(feed, (game) => positionAt(game, seat).holdUsed);
  return (
    <Box label={t().hud.hold} name="hold">
      <Pieces rules={positionAt(feed.game, seat).rules} kinds={kind} spent={spent} cell={cell} label={t().hud.hold} />
    </Box>
  );
}

/** Names the last lock if it was worth naming. It stays until the next one, so it needs no timer. */
export function Callout({ feed, seat }: Props): VNode | null {
  const [lock, setLock] = useState<(Lock & { key: number }) | null>(null);
  useLayoutEffect(
    () =>
      feed.onEvent((event, from, game) => {
        if (from !== seat) return;
        if (event.type === 'replaced') setLock(null);
        if (event.type !== 'locked') return;
        const isNotable = event.spin !== 'none' || event.lines >= 4 || event.combo > 0 || event.perfect;
        setLock(isNotable ? { ...event, key: game.time } : null);
      }),
    [feed, seat],
  );
  if (!lock) return null;
  const { clears, hud } = t();
  return (
    <div key={lock.key} class="callout">
      <b>{clears[clearKind(lock) ?? (lock.spin === 'mini' ? 'mini' : 'spin0')]}</b>
      {lock.perfect && <span>{clears.perfect}</span>}
      {lock.backToBack && <span>{hud.backToBack}</span>}
      {lock.combo > 0 && <span>{hud.combo(lock.combo)}</span>}
    </div>
  );
}

function bannerOf(game: Game, seat: Seat): string {
  const winner = game.match?.interval?.winner;
  if (winner !== undefined) return winner === seat ? t().hud.roundWon : t().hud.roundLost;
  if (!game.outcome && positionAt(game, seat).over) return t().practice.toppedOut;
  return countOf(game) > 0 ? String(countOf(game)) : '';
}

/** What is written across the well: the countdown, or the end of a round. */
export function Banner({ feed, seat }: Props): VNode | null {
  const text = useGameValue(feed, (game) => bannerOf(game, seat));
  return text ? (
    <div key={text} class={text.length === 1 ? 'banner count' : 'banner'}>
      {text}
    </div>
  ) : null;
}

export function GarbageGauge({ rules, rows }: { rules: Ruleset; rows: number }): VNode {
  return (
    <div class="garbage-bar" role="img" aria-label={t().hud.incoming(rows)}>
      <div style={{ height: `${Math.min(1, rows / rules.visibleRows) * 100}%` }} />
    </div>
  );
}

/** Outside a match it shows only while something waits. */
export function GarbageBar({ feed, seat }: Props): VNode | null {
  const rows = useGameValue(feed, (game) => incomingRows(game, seat));
  if (rows === 0 && !feed.game.match) return null;
  return <GarbageGauge rules={positionAt(feed.game, seat).rules} rows={rows} />;
}

export function Wins({ feed, seat, name }: Props & { name: string }): VNode {
  const wins = useGameValue(feed, (game) => game.match?.wins[seat] ?? 0);
  const attack = `${t().hud.attack} ${useGameValue(feed, (game) => positionAt(game, seat).attack)}`;
  return (
    <div class="wins" role="img" aria-label={`${name}: ${t().scores.wins} ${wins}, ${attack}`}>
      <b>{name}</b>
      <small>{attack}</small>
      {Array.from({ length: WINS_NEEDED }, (_, round) => (
        <i key={round} class={round < wins ? 'won' : undefined} />
      ))}
    </div>
  );
}
