import { signal } from '@preact/signals';
import { namesToAsk, withAnswer } from '../../shared/import/identity';
import type { ImportFacts } from '../../shared/import/stored';
import type { Services } from './services';

/** "Which of these is you?", asked of the names in imported games. The answer is kept in the settings. */
export class IdentityQuestion {
  /** Null while nothing is being asked. */
  readonly names = signal<readonly string[] | null>(null);
  private games: readonly ImportFacts[] = [];

  constructor(
    private readonly services: Services,
    private readonly onClose?: (wasAnswered: boolean) => void,
  ) {}

  /** Asks only if the games have a name that has never been asked about. */
  askOnce(games: readonly ImportFacts[]): void {
    const names = namesToAsk(this.services.stores.settings.peek().identity, games);
    this.games = games;
    this.names.value = names.length > 0 ? names : null;
  }

  answer(name: string | null): void {
    const { stores } = this.services;
    const identity = withAnswer(stores.settings.peek().identity, this.names.peek() ?? [], name);
    stores.changeSettings({ identity });
    // Of many files, some may be from the other game.
    const { games } = this;
    const source = games.find(({ players }) =>
      players.some((player) => this.names.peek()?.includes(player.name)),
    )?.source;
    this.askOnce(games.filter((game) => game.source !== source));
    if (!this.names.peek()) this.games = games;
    this.onClose?.(true);
  }

  readonly dismiss = (): void => {
    this.names.value = null;
    this.onClose?.(false);
  };
}
