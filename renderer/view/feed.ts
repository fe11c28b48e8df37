import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Game, Listener } from '../../shared/modes/mode';

/** What the views watch: a live game or a replay. */
export class Feed {
  private readonly listeners = new Set<Listener>();
  private readonly watchers = new Set<() => void>();

  constructor(public game: Game) {}

  readonly emit: Listener = (event, seat, game) => {
    for (const listen of this.listeners) listen(event, seat, game);
  };

  /** Says that the game has come to rest in a new state. */
  changed(): void {
    for (const watch of this.watchers) watch();
  }

  onEvent(listen: Listener): () => void {
    this.listeners.add(listen);
    return () => void this.listeners.delete(listen);
  }

  onChange(watch: () => void): () => void {
    this.watchers.add(watch);
    return () => void this.watchers.delete(watch);
  }
}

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
