import { type ReadonlySignal, signal } from '@preact/signals';
import { MAX_SEED } from '../../shared/engine/random';
import type { Contest } from '../../shared/modes/setup';
import { MAX_NAME_LENGTH } from '../../shared/records/scores';
import { createHeader, type Replay } from '../../shared/replay/format';
import type { Unfinished } from '../../shared/replay/journal';
import { Recorder } from '../../shared/replay/recorder';
import { bridge, launchOptions, scores, settings } from '../app/state';
import { t } from '../i18n';
import { Session } from './session';

export interface Filed {
  readonly replay: Replay;
  /** True once the score and the replay are on disk, or were refused by it. */
  readonly isStored: ReadonlySignal<boolean>;
}

/** The one game that can be continued. */
export const unfinished = signal<Session | null>(null);
const filed = new WeakMap<Recorder, Filed>();

export function playerName(): string {
  return scores.value.lastName?.slice(0, MAX_NAME_LENGTH) || t().results.defaultName;
}

/** Counts a game, ended or abandoned, and stores its replay. Asking again gives the same answer. */
export function file(recorder: Recorder): Filed {
  const known = filed.get(recorder);
  if (known) return known;
  if (unfinished.peek()?.recorder === recorder) unfinished.value = null;
  const replay = recorder.toReplay();
  const isStored = signal(false);
  void bridge
    .fileGame({ replay, name: playerName(), splits: recorder.stats.splits })
    .then((latest) => {
      scores.value = latest;
    })
    .finally(() => {
      isStored.value = true;
    });
  filed.set(recorder, { replay, isStored });
  return { replay, isStored };
}

export function isFiled(recorder: Recorder): boolean {
  return filed.has(recorder);
}

function saveProgress({ recorder }: Session): void {
  if (!filed.has(recorder)) void bridge.saveProgress({ game: recorder.header.id, chunk: recorder.takeChunk() });
}

/** Saves after each lock and edit, at a pause and at the end. */
function keepSaved(session: Session): Session {
  let isStale = false;
  session.feed.onEvent(({ type }) => {
    isStale ||= type === 'locked' || type === 'replaced';
  });
  session.feed.onChange(() => {
    if (isStale || session.game.outcome || session.state.peek() === 'paused') saveProgress(session);
    isStale = false;
    if (session.game.outcome) file(session.recorder);
  });
  unfinished.value = session;
  return session;
}

function seat(session: Session): Session {
  const { contest } = session.game.setup;
  if (contest.mode === 'versus')
    void import('../coach/opponent').then(({ seatBot }) => seatBot(session, contest.level));
  return session;
}

export function abandon(): void {
  const session = unfinished.peek();
  session?.pause();
  if (session) file(session.recorder);
}

/** Starts a game, paused, in place of the unfinished one. Without a seed it takes the --seed flag, or chance. */
export function createSession(contest: Contest, chosenSeed = launchOptions.value.seed): Session {
  abandon();
  const [chance = 0, tag = 0] = crypto.getRandomValues(new Uint32Array(2));
  const date = new Date().toISOString();
  const id = `${date.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${contest.mode}-${tag.toString(36)}`;
  const setup = {
    contest,
    seed: chosenSeed ?? chance % MAX_SEED,
    seedChosen: chosenSeed !== undefined,
    handling: settings.value.handling,
  };
  const header = createHeader(id, date, setup);
  void bridge.beginGame(header);
  return seat(keepSaved(new Session(new Recorder(header))));
}

/** The newest game that is still running can be continued. Any other was being filed when the program stopped. */
export function adoptUnfinished(games: readonly Unfinished[]): void {
  for (const game of games) {
    const recorder = Recorder.resume(game);
    if (recorder.game.outcome || game !== games.at(-1)) file(recorder);
    else seat(keepSaved(new Session(recorder)));
  }
  // Pausing saves, so even the falling piece survives a closed window.
  addEventListener('beforeunload', () => unfinished.peek()?.pause());
}
