import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../shared/modes/mode';
import type { Feed } from '../../shared/session/feed';
import { t } from '../i18n';
import { Banner, Callout, Figure, GarbageBar, Hold, Next, Wins } from './hud';
import { type FigureName, type Look, lookOf } from './looks';
import { LiveWell } from './Well';
import type { Picture } from './well-painter';

export interface Extras {
  /** Goes under the next pieces. */
  side?: ComponentChildren;
  /** Goes under the hold, or above `side` where there is no hold. */
  coaching?: ComponentChildren;
  /** Lies over the well. */
  inWell?: ComponentChildren;
  overlay?: Partial<Picture>;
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

function OwnWell({ feed, seat, cell, overlay, inWell }: Props & { cell: number }): VNode {
  return (
    <LiveWell feed={feed} seat={seat} cell={cell} overlay={overlay}>
      <Banner feed={feed} seat={seat} />
      <GarbageBar feed={feed} seat={seat} />
      {inWell}
    </LiveWell>
  );
}

function Figures({ feed, seat, figures, last, heading }: Props & { last?: boolean }): VNode | null {
  if (heading) return null;
  return (
    <div class={last ? 'panel figures last' : 'panel figures'}>
      {figures.map((name) => (
        <Figure key={name} feed={feed} seat={seat} name={name} />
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
        {side}
      </div>
    </div>
  );
}

function Study(props: Props): VNode {
  const { feed, seat, side, coaching, heading } = props;
  return (
    <div class="playfield classic practice">
      <OwnWell {...props} cell={48} />
      <div class="column">
        {heading && <Heading {...heading} />}
        <Next feed={feed} seat={seat} cell={36} />
        <Figures {...props} />
        {coaching}
        {side}
      </div>
    </div>
  );
}

function Modern(props: Props): VNode {
  const { feed, seat, side, coaching, details, heading, ownPiecesOnly } = props;
  const { contest } = feed.game.setup;
  const isStudy = lookOf(contest).screen === 'practice';
  return (
    <div class="playfield modern">
      <div class="column">
        <Heading {...(heading ?? { name: t().modes[contest.mode].name, detail: details.join(' · ') })} />
        <Hold feed={feed} seat={seat} cell={heading ? 22 : 28} />
        {!heading && <Callout feed={feed} seat={seat} />}
        {coaching}
        {heading && <Callout feed={feed} seat={seat} />}
        <Figures {...props} last />
      </div>
      <OwnWell {...props} cell={38} />
      <div class="column">
        <Next
          feed={feed}
          seat={seat}
          cell={heading ? 22 : isStudy ? 17 : 28}
          ownOnly={ownPiecesOnly}
          marksBags={isStudy && !heading}
        />
        {side}
      </div>
    </div>
  );
}

function Versus(props: Props): VNode {
  const { feed, seat, coaching, details } = props;
  const rival = seat === 0 ? 1 : 0;
  return (
    <div class="playfield versus">
      <div class="column">
        <Hold feed={feed} seat={seat} cell={17} />
        <Callout feed={feed} seat={seat} />
        {coaching}
      </div>
      <div>
        <OwnWell {...props} cell={34} />
        <Wins feed={feed} seat={seat} name={t().hud.you} />
      </div>
      <div class="column">
        <Next feed={feed} seat={seat} cell={17} />
      </div>
      <div class="column rival">
        <div>
          <LiveWell feed={feed} seat={rival} cell={20} label={t().hud.botWell}>
            <GarbageBar feed={feed} seat={rival} />
          </LiveWell>
          <Wins feed={feed} seat={rival} name={details[0] ?? ''} />
        </div>
        <Figures {...props} last />
      </div>
    </div>
  );
}

const LAYOUTS: Record<ReturnType<Look['layout']>, (props: Props) => VNode> = {
  tutorial: Tutorial,
  study: Study,
  modern: Modern,
  versus: Versus,
};

/** The wells and their figures, for a live game or a replay. */
export function Playfield(props: Extras & { feed: Feed }): VNode {
  const { contest } = props.feed.game.setup;
  const look = lookOf(contest);
  const Layout = LAYOUTS[look.layout(contest)];
  return <Layout {...props} seat={0} figures={look.figures(contest)} details={look.details(contest)} />;
}
