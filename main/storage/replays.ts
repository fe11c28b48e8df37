import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { IMPORTED_PREFIX, type Notice, type ReplayFile, type ReplaySummary } from '../../shared/bridge';
import { isDuel } from '../../shared/modes';
import { OUTCOMES } from '../../shared/modes/mode';
import { ContestSchema } from '../../shared/modes/setup';
import { unpackInputs } from '../../shared/replay/entries';
import {
  DateSchema,
  formatReplay,
  parseReplay,
  REPLAY_EXTENSION,
  type Replay,
  replayFileName,
} from '../../shared/replay/format';
import { Playback } from '../../shared/replay/playback';
import { MAX_REPLAY_BYTES, type ReplayProblem } from '../../shared/replay/problem';
import { asBranch, supersedes } from '../../shared/replay/progress';
import { asidePath, writeAtomically } from './files';
import { Folder } from './folder';
import { renamePatiently } from './rename';
import { readParsed, readReplayFile, reportingFailure } from './replay-file';
import type { Indexed } from './replay-index';

/** A replay's result is the left seat's alone, so the score has to be played for. */
function winsIn({ setup, inputs, rulesVersion, result }: Replay): number[] {
  const playback = Playback.fromStart(setup, unpackInputs(setup, inputs), rulesVersion);
  playback.playTo(result.timeMs);
  return [...(playback.game.match?.wins ?? [])];
}

const LISTED: Indexed<ReplaySummary> = {
  extension: REPLAY_EXTENSION,
  limit: MAX_REPLAY_BYTES,
  schema: v.pipe(
    v.object({
      file: v.string(),
      id: v.string(),
      check: v.string(),
      date: DateSchema,
      contest: ContestSchema,
      outcome: v.picklist(OUTCOMES),
      score: v.number(),
      lines: v.number(),
      pieces: v.number(),
      timeMs: v.number(),
      wins: v.optional(v.array(v.number())),
    }),
    // Earlier releases listed a duel without its score.
    v.check(({ contest, wins }) => !isDuel(contest) || wins !== undefined),
  ),
  summarise(file, text) {
    const replay = parseReplay(text);
    const { id, check, date, setup, result } = replay;
    const { outcome, score, lines, pieces, timeMs } = result;
    const contest = setup.contest.mode === 'practice' ? { ...setup.contest, layout: undefined } : setup.contest;
    return {
      file,
      id,
      check,
      date,
      contest,
      outcome,
      score,
      lines,
      pieces,
      timeMs,
      ...(isDuel(contest) && { wins: winsIn(replay) }),
    };
  },
};

/** The folder of replays. A file in it is only ever replaced by the same game, played further. */
export class Replays extends Folder<ReplaySummary> {
  constructor(folder: string, indexPath: string, notify: (notice: Notice) => void) {
    super(folder, indexPath, LISTED, notify);
  }

  /** A score names its replay by id, so a file that was renamed is looked for. */
  override async read(file: string): Promise<ReplayFile> {
    const content = await super.read(file);
    if (!('problem' in content) || content.problem !== 'missing') return content;
    const renamed = await this.find(({ id }) => replayFileName(id) === file);
    return renamed ? readReplayFile(this.pathOf(renamed)) : content;
  }

  /** What is stored under a game's own name. */
  stored(id: string): Promise<Replay | ReplayProblem> {
    return readParsed(this.pathOf(replayFileName(id)), parseReplay);
  }

  /**
   * The form in which a game is to be kept: as it is; as the stored one, if that is the same game played further;
   * or under a new id, if its name holds something that must not be replaced.
   */
  async reconcile(replay: Replay): Promise<{ replay: Replay; isStored: boolean }> {
    const stored = await this.stored(replay.id);
    if (typeof stored === 'string') {
      const mayHoldAGame = stored === 'unreadable' || stored === 'newer';
      return { replay: mayHoldAGame ? asBranch(replay) : replay, isStored: false };
    }
    if (supersedes(stored, replay)) return { replay: stored, isStored: true };
    return { replay: supersedes(replay, stored) ? replay : asBranch(replay), isStored: false };
  }

  /** For a replay that `reconcile` gave. Resolves to the cause of a failure, or null. */
  store(replay: Replay): Promise<string | null> {
    const path = this.pathOf(replayFileName(replay.id));
    const write = async (): Promise<void> => {
      const stored = await this.stored(replay.id);
      if (typeof stored === 'string' && stored !== 'missing') await renamePatiently(path, asidePath(path, 'txt'));
      await this.write(basename(path), formatReplay(replay));
    };
    return reportingFailure(this.queue.run(write), path, 'notSaved', this.notify);
  }

  /** Never replaces a file, and never holds a game twice. A game that `hasScore` gets its link back. */
  async import(replay: Replay, hasScore: boolean): Promise<string | null> {
    const known = await this.find(({ id, check }) => id === replay.id && check === replay.check);
    if (known) return known;
    const isMissed = hasScore && (await this.stored(replay.id)) === 'missing';
    const file = replayFileName(isMissed ? replay.id : `${IMPORTED_PREFIX}${replay.id}-${replay.check}`);
    const path = this.pathOf(file);
    return (await this.attempt(path, 'notCopied', () => this.write(file, formatReplay(replay)))) ? file : null;
  }

  export(file: string, target: string): Promise<boolean> {
    const copy = async (): Promise<void> => writeAtomically(target, await readFile(this.pathOf(file)));
    return this.attempt(target, 'notCopied', copy);
  }

  private pathOf(file: string): string {
    return join(this.folder, file);
  }

  private async find(matches: (summary: ReplaySummary) => boolean): Promise<string | undefined> {
    return (await this.all()).find(matches)?.file;
  }
}
