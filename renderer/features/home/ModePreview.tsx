import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DEFAULT_HANDLING } from '../../../shared/engine/handling';
import { rulesOf } from '../../../shared/modes';
import { createGame } from '../../../shared/modes/game';
import type { Contest } from '../../../shared/modes/setup';
import type { SeatKeys } from '../../../shared/records/bindings';
import { TABLE_SIZE, tableOf } from '../../../shared/records/scores';
import { type Choices, contestFrom } from '../../../shared/records/settings';
import type { Cancel, Clock } from '../../../shared/session/clock';
import { Feed } from '../../../shared/session/feed';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { isKernelMissing } from '../../services/workers/kernel-state';
import { afterFirstPicture } from '../../view/first-picture';
import { LiveWell } from '../../view/Well';
import { Key } from '../../widgets/Hints';
import { OpponentCard } from '../../widgets/Opponents';
import { ScoreTable } from '../../widgets/ScoreTable';
import { DuelCard } from './DuelCard';

/** In pixels: the picture's width at most, a row of the scores, and the rows that a well needs with its spawn. */
const ROOM = { width: 210, scoreRow: 32, wellRows: 21.5 };

function Demo({ contest, clock, height }: { contest: Contest; clock: Clock; height: number }): VNode {
  const isStill = useStores().reducedMotion.value;
  const feed = useMemo(
    () => new Feed(createGame({ contest, seed: 7, seedChosen: false, handling: DEFAULT_HANDLING })),
    [],
  );
  useEffect(() => {
    let stop: Cancel | undefined;
    let isShown = true;
    void afterFirstPicture()
      .then(() => import('./demo'))
      .then(({ playDemo }) => {
        if (isShown && !isKernelMissing()) stop = playDemo(feed, isStill ? null : clock);
      });
    return () => {
      isShown = false;
      stop?.();
    };
  }, [feed, clock, isStill]);
  const cell = Math.floor(Math.min(height / ROOM.wellRows, ROOM.width / rulesOf(contest).width));
  return (
    <div class="demo" aria-hidden="true">
      <LiveWell feed={feed} seat={0} cell={cell} />
    </div>
  );
}

/** The keys that a first game needs, each under its name. */
function firstKeys(keys: SeatKeys, contest: Contest): [string, ...string[][]][] {
  const { hud, actions } = t();
  const lines: [string, ...string[][]][] = [
    [hud.move, keys.left, keys.right],
    [hud.turn, keys.cw],
    [actions.hard, keys.hard],
  ];
  return rulesOf(contest).hold ? [...lines, [actions.hold, keys.hold]] : lines;
}

function Keys({ keys, contest }: { keys: SeatKeys; contest: Contest }): VNode {
  return (
    <>
      <dt class="label">{t().home.keys}</dt>
      <dd class="keys">
        {firstKeys(keys, contest).map(([name, ...caps]) => (
          <span key={name}>
            {caps.map((controls, index) => (
              <Key key={index} controls={controls} />
            ))}
            {name}
          </span>
        ))}
      </dd>
    </>
  );
}

function Guide({ contest }: { contest: Contest }): VNode {
  const { home, modes } = t();
  const keys = useStores().shownKeys.value;
  return (
    <dl class="guide">
      <dt class="label">{home.goal}</dt>
      <dd>{modes[contest.mode].goal}</dd>
      <Keys keys={keys.play} contest={contest} />
      <dt class="label">{home.scoring}</dt>
      <dd>{modes[contest.mode].scoring}</dd>
    </dl>
  );
}

/** A mode being played, beside its scores, or beside how to play it until there are any. */
export function ModePreview({
  choices,
  clock,
  height,
  onChange,
}: {
  choices: Choices;
  clock: Clock;
  height: number;
  onChange(choices: Choices): void;
}): VNode {
  const scores = useStores().scores.value;
  const contest = contestFrom(choices);
  if (contest.mode === 'versus')
    return <OpponentCard opponent={contest} onChoose={(versusLevel) => onChange({ ...choices, versusLevel })} />;
  if (contest.mode === 'duel')
    return (
      <DuelCard
        contest={contest}
        names={choices.duelNames}
        onChange={(duelNames) => onChange({ ...choices, duelNames })}
      />
    );
  return (
    <div class="mode-preview">
      <Demo key={JSON.stringify(contest)} contest={contest} clock={clock} height={height} />
      {tableOf(scores, contest).length > 0 ? (
        <ScoreTable contest={contest} narrow rows={Math.min(TABLE_SIZE, Math.floor(height / ROOM.scoreRow) - 1)} />
      ) : (
        <Guide contest={contest} />
      )}
    </div>
  );
}
