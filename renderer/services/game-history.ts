import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Bridge, ImportSummary, ReplayList, ReplaySummary } from '../../shared/bridge';
import { IMPORTED_PREFIX, reviewKeyOf } from '../../shared/bridge';
import type { Uses } from '../../shared/coach/skills';
import { ownPlayer } from '../../shared/import/identity';
import { importKeyOf } from '../../shared/import/stored';
import { isDuel } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import type { Settings } from '../../shared/records/settings';
import { BEGINNER } from '../../shared/train/placing';

/** One of the player's own games, here or elsewhere. */
export interface OwnGame extends Pick<ReplaySummary, 'file' | 'date' | 'pieces' | 'lines' | 'timeMs'> {
  readonly listed: ReplaySummary | ImportSummary;
  /** Names it in its drills. */
  readonly id: string;
  /** Names its review. */
  readonly key: string;
  readonly seat: Seat;
}

/** What one of them shows without being graded. */
export interface PlayFacts {
  readonly uses: Uses;
  /** How many finesse faults there were with each placement, by `fingeringOf`. */
  readonly misfingered: Readonly<Record<string, number>>;
}

/** Main gives an import its own name only if the player's history or scores already know the game. */
export const isOwnFile = (stored: string | null): boolean => stored !== null && !stored.startsWith(IMPORTED_PREFIX);

function ownGamesIn({ replays, imports }: ReplayList, identity: Settings['identity']): OwnGame[] {
  // Nothing says which seat of a duel was the player's.
  const here = replays
    .filter(({ file, contest }) => isOwnFile(file) && !isDuel(contest))
    .map((listed): OwnGame => ({ ...listed, listed, key: reviewKeyOf(listed), seat: 0 }));
  const elsewhere = imports.flatMap((listed): OwnGame[] => {
    const seat = ownPlayer(identity, listed) as Seat;
    const [own, key] = [listed.players[seat], importKeyOf(listed, seat)];
    return own ? [{ ...listed, pieces: own.pieces, lines: own.lines, listed, id: key, key, seat }] : [];
  });
  return [...here, ...elsewhere].sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date));
}

/** The games that exist, and which of them are the player's own now. All advice and training is worked out from these. */
export class GameHistory {
  /** As far as main has read it. Null until it has been asked for. */
  readonly list = signal<ReplayList | null>(null);
  readonly wholeList = signal<ReplayList | null>(null);
  /** Newest first. Null until the list is whole. */
  readonly own: ReadonlySignal<readonly OwnGame[] | null>;
  /** By a game's `key`, as far as they have been asked for. */
  readonly facts = new Map<string, Promise<PlayFacts | undefined>>();
  /** By the player's latest imported matches, once that has been asked for. */
  readonly importedRating = signal<number | undefined>(undefined);
  /** Where those games put the player in training. */
  readonly standing = signal(BEGINNER);
  private readonly ownIds = computed(() => this.own.value && new Set(this.own.value.map(({ id }) => id)));
  private reading?: Promise<void>;

  constructor(
    private readonly bridge: Bridge,
    identity: ReadonlySignal<Settings['identity']>,
  ) {
    this.own = computed(() => this.wholeList.value && ownGamesIn(this.wholeList.value, identity.value));
  }

  readonly isOwn = (id: string): boolean => this.ownIds.value?.has(id) ?? false;

  /** The list is read again when it is next needed. */
  markChanged(): void {
    this.reading = undefined;
  }

  /** Also finds what other programs have done to the folders. */
  reload(): Promise<readonly OwnGame[]> {
    this.markChanged();
    return this.ownGames();
  }

  async ownGames(): Promise<readonly OwnGame[]> {
    this.reading ??= this.read();
    await this.reading;
    return this.own.peek() ?? [];
  }

  /** Main reads many new files over several calls. */
  private async read(): Promise<void> {
    for (;;) {
      const list = JSON.parse(await this.bridge.listReplays()) as ReplayList;
      this.list.value = list;
      if (list.unread > 0) continue;
      this.wholeList.value = list;
      return;
    }
  }
}
