import type { VNode } from 'preact';
import { parseBoard } from '../../../shared/engine/board';
import { incomingRows } from '../../../shared/modes/versus';
import { GameScreen } from '../../game/GameScreen';
import type { Tool } from '../../game/game-controller';
import { KeySteps } from '../../game/KeySteps';
import { Pause } from '../../game/Pause';
import { t } from '../../i18n';
import type { Press } from '../../input/press';
import { useStores } from '../../services/context';
import { Box } from '../../view/hud';
import { useGameValue } from '../../view/use-game-value';
import type { Outline } from '../../view/well-painter';
import { Button } from '../../widgets/controls';
import { FOR_MOUSE, Key } from '../../widgets/Hints';
import type { ExerciseController } from './exercise-controller';
import { HINT_STAGES } from './hints';
import { Tally } from './Tally';
import { Verdict } from './Verdict';

interface Props {
  controller: ExerciseController;
}

function toolsOf(controller: ExerciseController): Tool[] {
  const { exercise: words } = t();
  const { oldMove, remove } = controller.exercise.value.help ?? {};
  return [
    { label: words.showSolution, run: () => void controller.showSolution() },
    ...(oldMove ? [{ label: words.oldMove, run: () => controller.toggleOldMove() }] : []),
    ...(remove ? [{ label: words.meantThat, run: () => controller.remove() }] : []),
    ...(controller.hasNext ? [{ label: words.skip, run: () => void controller.goOn() }] : []),
  ];
}

function Hint({ controller: { hints, exercise } }: Props): VNode | null {
  const { actions, exercise: words } = t();
  const [cells, keys, kind] = [hints.cells.value, hints.keys.value, hints.kind.value];
  if (!cells || !kind || !keys) {
    return cells || hints.isAstray.value ? (
      <Box label={actions.hint} name="idea">
        <p>{words.astray}</p>
      </Box>
    ) : null;
  }
  if (hints.stage.value === HINT_STAGES.keys) return <KeySteps label={actions.hint} steps={keys} />;
  const middle = cells.reduce((sum, [x]) => sum + x + 0.5, 0) / cells.length / exercise.value.start.rules.width;
  return (
    <Box label={actions.hint} name="idea">
      <p>{words.idea(kind, Math.floor(middle * 3), keys[0] === 'hold')}</p>
    </Box>
  );
}

export function Exercise({ controller }: Props): VNode {
  const { lesson, exercise: words, hud } = t();
  const { play } = useStores().shownKeys.value;
  const { session, runner, hints, course } = controller;
  const [exercise, played, stage] = [controller.exercise.value, controller.played.value, hints.stage.value];
  const attempt = controller.attempt.value;
  const { state } = attempt;
  const turningPoint = 'ruling' in attempt ? attempt.ruling.turningPoint : undefined;
  const { rules } = exercise.start;
  const isLive = state === 'trying' || (state === 'showing' && played.length < exercise.limit);
  const [guide, slip, shownKeys] = [controller.guide.value, controller.slip.value, controller.shownKeys.value];
  const marks: [Outline['tone'], Outline['cells'] | null | false | undefined][] = [
    ['mark', turningPoint?.played ?? (controller.showsOldMove.value && exercise.help?.oldMove)],
    ['good', turningPoint?.better ?? (stage >= HINT_STAGES.place && hints.cells.value)],
  ];
  const outlines = marks.flatMap(([tone, cells]) => (cells ? [{ tone, cells }] : []));
  const waiting = useGameValue(session.feed, (game) => incomingRows(game, 0));
  const isLost = !hints.isFollowable;
  const tools = toolsOf(controller);
  const press = ({ repeat }: Press): boolean => {
    if (state === 'showing' && !repeat) controller.retry();
    return state === 'showing';
  };
  return (
    <GameScreen
      runner={runner}
      press={press}
      heading={{
        name: course.title(),
        detail: course.length > 1 ? words.countOf(controller.index.value + 1, course.length) : '',
      }}
      cheer={state === 'solved' ? 'solved' : undefined}
      ownPiecesOnly={exercise.isClosed}
      overlay={{
        outlines,
        sketch: guide ? { board: parseBoard(rules, guide.rows), strength: guide.strength } : undefined,
        ...(!isLive && { piece: null, ghost: null }),
      }}
      coaching={
        <>
          <Box label={lesson.title} name="task">
            <b>{exercise.task()}</b>
            {slip ? (
              <p class="problem" role="alert">
                {slip()}
              </p>
            ) : (
              exercise.note?.() && <p>{exercise.note()}</p>
            )}
            {waiting > 0 && <p class="problem">{hud.incoming(waiting)}</p>}
          </Box>
          {state === 'showing' && shownKeys.length > 0 ? (
            <KeySteps label={words.showSolution} steps={shownKeys} />
          ) : (
            <Hint controller={controller} />
          )}
        </>
      }
      side={
        state === 'trying' && (
          <div class="panel tools last">
            {(stage < HINT_STAGES.keys || isLost) && (
              <button type="button" {...FOR_MOUSE} onClick={() => void controller.hint()}>
                {stage === HINT_STAGES.none || isLost ? t().actions.hint : words.moreHint}
                <Key controls={play.hint} />
              </button>
            )}
            {tools.map(({ label, run }, index) => (
              <button key={label} type="button" {...FOR_MOUSE} onClick={run}>
                {label}
                {index === 0 && stage === HINT_STAGES.keys && !isLost && <Key controls={play.hint} />}
              </button>
            ))}
          </div>
        )
      }
    >
      {state === 'trying' && session.state.value === 'paused' && (
        <Pause controller={controller}>
          <div class="practice-menu">
            {tools.map(({ label, run }) => (
              <Button key={label} onClick={run}>
                {label}
              </Button>
            ))}
          </div>
        </Pause>
      )}
      {(state === 'solved' || state === 'failed' || state === 'shown') && <Verdict controller={controller} />}
      {attempt.state === 'tallied' && <Tally controller={controller} endsDayAt={attempt.endsDayAt} />}
    </GameScreen>
  );
}
