import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { dropped } from '../../shared/engine/piece';
import { modeOf } from '../../shared/modes';
import { playerAt, type Seat } from '../../shared/modes/mode';
import type { Ruleset } from '../../shared/rules/ruleset';
import type { Feed } from '../../shared/session/feed';
import { t } from '../i18n';
import { useStores } from '../services/context';
import { Effects, type Frame as Moving } from './effects';
import { FEAT_COLOURS, type Feat, isInDanger } from './feats';
import { Moment } from './Moment';
import { useSurface } from './surface';
import { tiles } from './tiles';
import { useGameValue } from './use-game-value';
import { type Picture, shownRows, WellPainter } from './well-painter';

interface FrameProps {
  rules: Ruleset;
  cell: number;
  label?: string;
  children?: ComponentChildren;
}

type Canvas = RefObject<HTMLCanvasElement | null>;

function Frame({
  rules,
  cell,
  label,
  children,
  canvas,
  warns,
  anchorName,
}: FrameProps & { canvas: Canvas; warns?: boolean; anchorName?: string }): VNode {
  const width = rules.width * cell;
  return (
    <div
      class={warns ? 'well warns' : 'well'}
      style={{ width: `${width}px`, height: `${rules.visibleRows * cell}px`, anchorName }}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={label ?? t().hud.well}
        style={{ width: `${width}px`, height: `${shownRows(rules) * cell}px` }}
      />
      {children}
    </div>
  );
}

/** A canvas, and a function that brings it up to date with `compose`. It also repaints on every render. */
function usePainter(rules: Ruleset, compose: () => Picture): { canvas: Canvas; paint(): void } {
  const painter = useRef<WellPainter | null>(null);
  const latest = useRef({ compose, tiles: tiles.value });
  latest.current = { compose, tiles: tiles.value };
  const paint = useMemo(() => (): void => painter.current?.paint(latest.current.compose(), latest.current.tiles), []);
  const canvas = useSurface(() => {
    painter.current = new WellPainter(canvas.current as HTMLCanvasElement, rules);
    paint();
  });
  useLayoutEffect(paint);
  return { canvas, paint };
}

export function StillWell({ picture, ...frame }: FrameProps & { picture: Picture }): VNode {
  return <Frame {...frame} canvas={usePainter(frame.rules, () => picture).canvas} />;
}

const RECOIL_MS = 120;
const FLASH_MS = 500;

/** Without a GPU each change redraws the whole well, and a fraction of a pixel resamples it. So both go in a few steps. */
function moving(element: () => Element | null | undefined, onFeat: (feat: Feat) => void): Moving {
  return {
    recoil(pixels): void {
      const well = element();
      const scale = devicePixelRatio * (well?.currentCSSZoom ?? 1);
      const translate = [1, 0.5, 0].map((share) => `0 ${Math.round(share * pixels * scale) / scale}px`);
      well?.animate({ translate, easing: 'step-end' }, RECOIL_MS);
    },
    celebrate(feat): void {
      onFeat(feat);
      const halo = element()?.querySelector<HTMLElement>('.halo');
      halo?.style.setProperty('color', FEAT_COLOURS[feat]);
      halo?.animate({ opacity: [1, 0] }, { duration: FLASH_MS, easing: 'steps(4)' });
    },
  };
}

interface LiveProps extends Omit<FrameProps, 'rules'> {
  feed: Feed;
  seat: Seat;
  /** Drawn over, or instead of, what the game holds. */
  overlay?: Partial<Picture>;
  /** A feat that the game's own events do not tell of. It is celebrated when it is first given. */
  cheer?: Feat;
  /** Whether its feats also get the room around it. */
  hasMoments?: boolean;
}

/** Paints in the same task as the key that changed the game; frames are requested only while an effect fades. */
export function LiveWell({ feed, seat, overlay, cheer, hasMoments, children, ...frame }: LiveProps): VNode {
  const { rules } = playerAt(feed.game, seat).position;
  const { settings, reducedMotion } = useStores();
  const showGhost =
    modeOf(feed.game.setup.contest).drivers[seat] === 'person' &&
    settings.value.ghost[rules.id === 'classic' ? 'classic' : 'modern'];
  const warns = useGameValue(feed, (game) => isInDanger(game, seat));
  const hasWon = useGameValue(feed, ({ match, outcome }) => {
    const isDecided = match && (match.interval || outcome);
    return isDecided ? match.rounds.at(-1)?.winner === seat : outcome === 'finished';
  });
  const request = useRef(0);
  const anchor = `--well-${useId()}`;
  const [moment, setMoment] = useState<{ feat: Feat; key: number } | null>(null);

  const { canvas, paint } = usePainter(rules, (): Picture => {
    const { board, piece } = playerAt(feed.game, seat).position;
    const passing = effects.pictureAt(performance.now());
    if (passing && !request.current) {
      request.current = requestAnimationFrame(() => {
        request.current = 0;
        paint();
      });
    }
    const ghost = showGhost && piece ? dropped(rules, board, piece) : null;
    return { board, piece, ghost, warns, ...passing, ...overlay };
  });
  const effects: Effects = useMemo(
    () =>
      new Effects(
        rules,
        moving(
          () => canvas.current?.parentElement,
          (feat) => setMoment({ feat, key: performance.now() }),
        ),
      ),
    [rules, canvas],
  );

  useLayoutEffect(() => {
    const stopEvents = feed.onEvent((event, from, game) => {
      if (from === seat && !reducedMotion.value)
        effects.observe(event, playerAt(game, seat).position, performance.now());
    });
    const stopChanges = feed.onChange(paint);
    return () => {
      stopEvents();
      stopChanges();
      cancelAnimationFrame(request.current);
      request.current = 0;
    };
  }, [feed, seat, effects, paint, reducedMotion]);

  const feat = hasWon ? 'win' : cheer;
  const celebrated = useRef(feat);
  useLayoutEffect(() => {
    if (feat && feat !== celebrated.current && !reducedMotion.peek()) effects.celebrate(feat, performance.now());
    celebrated.current = feat;
    paint();
  }, [feat, effects, paint, reducedMotion]);

  return (
    <>
      <Frame {...frame} rules={rules} canvas={canvas} warns={warns} anchorName={anchor}>
        <i class="halo" />
        {children}
      </Frame>
      {hasMoments && moment && (
        <Moment key={moment.key} feat={moment.feat} anchor={anchor} onEnd={() => setMoment(null)} />
      )}
    </>
  );
}
