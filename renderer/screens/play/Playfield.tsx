import type { ComponentChildren, VNode } from 'preact';
import { rulesOf } from '../../../shared/modes';
import { t } from '../../i18n';
import { contestDetails } from '../../i18n/format';
import type { Feed } from '../../view/feed';
import { LiveWell } from '../../view/Well';
import type { Picture } from '../../view/well-painter';
import { FIGURES_OF } from './figures';
import { Banner, Callout, Figure, GarbageBar, Hold, Next, Wins } from './hud';

export interface Extras {
  /** Goes under the next pieces. */
  side?: ComponentChildren;
  /** Goes under the hold, or above `side` where there is no hold. */
  coaching?: ComponentChildren;
  /** Lies over the well. */
  inWell?: ComponentChildren;
  overlay?: Partial<Picture>;
}

type Props = Extras & { feed: Feed };

function OwnWell({ feed, cell, overlay, inWell }: Props & { cell: number }): VNode {
  return (
    <LiveWell feed={feed} cell={cell} overlay={overlay}>
      <Banner feed={feed} />
      {feed.game.match && <GarbageBar feed={feed} />}
      {inWell}
    </LiveWell>
  );
}

/** The tutorial's picture: the well, and four boxes to its right. */
function Classic(props: Props): VNode {
  const { feed, side, coaching } = props;
  const isPractice = feed.game.setup.contest.mode === 'practice';
  return (
    <div class={isPractice ? 'playfield classic practice' : 'playfield classic'}>
      <OwnWell {...props} cell={48} />
      <div class="column">
        <Next feed={feed} cell={isPractice ? 36 : 48} />
        <div class="panel figures">
          <Figure feed={feed} name="score" />
          <Figure feed={feed} name={isPractice ? 'lines' : 'best'} />
        </div>
        {!isPractice && (
          <div class="panel figures">
            <Figure feed={feed} name="lines" />
          </div>
        )}
        {coaching}
        {side}
      </div>
    </div>
  );
}

function Modern(props: Props): VNode {
  const { feed, side, coaching } = props;
  const { contest } = feed.game.setup;
  return (
    <div class="playfield modern">
      <div class="column">
        <p class="contest">
          {t().modes[contest.mode].name}
          <small>{contestDetails(contest).join(' · ')}</small>
        </p>
        <Hold feed={feed} cell={28} />
        <Callout feed={feed} />
        {coaching}
        <div class="panel figures last">
          {FIGURES_OF[contest.mode]?.map((name) => (
            <Figure key={name} feed={feed} name={name} />
          ))}
        </div>
      </div>
      <OwnWell {...props} cell={38} />
      <div class="column">
        <Next feed={feed} cell={contest.mode === 'practice' ? 22 : 28} />
        {side}
      </div>
    </div>
  );
}

function Versus(props: Props & { botName: string }): VNode {
  const { feed, coaching, botName } = props;
  return (
    <div class="playfield versus">
      <div class="column">
        <Hold feed={feed} cell={17} />
        <Callout feed={feed} />
        {coaching}
      </div>
      <div>
        <OwnWell {...props} cell={34} />
        <Wins feed={feed} name={t().hud.you} />
      </div>
      <div class="column">
        <Next feed={feed} cell={17} />
      </div>
      <div class="column rival">
        <div>
          <LiveWell feed={feed} seat={1} cell={20} label={t().hud.botWell}>
            <GarbageBar feed={feed} seat={1} />
          </LiveWell>
          <Wins feed={feed} seat={1} name={botName} />
        </div>
        <div class="panel figures last">
          <Figure feed={feed} name="level" />
          <Figure feed={feed} name="time" />
        </div>
      </div>
    </div>
  );
}

/** The wells and their figures, for a live game or a replay. */
export function Playfield(props: Props): VNode {
  const { contest } = props.feed.game.setup;
  if (contest.mode === 'versus') return <Versus {...props} botName={t().botLevels[contest.level]} />;
  return rulesOf(contest).id === 'classic' ? <Classic {...props} /> : <Modern {...props} />;
}
