import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../shared/engine/board';
import { soloist } from '../../../shared/modes/mode';
import { GameScreen } from '../../game/GameScreen';
import type { Tool } from '../../game/game-controller';
import { KeySteps, ShorterKeys } from '../../game/KeySteps';
import { Pause } from '../../game/Pause';
import { t } from '../../i18n';
import { Diagram } from '../../view/Diagram';
import { Box } from '../../view/hud';
import { useGameValue } from '../../view/use-game-value';
import { Button } from '../../widgets/controls';
import type { PracticeController } from './controller';
import { FumenDialog } from './FumenDialog';
import { Paint, Palette } from './Paint';
import type { Outlook } from './perfect-clear-watch';
import { QueueDialog } from './QueueDialog';
import { Tools } from './Tools';

function toolsOf(controller: PracticeController, gravity: boolean, attackEvery: number): Tool[] {
  const { practice } = t();
  return [
    { label: practice.gravity(gravity), run: () => controller.toggleGravity() },
    { label: practice.queue, run: () => controller.askForQueue() },
    { label: practice.clear, run: () => controller.clearWell() },
    { label: practice.addGarbage, run: () => controller.addGarbage() },
    { label: practice.attacks(attackEvery), run: () => controller.nextAttackInterval() },
    ...(controller.takesFumen
      ? [
          { label: practice.perfectClear, run: () => controller.perfectClear.toggle(controller.session) },
          { label: practice.pasteFumen, run: () => void controller.paste() },
        ]
      : []),
    { label: t().board.title, keys: ['KeyB'], run: () => void controller.toggleBoard() },
  ];
}

function PerfectClear({ outlook }: { outlook: Exclude<Outlook, { state: 'off' }> }): VNode {
  const { practice, clears } = t();
  return (
    <Box label={clears.perfect} name="outlook">
      <b class={outlook.state}>{practice.outlooks[outlook.state]}</b>
      {outlook.state === 'lost' && <small>{practice.withPieces(outlook.pieces)}</small>}
      {outlook.state !== 'on' && outlook.state !== 'lost' && outlook.lines > 0 && (
        <small>{practice.noneWithin(outlook.lines)}</small>
      )}
      {outlook.state === 'on' && (
        <>
          <Diagram rows={outlook.rows} cell={13} label={clears.perfect} />
          <p>{outlook.line.map(({ piece }) => piece.kind).join(' ')}</p>
          <small>{practice.hintFollows}</small>
          {!outlook.isInView && <small>{practice.beyondView}</small>}
        </>
      )}
    </Box>
  );
}

export function Practice({ controller }: { controller: PracticeController }): VNode {
  const { session, runner, adviser, brush } = controller;
  const [painted, setPainted] = useState<Board | null>(null);
  const gravity = useGameValue(session.feed, (game) => soloist(game).gravity);
  const tools = toolsOf(
    controller,
    gravity,
    useGameValue(session.feed, (game) => game.attackEvery ?? 0),
  );
  const outlook = controller.perfectClear.outlook.value;
  const dialog = controller.dialog.value;
  const [advice, keys] = [adviser.cells.value, adviser.keys.value];
  const board = controller.board.value;
  const views = board?.isShown.value ? controller.boardCode?.viewsOf(board) : undefined;
  const coaching = keys ? (
    <KeySteps label={t().actions.hint} steps={keys} />
  ) : outlook.state === 'off' ? (
    <ShorterKeys session={session} />
  ) : (
    <PerfectClear outlook={outlook} />
  );
  return (
    <GameScreen
      runner={runner}
      press={(pressed) => controller.press(pressed)}
      leave={controller.exit === 'home' ? undefined : () => controller.leave()}
      panel={views?.panel(coaching)}
      underQueue={views?.rivalry}
      overlay={{ outlines: advice ? [{ cells: advice, tone: 'good' }] : [], ...(painted && { board: painted }) }}
      inWell={
        <>
          {views?.outlines}
          <Paint
            session={session}
            brush={brush.value}
            onStroke={setPainted}
            onDone={(rows) => controller.edit({ board: rows })}
          />
        </>
      }
      coaching={coaching}
      side={
        <Tools perform={(action) => controller.useTool(action)} tools={tools}>
          <Palette
            brush={brush.value}
            onChoose={(cell) => {
              brush.value = cell;
            }}
          />
        </Tools>
      }
    >
      {dialog?.type === 'queue' && (
        <QueueDialog
          queue={controller.pattern ?? controller.layout.queue}
          onApply={(queue) => controller.setQueue(queue)}
          onCancel={() => controller.closeDialog()}
        />
      )}
      {dialog?.type === 'fumen' && <FumenDialog controller={controller} fumen={dialog.fumen} index={dialog.page} />}
      {views?.dialogs}
      {!dialog && !board?.hasDialog && session.state.value === 'paused' && (
        // The tools again, where the keyboard and the pad can reach them.
        <Pause controller={controller}>
          {views?.menu ?? (
            <div class="practice-menu">
              {tools.map(({ label, run }, index) => (
                <Button key={index} onClick={run}>
                  {label}
                </Button>
              ))}
            </div>
          )}
        </Pause>
      )}
    </GameScreen>
  );
}
