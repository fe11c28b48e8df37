import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { IMPORTED_PREFIX, type Notice, type ReplayFile, type ReplayList } from '../../shared/bridge';
import { DRILLS, type Drills } from '../../shared/records/drills';
import { rankOf, SCORES, type Scores, withGame } from '../../shared/records/scores';
import { SETTINGS, type Settings } from '../../shared/records/settings';
import { formatReplay, type Replay, replayFileName } from '../../shared/replay/format';
import { causeOf, Queue, writeAtomically } from './files';
import { Journals } from './journals';
import { RecordStore } from './record-store';
import { readReplayFile } from './replay-file';
import { ReplayIndex } from './replay-index';

/** An abandoned game with fewer pieces is kept only if it ranks. */
const PIECES_WORTH_KEEPING = 10;

/** Everything stored for the player, in one folder. */
export class Library {
  readonly scores: RecordStore<Scores>;
  readonly settings: RecordStore<Settings>;
  readonly drills: RecordStore<Drills>;
  readonly journals: Journals;
  private readonly replayFolder: string;
  private readonly index: ReplayIndex;
  private readonly queue = new Queue();
  /** Games that were filed but are not wholly stored, by id. `replay` is null once there is none to write. */
  private readonly unsettled = new Map<string, { replay: Replay | null; counts: boolean }>();

  constructor(
    folder: string,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.scores = new RecordStore(join(folder, 'scores.json'), SCORES, notify);
    this.settings = new RecordStore(join(folder, 'settings.json'), SETTINGS, notify);
    this.drills = new RecordStore(join(folder, 'drills.json'), DRILLS, notify);
    this.journals = new Journals(join(folder, 'unfinished'), notify);
    this.replayFolder = join(folder, 'replays');
    this.index = new ReplayIndex(this.replayFolder, join(folder, 'replay-index.json'));
  }

  async load(): Promise<void> {
    await Promise.all([this.scores.load(), this.settings.load(), this.drills.load()]);
  }

  async fileGame(replay: Replay, name: string, splits: number[]): Promise<Scores> {
    const scores = withGame(this.scores.value, replay, name, splits);
    const { outcome, pieces } = replay.result;
    const ranks = rankOf(scores, replay) !== null;
    const isWorthKeeping = outcome !== 'abandoned' || pieces >= PIECES_WORTH_KEEPING || ranks;
    this.unsettled.set(replay.id, {
      replay: isWorthKeeping ? replay : null,
      counts: ranks || outcome === 'won' || outcome === 'lost',
    });
    this.scores.value = scores;
    await this.settle();
    return this.scores.value;
  }

  /** Stores all that the disk does not have yet, also what it refused earlier. */
  settle(): Promise<void> {
    return this.queue.run(async () => {
      const games = [...this.unsettled];
      const [scoresSaved] = await Promise.all([this.scores, this.settings, this.drills].map((store) => store.flush()));
      for (const [id, game] of games) {
        if (game.replay && (await this.write(this.pathOf(replayFileName(id)), formatReplay(game.replay))))
          game.replay = null;
        // The journal goes last: until all else is stored, it can stand in for both the score and the replay.
        if (!game.replay && (scoresSaved || !game.counts)) await this.forget(id);
      }
    });
  }

  listReplays(): Promise<ReplayList> {
    return this.queue.run(() => this.index.list());
  }

  readReplay(file: string): Promise<ReplayFile> {
    return this.queue.run(() => readReplayFile(this.pathOf(file)));
  }

  /** Never replaces a file, and never holds a game twice. */
  importReplay(replay: Replay): Promise<string | null> {
    return this.queue.run(async () => {
      const text = formatReplay(replay);
      const own = replayFileName(replay.id);
      const existing = await readReplayFile(this.pathOf(own));
      if ('text' in existing && existing.text === text) return own;
      // A high score whose replay was deleted gets its link back.
      const isMissedByScore =
        'problem' in existing && existing.problem === 'missing' && rankOf(this.scores.value, replay);
      const file = isMissedByScore ? own : replayFileName(`${IMPORTED_PREFIX}${replay.id}-${replay.check}`);
      return (await this.write(this.pathOf(file), text)) ? file : null;
    });
  }

  async exportReplay(file: string, target: string): Promise<boolean> {
    return this.write(target, readFile(this.pathOf(file)));
  }

  async deleteReplay(file: string): Promise<boolean> {
    try {
      await rm(this.pathOf(file), { force: true });
      for (const id of this.unsettled.keys()) if (replayFileName(id) === file) await this.forget(id);
      return true;
    } catch (error) {
      this.notify({ type: 'notDeleted', file, cause: causeOf(error) });
      return false;
    }
  }

  private forget(id: string): Promise<void> {
    this.unsettled.delete(id);
    return this.journals.remove(id);
  }

  private pathOf(file: string): string {
    return join(this.replayFolder, file);
  }

  private async write(path: string, content: string | Promise<Uint8Array>): Promise<boolean> {
    try {
      await writeAtomically(path, await content);
      return true;
    } catch (error) {
      this.notify({ type: 'notSaved', file: basename(path), cause: causeOf(error) });
      return false;
    }
  }
}
