import type { ComponentChildren, VNode } from 'preact';
import { isSandbox } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import { positionAt } from '../../shared/modes/mode';
import type { Feed } from '../../shared/session/feed';
import { t } from '../i18n';
import { detailsOf, seatName } from '../i18n/names';
import type { Feat } from './feats';
import { Banner, Callout, Figure, GarbageBar, Hold, Next, PlaceName, Speed, Supply, Wins } from './hud';
import { type FigureName, type Look, lookOf, sceneOf } from './looks';
import { Portrait } from './Portrait';
import { useScene } from './scenery';
import { useGameValue } from './use-game-value';
import { LiveWell } from './Well';
import type { Picture } from './well-painter';

const ANALYSIS_WIDTH = 360;

/** What is said of a game from elsewhere, in place of what its mode would say. The lists are by seat. */
export interface Billing {
  heading: { name: string; detail: string };
  names: readonly string[];
  winsNeeded: number;
  figures: readonly FigureName[];
  /** Written across a well. */
  notes: readonly string[];
}

export interface Extras {
  billing?: Billing;
  /** Goes under the next pieces. */
  side?: ComponentChildren;
  /** Goes under the hold, or above `side` where there is no hold. */
  coaching?: ComponentChildren;
  /** Takes the place of both columns, beside a smaller well. */
  panel?: ComponentChildren;
  /** Goes under the next pieces, beside such a panel. */
  underQueue?: ComponentChildren;
  /** A rival from another game than the player's own. Without a feed, their well is not shown. */
  rival?: { feed?: Feed; seat: Seat; name: string };
  /** Lies over the well. */
  inWell?: ComponentChildren;
  /** Goes under each well of a duel. */
  underWell?(seat: Seat): ComponentChildren;
  overlay?: Partial<Picture>;
  cheer?: Feat;
  /** Takes the place of the mode's name and figures. */
  heading?: { name: string; detail: string };
  /** Hides the pieces that come after those of the starting layout. */
  ownPiecesOnly?: boolean;
}

interface Props extends Extras {
  feed: Feed;
  seat: Seat;
  figures: readonly FigureName[];
  details: readonly string[];
}

function OwnWell({
  feed,
  seat,
  cell,
  overlay,
  cheer,
  inWell,
  label,
  billing,
}: Props & { cell: number; label?: string }): VNode {
  return (
    <LiveWell feed={feed} seat={seat} cell={cell} overlay={overlay} cheer={cheer} label={label} hasMoments>
      {billing?.notes[seat] ? <div class="banner">{billing.notes[seat]}</div> : <Banner feed={feed} seat={seat} />}
      <GarbageBar feed={feed} seat={seat} />
      {inWell}
    </LiveWell>
  );
}

function Figures({ feed, seat, figures, last, heading, cheer }: Props & { last?: boolean }): VNode | null {
  if (heading || figures.length === 0) return null;
  return (
    <div class={last ? 'panel figures last' : 'panel figures'}>
      {figures.map((name) => (
        <Figure key={name} feed={feed} seat={seat} name={name} isRecord={cheer === 'record'} />
      ))}
    </div>
  );
}

function Heading({ name, detail }: { name: string; detail: string }): VNode {
  return (
    <p class="contest">
      {name}
      <small>{detail}</small>
    </p>
  );
}

/** The well, and four boxes to its right. */
function Tutorial(props: Props): VNode {
  const { feed, seat, figures, side } = props;
  return (
    <div class="playfield classic">
      <OwnWell {...props} cell={48} />
      <div class="column">
        <Next feed={feed} seat={seat} cell={48} />
        <Figures {...props} figures={figures.slice(0, 2)} />
        <Figures {...props} figures={figures.slice(2)} />
        <PlaceName feed={feed} seat={seat} />
        <Callout feed={feed} seat={seat} />
        {side}
      </div>
    </div>
  );
}

function Study(props: Props): VNode {
  const { feed, seat, side, coaching, heading, ownPiecesOnly } = props;
  return (
    <div class="playfield classic practice">
      <OwnWell {...props} cell={48} />
      <div class="column">
        {heading && <Heading {...heading} />}
        <Next feed={feed} seat={seat} cell={36} ownOnly={ownPiecesOnly} />
        <Figures {...props} />
        {coaching}
        {side}
      </div>
    </div>
  );
}

function Modern(props: Props): VNode {
  const { feed, seat, side, coaching, details, heading, ownPiecesOnly, billing } = props;
  const { contest } = feed.game.setup;
  const isStudy = isSandbox(contest);
  return (
    <div class="playfield modern">
      <div class="column">
        <Heading
          {...(heading ?? billing?.heading ?? { name: t().modes[contest.mode].name, detail: details.join(' · ') })}
        />
        <Hold feed={feed} seat={seat} cell={heading ? 22 : 24} />
        {!heading && <Callout feed={feed} seat={seat} />}
        {coaching}
        {heading && <Callout feed={feed} seat={seat} />}
        <Figures {...props} last />
        {!heading && <Speed feed={feed} seat={seat} />}
      </div>
      <OwnWell {...props} cell={38} />
      <PlaceName feed={feed} seat={seat} />
      <div class="column">
        <Next
          feed={feed}
          seat={seat}
          cell={heading ? 22 : isStudy ? 17 : 24}
          ownOnly={ownPiecesOnly}
          marksBags={isStudy && !heading}
        />
        {side}
      </div>
    </div>
  );
}

function Analysis(props: Props): VNode {
  const { feed, seat, panel, underQueue } = props;
  const { width } = positionAt(feed.game, seat).rules;
  return (
    <div class="playfield analysis">
      <div class="column">
        <Hold feed={feed} seat={seat} cell={16} />
        <Next feed={feed} seat={seat} cell={16} marksBags={positionAt(feed.game, seat).rules.randomizer === 'bag'} />
        {underQueue}
      </div>
      <OwnWell {...props} cell={ANALYSIS_WIDTH / width} />
      {panel}
    </div>
  );
}

function RivalWell({ feed, seat, name, needed }: { feed: Feed; seat: Seat; name: string; needed?: number }): VNode {
  const { contest } = feed.game.setup;
  return (
    <>
      <div>
        <LiveWell feed={feed} seat={seat} cell={20} label={t().hud.wellOf(name)}>
          <GarbageBar feed={feed} seat={seat} />
        </LiveWell>
        <Wins feed={feed} seat={seat} name={name} needed={needed}>
          {contest.mode === 'versus' && <Portrait level={contest.level} size={44} />}
        </Wins>
      </div>
      <Supply feed={feed} seat={seat} name={name} />
    </>
  );
}

function Versus(props: Props): VNode {
  const { feed, seat, coaching, details } = props;
  const { rival = { feed, seat: 1, name: details[0] as string } } = props;
  // A rematch is no match, so it has no rounds to win.
  const needed = feed.game.match ? undefined : 0;
  return (
    <div class="playfield versus">
      <div class="column">
        <Hold feed={feed} seat={seat} cell={17} />
        <Callout feed={feed} seat={seat} />
        {coaching}
        <Speed feed={feed} seat={seat} />
      </div>
      <div>
        <OwnWell {...props} cell={34} />
        {feed.game.match && <Wins feed={feed} seat={seat} />}
      </div>
      <div class="column">
        <Next feed={feed} seat={seat} cell={17} />
      </div>
      <div class="column rival">
        {rival.feed && <RivalWell {...rival} feed={rival.feed} needed={needed} />}
        <Figures {...props} last />
      </div>
    </div>
  );
}

function Duel(props: Props): VNode {
  const { feed, underWell, billing } = props;
  const nameOf = (seat: Seat): string => billing?.names[seat] ?? seatName(feed.game.setup.contest, seat);
  return (
    <div class="playfield duel">
      <Figures {...props} />
      {([0, 1] as const).map((seat) => (
        <section key={seat} aria-label={nameOf(seat)}>
          <OwnWell {...props} seat={seat} cell={30} label={nameOf(seat)} />
          <div class="column">
            <Hold feed={feed} seat={seat} cell={13} />
            <Next feed={feed} seat={seat} cell={13} />
            <Callout feed={feed} seat={seat} />
          </div>
          <Wins feed={feed} seat={seat} name={nameOf(seat)} needed={billing?.winsNeeded} />
          <div class="under">
            <Speed feed={feed} seat={seat} />
            {underWell?.(seat)}
          </div>
        </section>
      ))}
    </div>
  );
}

const LAYOUTS: Record<ReturnType<Look['layout']>, (props: Props) => VNode> = {
  tutorial: Tutorial,
  study: Study,
  modern: Modern,
  versus: Versus,
  duel: Duel,
};

/** The wells and their figures, for a live game or a replay. */
export function Playfield(props: Extras & { feed: Feed }): VNode {
  const { contest } = props.feed.game.setup;
  const look = lookOf(contest);
  useScene(useGameValue(props.feed, sceneOf));
  const Layout = props.panel ? Analysis : LAYOUTS[look.layout(contest)];
  return (
    <Layout
      {...props}
      seat={0}
      figures={props.billing?.figures ?? look.figures(contest)}
      details={detailsOf(contest)}
    />
  );
}
