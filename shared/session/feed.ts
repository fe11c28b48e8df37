import type { Game, Listener } from '../modes/mode';
import type { Cancel } from './clock';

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

  onEvent(listen: Listener): Cancel {
    this.listeners.add(listen);
    return () => void this.listeners.delete(listen);
  }

  onChange(watch: () => void): Cancel {
    this.watchers.add(watch);
    return () => void this.watchers.delete(watch);
  }
}
