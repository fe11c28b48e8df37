import type { VNode } from 'preact';
import { GameScreen } from '../../game/GameScreen';
import { ShorterKeys } from '../../game/KeySteps';
import { Pause } from '../../game/Pause';
import { lookOf } from '../../view/looks';
import type { PlayController } from './controller';
import { Ending } from './Ending';
import { Results } from './Results';
import { Splits, StateBox } from './SideBoxes';

export function Play({ controller }: { controller: PlayController }): VNode {
  const { session, runner } = controller;
  const phase = controller.phase.value;
  const { side } = lookOf(session.game.setup.contest);
  const boxes = {
    state: <div class="state-room" />,
    splits: <Splits session={session} best={controller.toBeat?.splits} />,
  };
  return (
    <GameScreen
      runner={runner}
      cheer={controller.hasPassedBest.value ? 'record' : undefined}
      side={side && boxes[side]}
      coaching={<ShorterKeys session={session} />}
    >
      {side === 'state' && <StateBox controller={controller} />}
      {phase === 'paused' && <Pause controller={controller} />}
      {phase === 'arrived' && <Ending onDone={controller.leaveTheSea} />}
      {(phase === 'naming' || phase === 'results') && <Results controller={controller} />}
    </GameScreen>
  );
}
