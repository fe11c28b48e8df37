import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Lock } from '../../shared/engine/events';
import { levelOf, type Position, piecesLeftInBag } from '../../shared/engine/position';
import { featsOf } from '../../shared/engine/stats';
import { rankingOf } from '../../shared/modes';
import { isJourney } from '../../shared/modes/journey';
import { countOf, type Game, positionAt, type Seat } from '../../shared/modes/mode';
import { MATCH_LENGTHS } from '../../shared/modes/setup';
import { incomingRows, playedMs, winsNeeded } from '../../shared/modes/versus';
import type { Ruleset } from '../../shared/rules/ruleset';
import { placeAt } from '../../shared/scenes';
import type { Feed } from '../../shared/session/feed';
import { t } from '../i18n';
import { formatNumber, formatRatio } from '../i18n/format';
import { clearName, seatName } from '../i18n/names';
import { useStores } from '../services/context';
import { FEAT_COLOURS, type Feat } from './feats';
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

/** What the last clear added to a figure, and a key that is new for each clear. */
function useGain({ feed, seat }: Props, name: FigureName): { gain: number; key: number } | null {
  const [last, setLast] = useState<{ gain: number; key: number } | null>(null);
  useLayoutEffect(() => {
    if (name !== 'score' && name !== 'attack' && name !== 'linesLeft' && name !== 'rowsLeft') return undefined;
    let score = 0;
    return feed.onEvent((event, from, game) => {
      if (from !== seat) return;
      const position = positionAt(game, seat);
      if (event.type === 'locking') score = position.score;
      if (event.type !== 'locked') return;
      const gains = {
        score: position.score - score,
        attack: event.attack,
        linesLeft: -event.lines,
        rowsLeft: -event.garbageRows,
      };
      if (gains[name] !== 0) setLast({ gain: gains[name], key: position.pieces });
    });
  }, [feed, seat, name]);
  return last;
}

export function Figure({ feed, seat, name, isRecord }: Props & { name: FigureName; isRecord?: boolean }): VNode {
  const scores = useStores().scores.value;
  const isNewBest = isRecord && name === 'best';
  const text = useGameValue(feed, (game) => FIGURES[isNewBest ? 'score' : name](positionAt(game, seat), game, scores));
  const isRace = rankingOf(feed.game.setup.contest)?.by === 'time';
  const last = useGain({ feed, seat }, name);
  return (
    <div class={isNewBest ? 'figure-line record' : 'figure-line'}>
      <span class="label">
        {isNewBest ? t().results.rank(1) : t().hud[isRace && name === 'best' ? 'bestTime' : name]}
      </span>
      <b key={last?.key} data-figure={name} class={`${text.length > 9 ? 'long' : ''} ${last ? 'popped' : ''}`}>
        {text}
      </b>
      {last && (
        <em key={`gain ${last.key}`} class="gain" aria-hidden="true">
          {(last.gain > 0 ? '+' : '−') + formatNumber(Math.abs(last.gain))}
        </em>
      )}
    </div>
  );
}

/** Pieces a second and attack a minute, if the player wants them. They change with each piece and each second. */
export function Speed({ feed, seat }: Props): VNode | null {
  const { showSpeed } = useStores().settings.value;
  useGameValue(feed, (game) => showSpeed && `${positionAt(game, seat).pieces} ${Math.floor(playedMs(game) / 1000)}`);
  if (!showSpeed) return null;
  const { pieces, attack } = positionAt(feed.game, seat);
  const ms = playedMs(feed.game);
  return (
    <p class="speed">
      <span>
        <b data-figure="speed">{formatRatio(pieces, ms / 1000)}</b> {t().hud.perSecond}
      </span>
      <span>
        <b data-figure="attackRate">{formatRatio(attack, ms / 60_000, 1)}</b> {t().hud.attackPerMinute}
      </span>
    </p>
  );
}

/** How many of the pieces in a queue are left of the layout that its game began with. */
function ownPieces({ setup: { contest } }: Game, { queue, drawn }: Position): number {
  return Math.max(0, queue.length - drawn + (('layout' in contest && contest.layout?.drawn) || 0));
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
  const [lock, setLock] = useState<(Lock & { key: number; feats: Feat[]; level: number }) | null>(null);
  const { scoring, attack } = positionAt(feed.game, seat).rules;
  useLayoutEffect(
    () =>
      feed.onEvent((event, from, game) => {
        if (from !== seat) return;
        if (event.type === 'replaced') setLock(null);
        if (event.type !== 'locked') return;
        const position = positionAt(game, seat);
        const feats = featsOf(event, position);
        const combo = scoring.perCombo > 0 ? event.combo : 0;
        const isNotable = feats.length > 0 || event.spin !== 'none' || combo > 0;
        setLock(isNotable ? { ...event, combo, key: position.pieces, feats, level: levelOf(position) } : null);
      }),
    [feed, seat, scoring],
  );
  if (!lock) return null;
  const { clears, hud, options } = t();
  const [greatest] = lock.feats;
  const [first, ...more] = [
    greatest === 'perfect' && clears.perfect,
    greatest !== 'levelUp' && clearName(lock),
    lock.feats.includes('levelUp') && options.level(lock.level),
    lock.backToBack &&
      scoring.backToBackFactor > 1 &&
      hud.backToBack + (attack.surge && lock.chain > 1 ? ` ×${lock.chain}` : ''),
    lock.combo > 1 && hud.combo(lock.combo),
  ].filter(Boolean);
  return (
    <div
      key={lock.key}
      class={greatest ? 'callout feat' : 'callout'}
      style={{ color: greatest && FEAT_COLOURS[greatest] }}
    >
      <b>{first}</b>
      {more.map((words) => (
        <span key={words}>{words}</span>
      ))}
    </div>
  );
}

/** The level of a journey, and the place that it has reached. */
export function PlaceName({ feed, seat }: Props): VNode | null {
  const level = useGameValue(feed, (game) => levelOf(positionAt(game, seat)));
  if (!isJourney(feed.game.setup.contest)) return null;
  return (
    <p key={level} class="place">
      <span class="unseen">{t().hud.level}</span>
      <b data-figure="level">{level}</b>
      {t().journey.places[placeAt(level)]}
    </p>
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
  const kind = text.length === 1 ? 'count' : feed.game.match?.interval?.winner === seat ? 'won' : '';
  return text ? (
    <div key={text} class={`banner ${kind}`}>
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
  if (rows === 0 && !feed.game.match && !feed.game.defence) return null;
  return <GarbageGauge rules={positionAt(feed.game, seat).rules} rows={rows} />;
}

/** A seat's name, its attack so far, and a dot for each round that it needs. */
export function Wins({
  feed,
  seat,
  children,
  ...given
}: Props & { name?: string; needed?: number; children?: ComponentChildren }): VNode {
  const { contest } = feed.game.setup;
  const { name = seatName(contest, seat), needed = winsNeeded(contest) } = given;
  const wins = useGameValue(feed, (game) => game.match?.wins[seat] ?? 0);
  const attack = useGameValue(feed, (game) => positionAt(game, seat).attack);
  return (
    <div class="wins" role="img" aria-label={`${name}: ${t().scores.wins} ${wins}, ${t().hud.attack} ${attack}`}>
      {children}
      <b>{name}</b>
      <small>
        {t().hud.attack}{' '}
        <b key={attack} class={attack > 0 ? 'popped' : undefined}>
          {attack}
        </b>
      </small>
      {Array.from({ length: needed > Math.max(...MATCH_LENGTHS) ? 0 : needed }, (_, round) => (
        <i key={round} class={round < wins ? 'won' : undefined} />
      ))}
    </div>
  );
}

/** The hold and the queue on two short lines. */
export function Supply({ feed, seat, name }: Props & { name: string }): VNode {
  const { rules } = positionAt(feed.game, seat);
  const hold = useGameValue(feed, (game) => positionAt(game, seat).hold ?? '');
  const queue = useGameValue(feed, (game) => positionAt(game, seat).queue.slice(0, rules.previews).join(''));
  const { hud } = t();
  return (
    <div class="panel supply">
      <span class="label">{hud.hold}</span>
      <Pieces rules={rules} kinds={hold} cell={8} label={`${name} · ${hud.hold}`} />
      <span class="label">{hud.next}</span>
      <Pieces rules={rules} kinds={queue} count={rules.previews} across cell={8} label={`${name} · ${hud.next}`} />
    </div>
  );
}
