import type { VNode } from 'preact';
import { rowsIn } from '../../../shared/engine/garbage';
import type { Game } from '../../../shared/modes/mode';
import { contestOf, roundTime, rowsReceived } from '../../../shared/modes/rematch';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { Confetti } from '../../widgets/Confetti';
import { Button } from '../../widgets/controls';
import { DayDone } from '../../widgets/DayDone';
import { FASTER_KEYS, type KeyHint, menuHints, SLOWER_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { HALF_SPEED, type RematchController } from './controller';

const SAME_MOMENT_MS = 500;

interface Props {
  controller: RematchController;
}

const speedKeysOf = ({ speed }: RematchController): readonly string[] => (speed.value < 1 ? FASTER_KEYS : SLOWER_KEYS);
const switchSpeed = (controller: RematchController): void =>
  controller.setSpeed(controller.speed.value < 1 ? 1 : HALF_SPEED);

/** The keys of `Aids`. */
export const aidHints = (controller: RematchController): KeyHint[] => [
  { keys: [speedKeysOf(controller)], label: '', action: () => switchSpeed(controller), isOnButton: true },
  { keys: [WATCH_KEYS], label: '', action: () => controller.watchCoach(), isOnButton: true },
];

/** Another speed begins the rematch again. */
export function Aids({ controller }: Props): VNode {
  const { rematch } = t();
  return (
    <>
      <Button keys={speedKeysOf(controller)} onClick={() => switchSpeed(controller)}>
        {controller.speed.value < 1 ? rematch.fullSpeed : rematch.halfSpeed}
      </Button>
      <Button keys={WATCH_KEYS} onClick={() => controller.watchCoach()}>
        {rematch.watch}
      </Button>
    </>
  );
}

/** With those that were waiting at the start. */
const rowsFaced = (game: Game): number => rowsIn(contestOf(game).layout.garbage ?? []) + rowsReceived(game);

function sentenceOf({ session: { game }, lost }: RematchController): string {
  const { rematch, review } = t();
  const rival = lost.subject.match?.names()[1] ?? '';
  if (game.outcome === 'finished') return rowsFaced(game) > 0 ? rematch.withstood(rival) : rematch.outlasted;
  const gained = roundTime(game) - contestOf(game).barrage.endsAt;
  if (Math.abs(gained) < SAME_MOMENT_MS) return rematch.asLong;
  return (gained > 0 ? rematch.longer : rematch.shorter)(review.seconds(Math.abs(gained)));
}

export function Outcome({ controller }: Props): VNode {
  const { rematch, exits, train } = t();
  const { paused } = useStores().shownKeys.value;
  const { session, runner, again } = controller;
  const { game } = session;
  const [coach, isSlowed] = [controller.coach.value, controller.speed.value < 1];
  const hasSurvived = game.outcome === 'finished';
  const task = controller.nextTask;
  const figures = {
    received: rowsFaced(game),
    cancelled: game.defence?.cancelled,
    dug: game.defence?.dug,
    attempt: controller.tries.value,
  };
  const hints = menuHints(() => controller.leave(), ...aidHints(controller));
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
      {controller.lost.drill && !task && <DayDone now={controller.today} />}
      {task && (
        <Button primary={hasSurvived} first={hasSurvived} onClick={() => controller.startTask(task)}>
          {train.today.next(task.label)}
        </Button>
      )}
      <div class="row">
        <Button primary={!task || !hasSurvived} first={!task || !hasSurvived} keys={paused.restart} onClick={again}>
          {rematch.again}
        </Button>
        <Aids controller={controller} />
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
