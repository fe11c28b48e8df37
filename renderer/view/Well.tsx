import type { ComponentChildren, Ref, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { dropped } from '../../shared/engine/piece';
import { modeOf } from '../../shared/modes';
import { playerAt, type Seat } from '../../shared/modes/mode';
import type { Ruleset } from '../../shared/rules/ruleset';
import type { Feed } from '../../shared/session/feed';
import { useStores } from '../app/context';
import { t } from '../i18n';
import { Effects } from './effects';
import { useSurface } from './surface';
import { tiles } from './tiles';
import { type Picture, shownRows, WellPainter } from './well-painter';

interface FrameProps {
  rules: Ruleset;
  cell: number;
  label?: string;
  children?: ComponentChildren;
}

function Frame({ rules, cell, label, children, canvas }: FrameProps & { canvas: Ref<HTMLCanvasElement> }): VNode {
  const width = rules.width * cell;
  return (
    <div class="well" style={{ width: `${width}px`, height: `${rules.visibleRows * cell}px` }}>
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
function usePainter(rules: Ruleset, compose: () => Picture): { canvas: Ref<HTMLCanvasElement>; paint(): void } {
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

interface LiveProps extends Omit<FrameProps, 'rules'> {
  feed: Feed;
  seat: Seat;
  /** Drawn over, or instead of, what the game holds. */
  overlay?: Partial<Picture>;
}

/** Paints in the same task as the key that changed the game; frames are requested only while an effect fades. */
export function LiveWell({ feed, seat, overlay, ...frame }: LiveProps): VNode {
  const { rules } = playerAt(feed.game, seat).position;
  const { settings, reducedMotion } = useStores();
  const showGhost = modeOf(feed.game.setup.contest).drivers[seat] === 'person' && settings.value.ghost[rules.id];
  const effects = useMemo(() => new Effects(rules), [rules]);
  const request = useRef(0);

  const { canvas, paint } = usePainter(rules, (): Picture => {
    const { board, piece } = playerAt(feed.game, seat).position;
    const glow = effects.glowAt(performance.now());
    if (glow && !request.current) {
      request.current = requestAnimationFrame(() => {
        request.current = 0;
        paint();
      });
    }
    return { board, piece, ghost: showGhost && piece ? dropped(rules, board, piece) : null, glow, ...overlay };
  });

  useLayoutEffect(() => {
    const stopEvents = feed.onEvent((event, from) => {
      if (from === seat && !reducedMotion.value) effects.observe(event, performance.now());
    });
    const stopChanges = feed.onChange(paint);
    return () => {
      stopEvents();
      stopChanges();
      cancelAnimationFrame(request.current);
      request.current = 0;
    };
  }, [feed, seat, effects, paint, reducedMotion]);

  return <Frame {...frame} rules={rules} canvas={canvas} />;
}
