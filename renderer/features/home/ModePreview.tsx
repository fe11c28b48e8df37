import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DEFAULT_HANDLING } from '../../../shared/engine/handling';
import { isDuel, rulesOf } from '../../../shared/modes';
import { createGame } from '../../../shared/modes/game';
import type { Seat } from '../../../shared/modes/mode';
import type { Contest } from '../../../shared/modes/setup';
import type { SeatKeys } from '../../../shared/records/bindings';
import { TABLE_SIZE, tableOf } from '../../../shared/records/scores';
import { type Choices, contestFrom, SIDES } from '../../../shared/records/settings';
import type { Cancel, Clock } from '../../../shared/session/clock';
import { Feed } from '../../../shared/session/feed';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { isKernelMissing } from '../../services/workers/kernel-state';
import { afterFirstPicture } from '../../view/first-picture';
import { GarbageBar } from '../../view/hud';
import { LiveWell } from '../../view/Well';
import { Key } from '../../widgets/Hints';
import { OpponentCard } from '../../widgets/Opponents';
import { ScoreTable } from '../../widgets/ScoreTable';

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
  const seats = feed.game.players.length;
  const cell = Math.floor(Math.min(height / ROOM.wellRows, ROOM.width / seats / rulesOf(contest).width));
  return (
    <div class="demo" aria-hidden="true">
      {feed.game.players.map((_, seat) => (
        <LiveWell key={seat} feed={feed} seat={seat as Seat} cell={cell}>
          <GarbageBar feed={feed} seat={seat as Seat} />
        </LiveWell>
      ))}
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

function Keys({ label, keys, contest }: { label: string; keys: SeatKeys; contest: Contest }): VNode {
  return (
    <>
      <dt class="label">{label}</dt>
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
  const { home, modes, sides } = t();
  const keys = useStores().shownKeys.value;
  return (
    <dl class="guide">
      <dt class="label">{home.goal}</dt>
      <dd>{modes[contest.mode].goal}</dd>
      {isDuel(contest) ? (
        SIDES.map((side) => <Keys key={side} label={sides[side]} keys={keys[side]} contest={contest} />)
      ) : (
        <Keys label={home.keys} keys={keys.play} contest={contest} />
      )}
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
