import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BUTTONS } from '../../../shared/engine/handling';
import { rulesOf } from '../../../shared/modes';
import { sceneOf } from '../../../shared/replay/moments';
import type { Timeline } from '../../../shared/replay/timeline';
import { back, push } from '../../app/navigation';
import { settings } from '../../app/state';
import { t } from '../../i18n';
import { contestName, formatTime } from '../../i18n/format';
import { useGameValue } from '../../view/feed';
import { Button, Choice } from '../../widgets/controls';
import { type Hint, Key, MENU_KEYS, REVIEW_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Page } from '../../widgets/Menu';
import { Box } from '../play/hud';
import { Playfield } from '../play/Playfield';
import { practise } from '../play/start';
import { verdictsSoFar } from './analysis';
import { Projector, SPEEDS } from './projector';
import { Review } from './Review';
import { TimelineBar } from './TimelineBar';

const TAKE_OVER_KEYS = ['KeyT', 'Pad2'];
const SPEED_NAMES: Record<number, string> = { 0.25: '¼', 0.5: '½' };

// Kept with the timeline, so that the viewer is where it was on return from Practice.
const projectors = new WeakMap<Timeline, Projector>();

function KeyLights({ projector }: { projector: Projector }): VNode {
  const lit = useGameValue(projector.feed, () => BUTTONS.filter((button) => projector.isLit(button)).join());
  const { hold } = rulesOf(projector.feed.game.setup.contest);
  return (
    <div class="key-lights">
      {BUTTONS.filter((button) => hold || (button !== 'hold' && button !== 'flip')).map((button) => (
        <span key={button} data-button={button} class={lit.split(',').includes(button) ? 'lit' : undefined}>
          <Key controls={settings.value.bindings.play[button]} />
          {t().viewer.lights[button]}
        </span>
      ))}
    </div>
  );
}

function Progress({
  timeline,
  projector,
  toggle,
}: {
  timeline: Timeline;
  projector: Projector;
  toggle(): void;
}): VNode {
  const time = useGameValue(projector.feed, (game) => game.time);
  const text = `${formatTime(time, 1)} / ${formatTime(timeline.end, 1)}`;
  return (
    <div class="progress">
      <TimelineBar
        first
        timeline={timeline}
        time={time}
        text={text}
        verdicts={verdictsSoFar(timeline)}
        onSeek={(to) => projector.seek(to)}
        onStep={(by) => projector.step(by)}
        onAccept={toggle}
      />
      <span>{text}</span>
    </div>
  );
}

export function Viewer({ timeline, file, at }: { timeline: Timeline; file: string; at?: number }): VNode {
  const { viewer, common } = t();
  const { contest } = timeline.replay.setup;
  const projector = useMemo(() => projectors.get(timeline) ?? new Projector(timeline), [timeline]);
  useLayoutEffect(() => {
    if (at !== undefined) projector.seek(at);
    else if (!projectors.has(timeline)) projector.play();
    projectors.set(timeline, projector);
    return () => projector.pause();
  }, [timeline, projector, at]);

  const { playing, speed } = projector;
  const toggle = (): void => (playing.value ? projector.pause() : projector.play());
  const setSpeed = (value: number): void => {
    speed.value = value;
  };
  const shiftSpeed = (by: number) => (): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value);
  const takeOver = (): void => {
    // Where the game is lost there is nothing to play, so the piece before stands in.
    while (projector.feed.game.players[0].position.over && projector.feed.game.time > 0) projector.step(-1);
    practise(sceneOf(projector.feed.game));
  };
  const review = (): void => push(<Review timeline={timeline} file={file} />);
  const hints: Hint[] = [
    { keys: [['Space', 'Pad9']], label: playing.value ? viewer.pause : viewer.play, action: toggle },
    { keys: MENU_KEYS.horizontal, label: viewer.step },
    { keys: [['Minus', 'Pad4']], label: viewer.slower, action: shiftSpeed(-1) },
    { keys: [['Equal', 'Pad5']], label: viewer.faster, action: shiftSpeed(1) },
    { keys: [TAKE_OVER_KEYS], label: viewer.takeOver, action: takeOver },
    { keys: [REVIEW_KEYS], label: common.review, action: review },
    { keys: MENU_KEYS.back, label: common.back, action: back },
  ];
  const caption = rulesOf(contest).id === 'classic' && (
    <Box label={viewer.title} name="caption">
      <b>{contestName(contest)}</b>
    </Box>
  );

  return (
    <Page
      title={viewer.title}
      heading={<h1 class="unseen">{viewer.title}</h1>}
      class="viewer"
      back={back}
      hints={hints}
    >
      <div class="screen">
        <Playfield feed={projector.feed} side={caption} />
      </div>
      <KeyLights projector={projector} />
      <Progress timeline={timeline} projector={projector} toggle={toggle} />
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
        <Button primary onClick={takeOver}>
          {viewer.takeOver}
        </Button>
        <Button onClick={review}>{common.review}</Button>
        <Choice
          label={viewer.speed}
          value={speed.value}
          options={SPEEDS}
          show={(value) => `${SPEED_NAMES[value] ?? value}×`}
          onChange={setSpeed}
        />
      </div>
    </Page>
  );
}
