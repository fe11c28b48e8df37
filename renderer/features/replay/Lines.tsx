import type { VNode } from 'preact';
import { isTuck } from '../../../shared/bot/reach';
import { profileIn } from '../../../shared/coach/profile';
import { standardsFor } from '../../../shared/coach/standards';
import type { MarkedCells } from '../../../shared/coach/verdict';
import { parseBoard } from '../../../shared/engine/board';
import { cellsOf } from '../../../shared/engine/piece';
import type { Step } from '../../../shared/engine/play';
import { pointsFor } from '../../../shared/engine/scoring';
import type { Goal } from '../../../shared/engine/situation';
import { positionOf } from '../../../shared/engine/situation';
import { t } from '../../i18n';
import { clearName } from '../../i18n/names';
import { GarbageGauge } from '../../view/hud';
import { Pieces } from '../../view/Pieces';
import { StillWell } from '../../view/Well';
import type { Outline, Picture } from '../../view/well-painter';
import { Button } from '../../widgets/controls';
import { FOR_MOUSE, Key } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { routeIn } from './line-player';
import type { ReviewController } from './review-controller';

export const FOLLOW_UP_KEYS = ['KeyF', 'Pad6'];
/** The boards are this many pixels wide, at most. */
const BOARD_WIDTH = 200;

interface Props {
  controller: ReviewController;
}

function earnings(goal: Goal, line: readonly Step[]): string {
  const worth = ({ lock, before }: Step): number => {
    if (goal === 'attack') return lock.attack;
    if (goal === 'dig') return lock.garbageRows;
    return goal === 'sprint' ? lock.lines : pointsFor(before.rules, lock);
  };
  return t().review.earns[goal](
    line.reduce((sum, step) => sum + worth(step), 0),
    line.length,
  );
}

/** What a step does, in a few words. */
export function captionOf(step: Step): string {
  const { review, clears } = t();
  const { lock, before } = step;
  const words = [
    lock.piece.kind !== before.queue[0] && review.holdFirst,
    lock.spin === 'none' && isTuck(routeIn(step)) && review.tuck,
    lock.perfect ? clears.perfect : lock.lines > 0 && clearName(lock),
    step.topsOut && review.topsOut,
  ];
  return words.filter(Boolean).join(' · ');
}

function Side({ controller, side }: Props & { side: MarkedCells['side'] }): VNode | null {
  const { review } = t();
  const { player, showsFollowUp } = controller;
  const line = controller[side].value;
  const index = Math.min(player.step.value, line.length - 1);
  const step = line[index];
  if (!step) return null;
  const { before, placement } = step;
  const rules = before.rules;
  const strokes = index < player.step.value ? Infinity : player.strokes.value;
  const route = routeIn(step);
  const isMoving = strokes < route.length;
  const mark = controller.verdict.value?.marks[controller.focusedFinding.value];
  const isMarked =
    mark?.side === side && mark.step === index && (side === 'better' || index === 0 || showsFollowUp.value);
  const outlines: Outline[] = [
    { cells: cellsOf(rules, placement.piece), tone: 'plain' },
    ...(isMarked ? [{ cells: mark.cells, tone: side === 'yours' ? 'mark' : 'good' } as const] : []),
  ];
  const piece = isMoving ? (route[strokes - 1]?.piece ?? positionOf(before).piece) : placement.piece;
  const picture: Picture = { board: parseBoard(rules, before.board), piece, outlines };
  const end = profileIn((line.at(-1) as Step).after);
  // A line may earn less within view and still be better, for the spin that comes next.
  const leavesSpin = end.slotLines >= 2 && standardsFor(before)[0].spinsPay;
  const verdict = controller.verdict.value;
  const title =
    side === 'yours'
      ? review.yours
      : verdict?.reasons.length || (verdict?.loss && !controller.payoff)
        ? review.better
        : review.coachs;
  return (
    <figure class={`line ${side}`}>
      <StillWell rules={rules} cell={Math.floor(BOARD_WIDTH / rules.width)} picture={picture} label={title}>
        <GarbageGauge rules={rules} rows={before.incoming} />
      </StillWell>
      <figcaption>
        <b>
          {title}
          {side === 'yours' && Boolean(verdict?.followUp.length) && (
            <button type="button" {...FOR_MOUSE} onClick={() => controller.toggleFollowUp()}>
              {showsFollowUp.value ? review.thenBest : review.asPlayed}
              <Key controls={FOLLOW_UP_KEYS} />
            </button>
          )}
        </b>
        <span class="move">{captionOf(step)}</span>
        <small>{earnings(before.goal, line)}</small>
        <small>{review[leavesSpin ? 'leavesSpin' : 'leaves'](end.peak, end.holes)}</small>
      </figcaption>
    </figure>
  );
}

/** What the player had in view, their line and the better one. */
export function Lines({ controller }: Props): VNode | null {
  const { hud, viewer, review } = t();
  const { player, grading } = controller;
  const situation = grading.record.turns[controller.selected.value]?.situation;
  if (!situation || controller.turns.value.length === 0) return null;
  const rules = situation.rules;
  const piece = (kind: string, label: string, key = 0): VNode => (
    <Pieces key={key} rules={rules} kinds={kind} cell={10} label={label} />
  );
  return (
    <div class="lines">
      <div class="in-view">
        {rules.hold && <span class="label">{hud.hold}</span>}
        {rules.hold && piece(situation.hold ?? '', hud.hold)}
        <span class="label">{review.pieces}</span>
        {[...situation.queue].map((kind, index) => piece(kind, index === 0 ? review.piece : hud.next, index))}
      </div>
      <Side controller={controller} side="yours" />
      <Side controller={controller} side="better" />
      <div class="stepping">
        <Button label={viewer.previous} onClick={() => player.show(player.step.value - 1)}>
          <Icon name="first" />
        </Button>
        <Button label={player.playing.value ? viewer.pause : review.playLines} onClick={player.toggle}>
          <Icon name={player.playing.value ? 'pause' : 'play'} />
        </Button>
        <Button label={viewer.next} onClick={() => player.show(player.step.value + 1)}>
          <Icon name="last" />
        </Button>
        <small>{review.stepOf(player.step.value + 1, player.length)}</small>
      </div>
    </div>
  );
}
