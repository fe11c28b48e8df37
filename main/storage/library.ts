import { join } from 'node:path';
import type { Messages } from '../../shared/bridge';
import { factsKeyOf, type Loss, type Notice, type ReplayFile, type ReplayList, reviewKeyOf } from '../../shared/bridge';
import { importKeyOf, isImportFile } from '../../shared/import/stored';
import { DRILLS, type Drills } from '../../shared/records/drills';
import { entryOf, rankOf, SCORES, type Scores, withGame, withName } from '../../shared/records/scores';
import { SETTINGS, type Settings } from '../../shared/records/settings';
import { isStudyFile } from '../../shared/records/study';
import { TRAINING, type Training } from '../../shared/records/training';
import {
  type Header,
  isPainted,
  PIECES_WORTH_KEEPING,
  piecesPlayedIn,
  type Replay,
  replayFileName,
} from '../../shared/replay/format';
import type { Unfinished } from '../../shared/replay/journal';
import { continues, progressOf } from '../../shared/replay/progress';
import { Queue, removeStrays } from './files';
import { Imports } from './imports';
import { Journals } from './journals';
import { RecordStore } from './record-store';
import { Replays } from './replays';
import { Reviews } from './reviews';
import { Studies } from './studies';

/** A game that has ended, but is not wholly on disk. */
interface Unsettled {
  readonly replay: Replay;
  readonly name: string;
  readonly splits: number[];
  /** Why the disk refused its replay or its score, if it did. */
  failure: string | null;
}

/** Everything stored for the player, in one folder. What is stored never gets worse. */
export class Library {
  readonly scores: RecordStore<Scores>;
  readonly settings: RecordStore<Settings>;
  readonly drills: RecordStore<Drills>;
  readonly training: RecordStore<Training>;
  readonly journals: Journals;
  readonly reviews: Reviews;
  readonly imports: Imports;
  readonly studies: Studies;
  private readonly replays: Replays;
  private readonly queue = new Queue();
  private readonly unsettled = new Map<string, Unsettled>();
  /** No journal stands in for a name, as it does for a score. */
  private hasUnsavedName = false;

  constructor(
    private readonly folder: string,
    notify: (notice: Notice) => void,
    onChanged?: (records: Messages['changed']) => void,
  ) {
    this.scores = new RecordStore(join(folder, 'scores.json'), SCORES, notify, (scores) => onChanged?.({ scores }));
    this.settings = new RecordStore(join(folder, 'settings.json'), SETTINGS, notify, (settings) =>
      onChanged?.({ settings }),
    );
    this.drills = new RecordStore(join(folder, 'drills.json'), DRILLS, notify, (drills) => onChanged?.({ drills }));
    this.training = new RecordStore(join(folder, 'training.json'), TRAINING, notify, (training) =>
      onChanged?.({ training }),
    );
    this.journals = new Journals(join(folder, 'unfinished'), notify);
    this.reviews = new Reviews(join(folder, 'reviews'));
    this.imports = new Imports(join(folder, 'imports'), join(folder, 'import-index.json'), notify);
    this.studies = new Studies(join(folder, 'studies'), join(folder, 'study-index.json'), notify);
    this.replays = new Replays(join(folder, 'replays'), join(folder, 'replay-index.json'), notify);
  }

  /** The scores first. */
  private get records(): Pick<RecordStore<Scores>, 'load' | 'refresh' | 'flush' | 'saveAtOnce' | 'failure'>[] {
    return [this.scores, this.settings, this.drills, this.training];
  }

  async load(): Promise<void> {
    await Promise.all(this.records.map((store) => store.load()));
  }

  /** Takes in what other programs have written. */
  async refresh(): Promise<void> {
    await Promise.all(this.records.map((store) => store.refresh()));
  }

  /** Writes, without waiting, all that is in memory alone. A game that has ended is in its journal. */
  saveAtOnce(): void {
    for (const store of [...this.journals.all, ...this.records, this.studies]) store.saveAtOnce();
  }

  async removeStrays(): Promise<void> {
    await removeStrays(this.folder, /^(probe-\d+|[\w.-]+\.json(\.bak|\.last)?)\.tmp$/);
    // A sync program's own temporary files are hidden ones.
    for (const folder of ['replays', 'imports', 'studies', 'unfinished', 'reviews'])
      await removeStrays(join(this.folder, folder), /^[^.~]/);
  }

  /** The games that have journals, in the order in which they were played. */
  async unfinished(): Promise<Unfinished[]> {
    return Promise.all((await this.journals.load()).map((game) => this.withEnding(game)));
  }

  /** Also a game that was abandoned, and is taken up again. */
  beginGame(header: Header): Promise<void> {
    this.unsettled.delete(header.id);
    return this.journals.begin(header);
  }

  async fileGame(replay: Replay, name: string, splits: number[]): Promise<Scores> {
    this.unsettled.set(replay.id, { replay, name, splits, failure: null });
    await this.settle();
    return this.scores.value;
  }

  async nameScore(game: string, name: string): Promise<void> {
    this.hasUnsavedName = true;
    if (await this.scores.save(withName(this.scores.value, game, name))) this.hasUnsavedName = false;
  }

  /** Stores all that the disk does not have: what it refused earlier, and what was taken from it since. */
  settle(): Promise<void> {
    return this.queue.run(async () => {
      await this.scores.refresh();
      for (const [id, game] of [...this.unsettled]) {
        const isStored = await this.store(game);
        // It may have been taken up again meanwhile.
        if (isStored && this.unsettled.get(id) === game) await this.forget(id);
      }
      const [scoresSaved] = await Promise.all(this.records.map((store) => store.flush()));
      if (scoresSaved) this.hasUnsavedName = false;
      await this.journals.writeAll();
      await this.studies.flush();
    });
  }

  /** Whether a write has failed that is worth trying again. */
  get isBehind(): boolean {
    const { records, studies, journals, unsettled } = this;
    return [...records, studies, ...journals.all, ...unsettled.values()].some(({ failure }) => failure !== null);
  }

  /** What is in memory alone, as the last `settle` left it. A game whose journal is whole is stored at the next start. */
  losses(): Loss[] {
    const losses: Loss[] = [];
    const journals = new Map(this.journals.all.map((journal) => [journal.game.header.id, journal]));
    for (const [id, { replay, failure }] of this.unsettled) {
      const journal = journals.get(id);
      journals.delete(id);
      const cause = journal ? journal.failure : failure;
      if (cause) losses.push({ what: 'endedGame', contest: replay.setup.contest, cause });
    }
    for (const { game, failure, isBegun } of journals.values())
      if (failure && isBegun) losses.push({ what: 'game', contest: game.header.setup.contest, cause: failure });
    const stores = {
      scores: this.hasUnsavedName ? this.scores : null,
      settings: this.settings,
      studies: this.studies,
      drills: this.drills.failure ? this.drills : this.training,
    };
    for (const [what, store] of Object.entries(stores))
      if (store?.failure) losses.push({ what: what as keyof typeof stores, cause: store.failure });
    return losses;
  }

  listReplays(): Promise<ReplayList> {
    return this.queue.run(async () => {
      const [own, other, studies] = await Promise.all([this.replays.list(), this.imports.list(), this.studies.list()]);
      return {
        replays: own.games,
        imports: other.games,
        studies: studies.games,
        bad: [...own.bad, ...other.bad, ...studies.bad],
        unread: own.unread + other.unread + studies.unread,
      };
    });
  }

  readReplay(file: string): Promise<ReplayFile> {
    return this.queue.run(() => this.folderOf(file).read(file));
  }

  importReplay(replay: Replay): Promise<string | null> {
    return this.queue.run(() => this.replays.import(replay, rankOf(this.scores.value, replay) !== null));
  }

  async exportName(file: string): Promise<string> {
    const folder = this.folderOf(file);
    return 'exportName' in folder ? folder.exportName(file) : file;
  }

  exportReplay(file: string, target: string): Promise<boolean> {
    return this.folderOf(file).export(file, target);
  }

  deleteReplay(file: string): Promise<boolean> {
    return this.queue.run(async () => {
      const folder = this.folderOf(file);
      const game = (await folder.list()).games.find((summary) => summary.file === file);
      if (!(await folder.delete(file))) return false;
      for (const seat of [0, 1] as const) {
        if (!game || 'moves' in game) break;
        const key = 'check' in game ? reviewKeyOf(game, seat) : importKeyOf(game, seat);
        await Promise.all([key, factsKeyOf(key)].map((each) => this.reviews.remove(each)));
      }
      for (const id of this.unsettled.keys()) if (replayFileName(id) === file) await this.forget(id);
      return true;
    });
  }

  restoreReplay(file: string): Promise<boolean> {
    return this.queue.run(() => this.folderOf(file).restore(file));
  }

  /** For when no deletion can be taken back any more. */
  async removeDeleted(): Promise<void> {
    await Promise.all([this.replays, this.imports, this.studies].map((folder) => folder.removeDeleted()));
  }

  private folderOf(file: string): Replays | Imports | Studies {
    if (isStudyFile(file)) return this.studies;
    return isImportFile(file) ? this.imports : this.replays;
  }

  /** A journal may outlive its game's end: after a kill, in a read-only folder, or put back from a backup. */
  private async withEnding(game: Unfinished): Promise<Unfinished> {
    const { header } = game;
    const stored = await this.replays.stored(header.id);
    if (typeof stored !== 'string' && continues(progressOf(stored), game))
      return { header, ...progressOf(stored), hasEnded: true };
    const isCounted = stored === 'missing' && (entryOf(this.scores.value, header)?.timeMs ?? -Infinity) >= game.time;
    return isCounted || this.unsettled.has(header.id) ? { ...game, hasEnded: true } : game;
  }

  /** The replay goes first, then the score. True once the journal, which can stand in for both, is no longer needed. */
  private async store(game: Unsettled): Promise<boolean> {
    const { replay, isStored } = await this.replays.reconcile(game.replay);
    const { outcome, timeMs } = replay.result;
    const entry = entryOf(this.scores.value, replay);
    // The table knows of a later state than this journal did, so this replay would not be the score's.
    if (!isStored && outcome === 'abandoned' && entry && entry.timeMs > timeMs) return true;

    const counted = withGame(this.scores.value, replay, game.name, game.splits);
    const counts = rankOf(counted, replay) !== null || outcome === 'won' || outcome === 'lost';
    const isWorthKeeping =
      outcome !== 'abandoned' || counts || piecesPlayedIn(replay) >= PIECES_WORTH_KEEPING || isPainted(replay);
    game.failure = isWorthKeeping && !isStored ? await this.replays.store(replay) : null;
    const isScoreSaved =
      !counts || (await this.scores.save(withGame(this.scores.value, replay, game.name, game.splits)));
    game.failure ??= isScoreSaved ? null : this.scores.failure;
    return isScoreSaved && game.failure === null;
  }

  private forget(id: string): Promise<void> {
    this.unsettled.delete(id);
    return this.journals.remove(id);
  }
}
