import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BUTTONS } from '../../../shared/engine/handling';
import { rulesOf } from '../../../shared/modes';
import { positionAt } from '../../../shared/modes/mode';
import { SIDES } from '../../../shared/records/settings';
import { CopyDialog, copyHints } from '../../game/CopyDialog';
import { SPEEDS } from '../../game/projector';
import { t } from '../../i18n';
import { formatTime } from '../../i18n/format';
import { contestName, importedModeName } from '../../i18n/names';
import type { Press } from '../../input/press';
import { useStores } from '../../services/context';
import { Box } from '../../view/hud';
import type { Billing } from '../../view/Playfield';
import { Playfield } from '../../view/Playfield';
import { useGameValue } from '../../view/use-game-value';
import { Button, Choice } from '../../widgets/controls';
import { FASTER_KEYS, Key, type KeyHint, MENU_KEYS, REMATCH_KEYS, REVIEW_KEYS, SLOWER_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Page } from '../../widgets/Menu';
import type { ReplayController } from './controller';
import { TimelineBar } from './TimelineBar';
import { SEAT_KEYS, SeatSwitch, Whose } from './Whose';

const TAKE_OVER_KEYS = ['KeyB', 'Pad2'];
const SPEED_NAMES: Record<number, string> = { 0.25: '¼', 0.5: '½' };

function KeyLights({ controller: { projector, seat, switchSeat } }: { controller: ReplayController }): VNode {
  const keys = useStores().shownKeys.value[switchSeat ? SIDES[seat.value] : 'play'];
  const lit = useGameValue(projector.feed, () => BUTTONS.filter((button) => projector.isLit(button)).join());
  const { hold } = rulesOf(projector.feed.game.setup.contest);
  return (
    <div class="key-lights">
      {BUTTONS.filter((button) => hold || (button !== 'hold' && button !== 'flip')).map((button) => (
        <span key={button} data-button={button} class={lit.split(',').includes(button) ? 'lit' : undefined}>
          <Key controls={keys[button]} />
          {t().viewer.lights[button]}
        </span>
      ))}
    </div>
  );
}

function Progress({ controller: { chart, projector, faults } }: { controller: ReplayController }): VNode {
  const time = useGameValue(projector.feed, (game) => game.time);
  const text = `${formatTime(time, 1)} / ${formatTime(chart.value.end, 1)}`;
  return (
    <div class="progress">
      <TimelineBar
        first
        chart={chart.value}
        rules={positionAt(projector.feed.game, 0).rules}
        time={time}
        text={text}
        verdicts={faults.value}
        onSeek={(to) => projector.seek(to)}
        onStep={(by) => projector.step(by)}
        onAccept={projector.toggle}
      />
      <span>{text}</span>
    </div>
  );
}

function billingOf({ recording: { imported, people }, reel }: ReplayController): Billing | undefined {
  if (!imported) return undefined;
  const { players, source, mode } = imported.facts;
  const { sources, notReproduced, perfectClears } = t().imports;
  const isForScore = mode === 'blitz' || mode === 'ultra' || mode === 'custom';
  const clears = players[0]?.perfectClears;
  const details = [sources[source], ...people(), ...(clears === undefined ? [] : [perfectClears(clears)])];
  return {
    heading: { name: importedModeName(imported.facts), detail: [...new Set(details)].join(' · ') },
    names: people(),
    winsNeeded: Math.max(...players.map(({ wins }) => wins)),
    figures:
      players.length > 1 ? ['rounds', 'time'] : [...(isForScore ? ['score' as const] : []), 'time', 'lines', 'pieces'],
    notes: imported.rounds[reel.value]?.turns.map((turns) => (turns ? '' : notReproduced)) ?? [],
  };
}

export function Viewer({ controller }: { controller: ReplayController }): VNode {
  const { viewer, common } = t();
  const { recording, projector, leave: back } = controller;
  const { contest } = projector.feed.game.setup;
  const { playing, speed, toggle } = projector;
  const [isOnTimeline, setOnTimeline] = useState(true);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const timeline = (): HTMLElement | null => document.querySelector('.viewer .timeline');
    addEventListener('focusin', ({ target }) => setOnTimeline(target === timeline()), { signal: listening.signal });
    // The mouse leaves the arrows to the timeline.
    addEventListener(
      'click',
      ({ detail }) => detail > 0 && !document.querySelector('.backdrop') && timeline()?.focus(),
      { signal: listening.signal },
    );
    return () => listening.abort();
  }, []);
  const takeOver = (): void => void controller.playFromHere();
  const review = (): void => void controller.openReview();
  const rematch = (): void => void controller.rematch();
  // In our own matches the round changes with the time.
  useGameValue(projector.feed, () => controller.isLost);
  const hints: KeyHint[] = [
    { keys: [['Space', 'Pad9']], label: playing.value ? viewer.pause : viewer.play, action: toggle },
    { keys: MENU_KEYS.horizontal, label: isOnTimeline ? viewer.step : common.select },
    { keys: [SLOWER_KEYS, FASTER_KEYS], label: viewer.speed },
    { keys: [TAKE_OVER_KEYS], label: viewer.takeOver, action: takeOver, isOnButton: true },
    { keys: [REVIEW_KEYS], label: common.review, action: review, isOnButton: true },
    ...(controller.isLost ? [{ keys: [REMATCH_KEYS], label: t().rematch.open, action: rematch }] : []),
    ...copyHints(controller.copier),
    { keys: MENU_KEYS.back, label: common.back, action: back },
  ];
  const press = ({ control, repeat }: Press): boolean => {
    const shortcut = [
      { keys: SEAT_KEYS, run: controller.switchSeat },
      { keys: SLOWER_KEYS, run: () => projector.shiftSpeed(-1) },
      { keys: FASTER_KEYS, run: () => projector.shiftSpeed(1) },
    ].find(({ keys }) => keys.includes(control));
    if (!repeat) shortcut?.run?.();
    return shortcut !== undefined;
  };
  const caption = rulesOf(contest).id === 'classic' && (
    <Box label={viewer.title} name="caption">
      <b>{contestName(contest)}</b>
    </Box>
  );

  return (
    <Page
      title={viewer.title}
      heading={<h1 class="unseen">{viewer.title}</h1>}
      class={`viewer seat-${controller.seat.value}`}
      back={back}
      press={press}
      hints={hints}
    >
      <div class="screen">
        <Playfield feed={projector.feed} side={caption} billing={billingOf(controller)} />
      </div>
      {recording.imported ? (
        <Whose
          seating={controller}
          round={controller.reel.value}
          rounds={recording.reels.length}
          onRound={(round) => controller.showReel(round)}
        >
          <Button onClick={() => controller.askWhoIsYou()}>{t().imports.askAgain}</Button>
        </Whose>
      ) : (
        <KeyLights controller={controller} />
      )}
      <Progress controller={controller} />
      <div class="row transport">
        <Button label={viewer.previous} onClick={() => projector.step(-1)}>
          <Icon name="first" />
        </Button>
        <Button label={playing.value ? viewer.pause : viewer.play} onClick={toggle}>
          <Icon name={playing.value ? 'pause' : 'play'} />
        </Button>
        <Button label={viewer.next} onClick={() => projector.step(1)}>
          <Icon name="last" />
        </Button>
        <Button primary keys={TAKE_OVER_KEYS} onClick={takeOver}>
          {viewer.takeOver}
        </Button>
        <Button keys={REVIEW_KEYS} onClick={review}>
          {common.review}
        </Button>
        {!recording.imported && <SeatSwitch seating={controller} />}
        <Choice
          label={viewer.speed}
          value={speed.value}
          options={SPEEDS}
          show={(value) => `${SPEED_NAMES[value] ?? value}×`}
          onChange={(value) => projector.setSpeed(value)}
        />
      </div>
      <CopyDialog copier={controller.copier} />
    </Page>
  );
}
