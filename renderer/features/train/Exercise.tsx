import type { VNode } from 'preact';
import type { Verdict } from '../../../shared/bot/verdict';
import { modern } from '../../../shared/rules/modern';
import { useStores } from '../../app/context';
import { GameScreen } from '../../game/GameScreen';
import { KeySteps } from '../../game/KeySteps';
import { Pause } from '../../game/Pause';
import { t } from '../../i18n';
import { Box, GarbageGauge } from '../../view/hud';
import { Button } from '../../widgets/controls';
import { FOR_MOUSE, Key, menuHints, TRY_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { Reasons } from '../../widgets/Reasons';
import type { ExerciseController } from './exercise-controller';

interface Props {
  controller: ExerciseController;
}

function VerdictDialog({ controller, verdict, solved }: Props & { verdict: Verdict; solved: boolean }): VNode {
  const { lesson: words, grades, exits } = t();
  const { next, runner } = controller;
  const tryAgain = (): void => runner.restart();
  const leave = (): void => controller.leave();
  return (
    <Dialog
      title={solved ? words.solved : words.notYet}
      class="verdict"
      hints={menuHints(leave, { keys: [TRY_KEYS], label: words.tryAgain, action: tryAgain })}
    >
      <p class={`grade ${verdict.grade}`}>{grades[verdict.grade]}</p>
      <Reasons reasons={verdict.reasons} />
      <Button primary={!solved} first={!solved} keys={TRY_KEYS} onClick={tryAgain}>
        {words.tryAgain}
      </Button>
      {next && (
        <Button primary={solved} first={solved} onClick={() => controller.goOn()}>
          {words.next}
        </Button>
      )}
      {controller.canPlayOn && <Button onClick={() => controller.playOn()}>{words.playOn}</Button>}
      <Button primary={solved && !next} first={solved} onClick={leave}>
        {exits[controller.exit]}
      </Button>
    </Dialog>
  );
}

export function Exercise({ controller }: Props): VNode {
  const { lesson, actions } = t();
  const { play } = useStores().settings.value.bindings;
  const { session, runner, adviser } = controller;
  const attempt = controller.attempt.value;
  const [advice, keys] = [adviser.cells.value, adviser.keys.value];
  const task = (
    <Box label={lesson.title} name="task">
      <p>{lesson.task}</p>
    </Box>
  );
  return (
    <GameScreen
      runner={runner}
      overlay={{ outlines: advice ? [{ cells: advice, tone: 'good' }] : [] }}
      inWell={controller.drill.incoming > 0 && <GarbageGauge rules={modern} rows={controller.drill.incoming} />}
      coaching={keys ? <KeySteps label={actions.hint} steps={keys} /> : task}
      side={
        <div class="panel tools last">
          <button type="button" {...FOR_MOUSE} onClick={() => controller.hint()}>
            {actions.hint}
            <Key controls={play.hint} />
          </button>
        </div>
      }
    >
      {attempt.state === 'trying' && session.state.value === 'paused' && <Pause controller={controller} />}
      {'verdict' in attempt && (
        <VerdictDialog controller={controller} verdict={attempt.verdict} solved={attempt.state === 'solved'} />
      )}
    </GameScreen>
  );
}
