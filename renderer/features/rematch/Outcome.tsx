import type { VNode } from 'preact';
import { contestOf, roundTime, rowsReceived } from '../../../shared/modes/rematch';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { Confetti } from '../../widgets/Confetti';
import { Button } from '../../widgets/controls';
import { FASTER_KEYS, menuHints, SLOWER_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { HALF_SPEED, type RematchController } from './controller';

interface Props {
  controller: RematchController;
}

/** It begins the rematch again. */
export function SpeedButton({ controller, keys }: Props & { keys?: readonly string[] }): VNode {
  const isSlowed = controller.speed.value < 1;
  return (
    <Button keys={keys} onClick={() => controller.setSpeed(isSlowed ? 1 : HALF_SPEED)}>
      {isSlowed ? t().rematch.fullSpeed : t().rematch.halfSpeed}
    </Button>
  );
}

function sentenceOf({ session: { game }, lost }: RematchController): string {
  const { rematch, review } = t();
  const rival = lost.subject.match?.names()[1] ?? '';
  if (game.outcome === 'finished') return rowsReceived(game) > 0 ? rematch.withstood(rival) : rematch.outlasted;
  const gained = roundTime(game) - contestOf(game).barrage.endsAt;
  return (gained > 0 ? rematch.longer : rematch.shorter)(review.seconds(Math.abs(gained)));
}

export function Outcome({ controller }: Props): VNode {
  const { rematch, exits, train } = t();
  const { paused } = useStores().shownKeys.value;
  const { session, runner, again } = controller;
  const { game } = session;
  const [coach, isSlowed] = [controller.coach.value, controller.speed.value < 1];
  const hasSurvived = game.outcome === 'finished';
  const task = hasSurvived ? controller.nextTask : undefined;
  const speedKeys = isSlowed ? FASTER_KEYS : SLOWER_KEYS;
  const figures = {
    received: rowsReceived(game),
    cancelled: game.defence?.cancelled,
    dug: game.defence?.dug,
    attempt: controller.tries.value,
  };
  const hints = menuHints(
    () => controller.leave(),
    { keys: [speedKeys], label: '', action: () => controller.setSpeed(isSlowed ? 1 : HALF_SPEED), isOnButton: true },
    { keys: [WATCH_KEYS], label: rematch.watch, action: () => controller.watchCoach(), isOnButton: true },
  );
  return (
    <Dialog
      title={hasSurvived ? rematch.survived : rematch.toppedOut}
      class={hasSurvived ? 'results outcome triumph' : 'results outcome'}
      press={runner.pressPaused}
      hints={hints}
    >
      {hasSurvived && <Confetti />}
      <p class="sentence">
        <bdi>{sentenceOf(controller)}</bdi>
        {isSlowed && <span class="tag quiet">{rematch.halfSpeed}</span>}
      </p>
      <dl class="summary brief">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{rematch.figures[name as keyof typeof figures]}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="coach-says">
        {!coach ? rematch.coachThinks : coach.survived ? rematch.coachSurvives : rematch.coachFails}
      </p>
      {task && (
        <Button primary first onClick={() => controller.startTask(task)}>
          {train.today.next(task.label)}
        </Button>
      )}
      <div class="row">
        <Button primary={!task} first={!task} keys={paused.restart} onClick={again}>
          {rematch.again}
        </Button>
        <SpeedButton controller={controller} keys={speedKeys} />
        <Button keys={WATCH_KEYS} onClick={() => controller.watchCoach()}>
          {rematch.watch}
        </Button>
      </div>
      <div class="row">
        {!hasSurvived && controller.from.value > 0 && (
          <Button onClick={() => controller.startEarlier()}>{rematch.earlier}</Button>
        )}
        <Button onClick={() => controller.leave()}>{exits[controller.exit]}</Button>
      </div>
    </Dialog>
  );
}
