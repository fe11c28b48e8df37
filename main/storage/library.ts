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
import { listReplays } from './replay-index';

/** An abandoned game with fewer pieces is kept only if it ranks. */
const PIECES_WORTH_KEEPING = 10;

/** Everything stored for the player, in one folder. */
export class Library {
  readonly scores: RecordStore<Scores>;
  readonly settings: RecordStore<Settings>;
  readonly drills: RecordStore<Drills>;
  readonly journals: Journals;
  private readonly replayFolder: string;
  private readonly queue = new Queue();

  constructor(
    private readonly folder: string,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.scores = new RecordStore(join(folder, 'scores.json'), SCORES, notify);
    this.settings = new RecordStore(join(folder, 'settings.json'), SETTINGS, notify);
    this.drills = new RecordStore(join(folder, 'drills.json'), DRILLS, notify);
    this.journals = new Journals(join(folder, 'unfinished'), notify);
    this.replayFolder = join(folder, 'replays');
  }

  async load(): Promise<void> {
    await Promise.all([this.scores.load(), this.settings.load(), this.drills.load()]);
  }

  /** The journal goes last, and only if all else was stored: until then it can stand in for both. */
  fileGame(replay: Replay, name: string, splits: number[]): Promise<Scores> {
    const scores = withGame(this.scores.value, replay, name, splits);
    const scoreSaved =
      scores === this.scores.value && replay.setup.contest.mode !== 'versus' ? true : this.scores.save(scores);
    const { outcome, pieces } = replay.result;
    const worthKeeping = outcome !== 'abandoned' || pieces >= PIECES_WORTH_KEEPING || rankOf(scores, replay) !== null;
    return this.queue.run(async () => {
      const replaySaved =
        !worthKeeping || (await this.write(this.pathOf(replayFileName(replay.id)), formatReplay(replay)));
      if ((await scoreSaved) && replaySaved) await this.journals.remove(replay.id);
      return this.scores.value;
    });
  }

  listReplays(): Promise<ReplayList> {
    return this.queue.run(() => listReplays(this.replayFolder, join(this.folder, 'replay-index.json')));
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
      return true;
    } catch (error) {
      this.notify({ type: 'notDeleted', file, cause: causeOf(error) });
      return false;
    }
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
