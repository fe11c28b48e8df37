import type { VNode } from 'preact';
import { GameScreen } from '../../game/GameScreen';
import { ShorterKeys } from '../../game/KeySteps';
import { Pause } from '../../game/Pause';
import { lookOf } from '../../view/looks';
import type { PlayController } from './controller';
import { Results } from './Results';
import { Splits, StateBox } from './SideBoxes';

export function Play({ controller }: { controller: PlayController }): VNode {
  const { session, runner } = controller;
  const phase = controller.phase.value;
  const { side } = lookOf(session.game.setup.contest);
  const boxes = {
    state: <StateBox session={session} />,
    splits: <Splits session={session} best={controller.splitsToBeat} />,
  };
  return (
    <GameScreen runner={runner} side={side && boxes[side]} coaching={<ShorterKeys session={session} />}>
      {phase === 'paused' && <Pause controller={controller} />}
      {(phase === 'naming' || phase === 'results') && <Results controller={controller} />}
    </GameScreen>
  );
}
