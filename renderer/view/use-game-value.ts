import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Game } from '../../shared/modes/mode';
import type { Feed } from '../../shared/session/feed';

/** A value of the game. The component renders again only when that value changes. */
export function useGameValue<T>(feed: Feed, select: (game: Game) => T): T {
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  const value = select(feed.game);
  const latest = useRef({ select, value });
  latest.current = { select, value };
  useLayoutEffect(
    () =>
      feed.onChange(() => {
        if (latest.current.select(feed.game) !== latest.current.value) rerender();
      }),
    [feed],
  );
  return value;
}
