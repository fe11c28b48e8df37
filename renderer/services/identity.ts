import { signal } from '@preact/signals';
import type { Handling } from '../../shared/engine/handling';
import { namesToAsk, ownPlayer, withAnswer } from '../../shared/import/identity';
import type { Source } from '../../shared/import/match';
import type { ImportFacts } from '../../shared/import/stored';
import type { Services } from './services';

/** "Which of these is you?", asked of the names in imported games. The answer is kept in the settings. */
export class IdentityQuestion {
  /** Null while nothing is being asked. */
  readonly names = signal<readonly string[] | null>(null);
  /** Asked next, and only once ever: whether to take over the handling that the player has in those games. */
  readonly handling = signal<{ source: Source; handling: Handling } | null>(null);
  /** Those that were last asked about. */
  games: readonly ImportFacts[] = [];
  private unasked: readonly ImportFacts[] = [];

  constructor(
    private readonly services: Services,
    private readonly onClose?: (wasAnswered: boolean) => void,
  ) {}

  get isAsking(): boolean {
    return this.names.peek() !== null || this.handling.peek() !== null;
  }

  /** Those of `games` that have this player. */
  gamesOf(name: string): ImportFacts[] {
    return this.games.filter(({ players }) => players.some((player) => player.name === name));
  }

  /** Asks only if the games have a name that has never been asked about. */
  askOnce(games: readonly ImportFacts[]): void {
    this.games = games;
    this.ask(games);
  }

  answer(name: string | null): void {
    const { stores } = this.services;
    const asked = this.names.peek() ?? [];
    stores.changeSettings({ identity: withAnswer(stores.settings.peek().identity, asked, name) });
    // Of many files, some may be from the other game.
    const source = this.games.find(({ players }) => players.some((player) => asked.includes(player.name)))?.source;
    this.ask(this.unasked.filter((game) => game.source !== source));
    this.onClose?.(true);
  }

  takeHandling(isWanted: boolean): void {
    const { stores } = this.services;
    const handling = (isWanted && this.handling.peek()?.handling) || stores.settings.peek().handling;
    stores.changeSettings({ handling, wasHandlingOffered: true });
    this.handling.value = null;
    this.onClose?.(false);
  }

  readonly dismiss = (): void => {
    this.names.value = null;
    this.onClose?.(false);
  };

  private ask(about: readonly ImportFacts[]): void {
    this.unasked = about;
    const names = namesToAsk(this.services.stores.settings.peek().identity, about);
    this.names.value = names.length > 0 ? names : null;
    if (names.length === 0) this.offerHandling();
  }

  private offerHandling(): void {
    const { identity, handling: own, wasHandlingOffered } = this.services.stores.settings.peek();
    const latest = this.games
      .toSorted((a, b) => b.date.localeCompare(a.date))
      .map((game) => ({ source: game.source, found: game.players[ownPlayer(identity, game)]?.handling }))
      .find(({ found }) => found);
    const handling = { ...own, ...latest?.found };
    const differs = JSON.stringify(handling) !== JSON.stringify(own);
    this.handling.value = latest && differs && !wasHandlingOffered ? { source: latest.source, handling } : null;
  }
}
