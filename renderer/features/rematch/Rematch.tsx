import type { VNode } from 'preact';
import { GameScreen } from '../../game/GameScreen';
import { Pause } from '../../game/Pause';
import type { Projector } from '../../game/projector';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { type Extras, Playfield } from '../../view/Playfield';
import { useGameValue } from '../../view/use-game-value';
import { Button } from '../../widgets/controls';
import { FASTER_KEYS, type KeyHint, MENU_KEYS, SLOWER_KEYS } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import type { RematchController } from './controller';
import { Aids, aidHints, Outcome } from './Outcome';
import { Track } from './Track';

interface Props {
  controller: RematchController;
}

function rivalOf({ lost: { subject, rival }, rivalFeed }: RematchController): Extras['rival'] {
  return { feed: rivalFeed.value, seat: rival?.seat ?? 1, name: subject.match?.names()[1] ?? '' };
}

function titleOf({ lost, from }: RematchController, speed: number): string {
  const { rematch, viewer } = t();
  const slowed = speed === 1 ? [] : [speed === 0.5 ? rematch.halfSpeed : `${speed}×`];
  return [viewer.round(lost.round + 1), rematch.from(from.value + 1), ...slowed].join(' · ');
}

function CoachPlays({ controller, projector }: Props & { projector: Projector }): VNode {
  const { rematch, viewer, common } = t();
  const { restart } = useStores().shownKeys.value.paused;
  const { feed, playing, speed } = projector;
  const outcome = useGameValue(feed, (game) => game.outcome);
  const hints: KeyHint[] = [
    { keys: [['Space', 'Pad9']], label: playing.value ? viewer.pause : viewer.play, action: projector.toggle },
    { keys: [['Comma', 'Pad14']], label: viewer.previous, action: () => projector.step(-1) },
    { keys: [['Period', 'Pad15']], label: viewer.next, action: () => projector.step(1) },
    { keys: [SLOWER_KEYS], label: viewer.slower, action: () => projector.shiftSpeed(-1) },
    { keys: [FASTER_KEYS], label: viewer.faster, action: () => projector.shiftSpeed(1) },
    { keys: [restart], label: rematch.yourTurn, action: controller.again, isOnButton: true },
    { keys: MENU_KEYS.back, label: common.back, action: controller.stopWatching },
  ];
  const verdict = outcome && (
    <div class={outcome === 'finished' ? 'banner won' : 'banner'}>
      {outcome === 'finished' ? rematch.survived : rematch.toppedOut}
    </div>
  );
  return (
    <Page
      title={rematch.watch}
      heading={<h1 class="unseen">{rematch.watch}</h1>}
      class="coach-plays"
      back={controller.stopWatching}
      hints={hints}
    >
      <Playfield feed={feed} rival={rivalOf(controller)} inWell={verdict} />
      <Track feed={feed} title={`${rematch.coach} · ${titleOf(controller, speed.value)}`} />
      <Button primary first keys={restart} onClick={controller.again}>
        {rematch.yourTurn}
      </Button>
    </Page>
  );
}

export function Rematch({ controller }: Props): VNode {
  const { runner, session } = controller;
  const [phase, projector] = [controller.phase.value, controller.projector.value];
  if (projector) return <CoachPlays controller={controller} projector={projector} />;
  return (
    <GameScreen
      runner={runner}
      rival={rivalOf(controller)}
      below={<Track feed={session.feed} title={titleOf(controller, controller.speed.value)} />}
    >
      {phase === 'paused' && (
        <Pause controller={controller} moreHints={aidHints(controller)} aids={<Aids controller={controller} />} />
      )}
      {phase === 'results' && <Outcome controller={controller} />}
    </GameScreen>
  );
}
