// Any game that can be watched or reviewed, whichever game it was played in.
import { type ReplayFile, reviewKeyOf } from '../../shared/bridge';
import { recordOf } from '../../shared/coach/game-record';
import type { Situation } from '../../shared/engine/situation';
import { barrageOf, type Rounds, type Turn } from '../../shared/engine/turn';
import { readFumen } from '../../shared/fumen';
import { gameOf } from '../../shared/fumen/game';
import { orFumenProblem } from '../../shared/fumen/problem';
import { factsOfStored, readMatch } from '../../shared/import';
import { factsOfFumen, factsOfMatch } from '../../shared/import/facts';
import { ownPlayer } from '../../shared/import/identity';
import type { ImportedMatch, Reading } from '../../shared/import/match';
import { ImportError } from '../../shared/import/problem';
import { type ImportedRound, playRounds } from '../../shared/import/round';
import type { ImportFacts, StoredImport } from '../../shared/import/stored';
import { importFileName, importKeyOf, isStoredImport, parseImport } from '../../shared/import/stored';
import { isDuel, seatsOf, viewAt } from '../../shared/modes';
import type { Game, Seat } from '../../shared/modes/mode';
import { MODE_IDS } from '../../shared/modes/setup';
import { MAX_TREE_MOVES, type StoredTree, storedTree } from '../../shared/modes/stored-tree';
import { heldBy, type Tree } from '../../shared/modes/tree';
import { scoreboardOf } from '../../shared/modes/versus';
import { isReplayText, replayFileName } from '../../shared/replay/format';
import { ReplayError } from '../../shared/replay/problem';
import type { Reel } from '../../shared/replay/reel';
import { Timeline } from '../../shared/replay/timeline';
import { roundsIn } from '../../shared/replay/turns';
import type { Work } from '../../shared/work';
import { t } from '../i18n';
import { contestName, importName, seatName } from '../i18n/names';
import type { Services } from './services';
import { inSlices } from './slices';
import type { RivalReel, Subject, SubjectMatch } from './subject';

export interface Recording {
  title(): string;
  /** What the viewer plays: one of our replays whole, an import round by round, and nothing of a fumen. */
  readonly reels: readonly Reel[];
  /** The names of the people who can be followed, by seat. */
  people(): readonly string[];
  readonly imported?: { readonly facts: ImportFacts; readonly rounds: readonly ImportedRound[] };
  winnerOf(round: number): Seat | undefined;
  situationIn(game: Game, seat: Seat, reel: number): Situation;
  /** Of a game of Practice: all its variations, opened at that moment. */
  treeAt?(time: number): StoredTree | undefined;
  subjectOf(seat: Seat): Work<Subject>;
}

/** A file that has been read, and may yet have to be played through. */
export type Parsed =
  | { readonly timeline: Timeline }
  | { readonly stored: StoredImport; readonly match: ImportedMatch }
  | { readonly stored: StoredImport; readonly turns: readonly Turn[] };

/** Why a text is no game, in the player's words. */
export class Unreadable extends Error {}

function fumenTurns(text: string): Turn[] {
  const turns = orFumenProblem(() => gameOf(readFumen(text)));
  if (Array.isArray(turns)) return turns;
  const { fumenProblems, review } = t();
  if (turns === 'notFumen' || turns === 'tooLarge') throw new ImportError('unknown');
  throw new Unreadable(
    typeof turns === 'string' ? fumenProblems[turns] : review.notAGame(turns.page, review.pageProblems[turns.problem]),
  );
}

function parseForeign(text: string, now: Date, reading?: Reading): Parsed {
  try {
    const match = readMatch(text, reading);
    return { match, stored: { ...factsOfMatch(match, now), text } };
  } catch (error) {
    if (!(error instanceof ImportError) || error.problem !== 'unknown') throw error;
    const turns = fumenTurns(text);
    return { turns, stored: { ...factsOfFumen(turns, now), text } };
  }
}

/** Goes by the content, never by the name. Throws an `Unreadable`. */
export function* parsing(file: ReplayFile, now: Date): Work<Parsed> {
  try {
    if ('problem' in file) throw new ReplayError(file.problem);
    const { text } = file;
    if (isReplayText(text)) return { timeline: yield* Timeline.reading(text) };
    if (!isStoredImport(text)) return parseForeign(text, now);
    const stored = parseImport(text);
    const parsed = parseForeign(stored.text, now, { isStored: true });
    return { ...parsed, stored: { ...stored, ...factsOfStored(stored, 'match' in parsed ? parsed.match : undefined) } };
  } catch (error) {
    if (error instanceof ReplayError) throw new Unreadable(t().replayProblems[error.problem]);
    if (error instanceof ImportError)
      throw new Unreadable(t().imports.problem(t().imports.problems[error.problem], error.option));
    throw error;
  }
}

function treeIn(timeline: Timeline, time: number): StoredTree | undefined {
  const playback = timeline.seek(time);
  const then = playback.game.tree;
  if (!then) return undefined;
  playback.playTo(timeline.end);
  const tree = storedTree(heldBy(playback.game.tree as Tree, then.node) ?? then);
  return tree.moves.length > 1 + MAX_TREE_MOVES ? undefined : tree;
}

function* matchIn(timeline: Timeline, seat: Seat, own: Rounds): Work<SubjectMatch | undefined> {
  const { game } = timeline.seek(timeline.end);
  const { match, setup, time, startsAt } = game;
  if (!match) return undefined;
  const other = seat === 0 ? 1 : 0;
  // A match that was abandoned has a round in play.
  const rounds = [...match.rounds, { received: match.received, ms: Math.max(0, time - startsAt) }];
  return {
    rival: yield* recordOf(yield* roundsIn(timeline, other)),
    names: () => [seatName(setup.contest, seat), seatName(setup.contest, other)],
    hasWon: match.rounds.map(({ winner }) => winner === seat),
    seat,
    scoreboard: scoreboardOf(game),
    barrages: rounds.map(({ received, ms }, round) => barrageOf(own[round] ?? [], received[seat], ms)),
    rivalReel: (round) => ({ reel: timeline, seat: other, startsAt: own[round]?.[0]?.time?.beganAt ?? 0 }),
  };
}

function ownRecording(timeline: Timeline, isOwn: boolean): Recording {
  const { replay } = timeline;
  const { contest } = replay.setup;
  const { match } = timeline.seek(timeline.end).game;
  const title = (): string => contestName(contest);
  return {
    title,
    reels: [timeline],
    people: () => seatsOf(contest, 'person').map((seat) => seatName(contest, seat)),
    winnerOf: (round) => match?.rounds[round]?.winner,
    situationIn: viewAt,
    treeAt: (time) => treeIn(timeline, time),
    *subjectOf(seat): Work<Subject> {
      const record = yield* recordOf(yield* roundsIn(timeline, seat));
      return {
        title,
        record,
        key: reviewKeyOf(replay, seat),
        match: yield* matchIn(timeline, seat, record.rounds),
        origin: {
          id: seat === 1 ? `${replay.id}-right` : replay.id,
          mode: MODE_IDS.find((mode) => mode === contest.mode),
        },
        // Nothing says which seat of a duel was the player's.
        isOwn: () => isOwn && !isDuel(contest),
      };
    },
  };
}

export function recordingOfLine(turns: readonly Turn[], name: string): Recording {
  const title = (): string => name;
  return {
    title,
    reels: [],
    people: () => [],
    winnerOf: () => undefined,
    situationIn: viewAt,
    *subjectOf(): Work<Subject> {
      return { title, record: yield* recordOf([turns]), origin: { id: 'line' }, isOwn: () => false };
    },
  };
}

/** `isOwn` says whether one of our replays was played at this machine. */
export function* recordingOf({ stores }: Services, parsed: Parsed, isOwn: boolean): Work<Recording> {
  if ('timeline' in parsed) return ownRecording(parsed.timeline, isOwn);
  const { text: _, ...facts } = parsed.stored;
  const rounds = 'match' in parsed ? yield* playRounds(parsed.match) : [];
  const fumen = 'turns' in parsed ? [parsed.turns] : undefined;
  const title = (): string => importName(facts);
  return {
    title,
    reels: rounds,
    people: () => facts.players.map(({ name }) => name),
    imported: { facts, rounds },
    winnerOf: (round) => rounds[round]?.winner,
    situationIn: (game, seat, reel) => (rounds[reel] as ImportedRound).situationIn(game, seat),
    *subjectOf(seat): Work<Subject> {
      const key = importKeyOf(facts, seat);
      const turnsAt = (at: number): Rounds => rounds.map(({ turns }) => turns[at] ?? []);
      const [own, rival] = [facts.players[seat], facts.players[1 - seat]];
      return {
        title,
        key,
        origin: { id: key },
        record: yield* recordOf(fumen ?? turnsAt(seat)),
        match: own &&
          rival && {
            rival: yield* recordOf(turnsAt(1 - seat)),
            names: () => [own.name, rival.name],
            hasWon: rounds.map(({ winner }) => (winner === undefined ? undefined : winner === seat)),
            seat,
            scoreboard: rounds.map(({ scoreline }) => scoreline),
            barrages: rounds.map(({ barrages }) => barrages[seat]),
            rivalReel(round): RivalReel | undefined {
              const reel = rounds[round];
              return reel?.turns[1 - seat] ? { reel, seat: seat === 0 ? 1 : 0, startsAt: 0 } : undefined;
            },
          },
        isOwn: () => ownPlayer(stores.settings.peek().identity, facts) === seat,
        isReproduced: (round) => rounds[round]?.turns[seat] !== null,
      };
    },
  };
}

/** One seat's side of a game that is stored as the player's own. */
export function* subjectIn(services: Services, file: ReplayFile, seat: Seat): Work<Subject> {
  const recording = yield* recordingOf(services, yield* parsing(file, services.clock.date()), true);
  return yield* recording.subjectOf(seat);
}

/** By the game's part of a drill's id. Undefined if its file is gone or cannot be played. */
export async function subjectNamed(services: Services, game: string): Promise<Subject | undefined> {
  const [, imported, seat] = /^import-(\w+)-([01])$/.exec(game) ?? [];
  try {
    const file = await services.bridge.readReplay(imported ? importFileName(imported) : replayFileName(game));
    return await inSlices(services.clock, subjectIn(services, file, seat === '1' ? 1 : 0));
  } catch {
    return undefined;
  }
}
