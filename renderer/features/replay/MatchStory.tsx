import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Bout, boutOf, type Defeat } from '../../../shared/coach/report/defeat';
import type { Step } from '../../../shared/engine/play';
import { t } from '../../i18n';
import { formatTime } from '../../i18n/format';
import { sentenceOf } from '../../i18n/reasons';
import type { SubjectMatch } from '../../services/subject';
import { Button } from '../../widgets/controls';
import { menuHints, REMATCH_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { Scoreboard } from '../../widgets/Scoreboard';
import type { ReviewController } from './review-controller';
import { Snapshot } from './Snapshot';

const [WIDTH, HEIGHT] = [400, 100];
const WELL_HEIGHT = 220;
const SIDES = ['own', 'rival'] as const;

const timeAt = ({ turns }: Bout, index: number): number => turns.at(index)?.time?.lockedAt ?? 0;

function DefeatStory({ controller, defeat }: { controller: ReviewController; defeat: Defeat }): VNode {
  const { defeats, climb, blame } = t().overview;
  const { cause, piece, from } = defeat;
  const [start] = controller.span.value;
  const reason = piece === null ? undefined : controller.verdicts.value[piece]?.reasons[0];
  return (
    <button type="button" class="pointer" onClick={() => controller.openDetails(start + (piece ?? from))}>
      {piece !== null && reason && <span>{blame(piece + 1, sentenceOf(reason), cause === 'misdrop')}</span>}
      {(cause === 'ownStack' || cause === 'endedEarly') && <span>{defeats[cause]}</span>}
      {cause === 'spike' || cause === 'pressure' ? (
        <span>{climb(defeat)}</span>
      ) : (
        cause !== 'endedEarly' && <small>{climb(defeat)}</small>
      )}
    </button>
  );
}

/** The attack that each side has made so far, and the garbage that stands in the player's well. */
function PressureChart({ bouts, markedAt }: { bouts: readonly [Bout, Bout]; markedAt?: number }): VNode {
  const { overview } = t();
  const start = Math.max(0, bouts[0].turns[0]?.time?.beganAt ?? 0);
  const length = Math.max(1, ...bouts.map((bout) => timeAt(bout, -1) - start));
  const attacks = bouts.map(({ steps }) => {
    let sum = 0;
    return steps.map(({ lock }) => {
      sum += lock.attack;
      return sum;
    });
  });
  const garbage = bouts[0].steps.map(({ after }) => after.board.filter((row) => /[X#]/.test(row)).length);
  const top = Math.max(10, ...attacks.map((sums) => sums.at(-1) ?? 0), ...garbage);
  const x = (time: number): number => (WIDTH * (time - start)) / length;
  const stairs = (bout: Bout, rows: readonly number[] = []): string =>
    `M0 ${HEIGHT}${rows.map((each, index) => `H${x(timeAt(bout, index))}V${HEIGHT * (1 - each / top)}`).join('')}H${WIDTH}`;
  return (
    <div class="pressure">
      <small>{overview.rows(top)}</small>
      <svg viewBox={`0 -2 ${WIDTH} ${HEIGHT + 4}`} preserveAspectRatio="none" role="img" aria-label={overview.pressure}>
        <path class="garbage" d={`${stairs(bouts[0], garbage)}V${HEIGHT}Z`} />
        {SIDES.map((side, seat) => (
          <path key={side} class={side} d={stairs(bouts[seat] as Bout, attacks[seat])} />
        ))}
        {markedAt !== undefined && <path class="turn" d={`M${x(markedAt)} 0V${HEIGHT}`} />}
      </svg>
      <p class="key">
        {[...SIDES, 'garbage' as const].map((part) => (
          <small key={part} class={part}>
            {overview.series[part]}
          </small>
        ))}
        <small class="length">{formatTime(length, 0)}</small>
      </p>
    </div>
  );
}

const ROUNDS_A_PAGE = 9;

export function MatchScoreboard({ match }: { match: SubjectMatch }): VNode {
  const { games, common } = t();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const names = match.seat === 0 ? match.names() : match.names().toReversed();
  return (
    <>
      <Button onClick={() => setOpen(true)}>{games.scoreboard}</Button>
      {isOpen && (
        <Dialog title={games.scoreboard} class="scoreboard asking" back={close} hints={menuHints(close)}>
          <Scoreboard rounds={match.scoreboard} names={names} perPage={ROUNDS_A_PAGE} />
          <Button first onClick={close}>
            {common.back}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** How each round ended, and for the one on show, both wells at its end or at the piece that is blamed. */
export function MatchStory({ controller, match }: { controller: ReviewController; match: SubjectMatch }): VNode {
  const { overview } = t();
  const { record } = controller.grading;
  const round = controller.round.value;
  const defeats = controller.overview.defeats.value;
  const defeat = defeats[round];
  const bouts = [boutOf(record, round), boutOf(match.rival, round)] as const;
  const at = defeat?.piece ?? bouts[0].steps.length - 1;
  const time = timeAt(bouts[0], at);
  const rivals = defeat ? bouts[1].turns.findLastIndex((_, index) => timeAt(bouts[1], index) <= time) : -1;
  const shown: (Step | undefined)[] = [bouts[0].steps[at], bouts[1].steps.at(defeat ? Math.max(0, rivals) : -1)];
  const resultOf = (each: number): 'won' | 'lost' | 'open' =>
    match.hasWon[each] === undefined ? 'open' : match.hasWon[each] ? 'won' : 'lost';
  return (
    <section class="panel match fill">
      <div class="endings" data-group>
        {record.rounds.map((_, each) => (
          <button
            key={each}
            type="button"
            class={`${resultOf(each)} ${each === round ? 'selected' : ''}`}
            onFocus={() => controller.showRound(each)}
            onClick={() => controller.showRound(each)}
          >
            {each + 1} · {defeats[each] ? overview.causes[defeats[each].cause] : overview.results[resultOf(each)]}
          </button>
        ))}
      </div>
      <div class="advice">
        {defeat ? (
          <DefeatStory controller={controller} defeat={defeat} />
        ) : (
          <p class="plain">{overview.round(round + 1, overview.results[resultOf(round)])}</p>
        )}
        <PressureChart bouts={bouts} markedAt={defeat && timeAt(bouts[0], defeat.piece ?? defeat.from)} />
        {controller.canRematch && (
          <Button keys={REMATCH_KEYS} onClick={() => controller.rematch()}>
            {t().rematch.openRound(round + 1)}
          </Button>
        )}
      </div>
      {shown.map(
        (step, seat) =>
          step && <Snapshot key={seat} step={step} height={WELL_HEIGHT} label={match.names()[seat] as string} />,
      )}
    </section>
  );
}
