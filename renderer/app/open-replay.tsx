import type { ReplayFile } from '../../shared/bridge';
import { decodeText } from '../../shared/records/text';
import { MAX_REPLAY_BYTES, problemOf } from '../../shared/replay/problem';
import type { Timeline } from '../../shared/replay/timeline';
import { t } from '../i18n';
import { push, screens } from './navigation';
import { report, tell } from './notices';
import { bridge } from './state';

// The viewer, the review and the history load only when they are wanted.
const replayScreens = (): Promise<typeof import('../screens/replays')> => import('../screens/replays');

export type Purpose = 'watch' | 'review';

async function verify(file: ReplayFile): Promise<Timeline | null> {
  if ('problem' in file) {
    report({ type: 'badReplay', file: file.name, problem: file.problem });
    return null;
  }
  const { Timeline } = await replayScreens();
  try {
    return Timeline.open(file.text);
  } catch (error) {
    return verify({ name: file.name, problem: problemOf(error) });
  }
}

/** Runs slow work and shows its screen, unless the player has gone elsewhere meanwhile. */
async function show(purpose: Purpose, file: ReplayFile | Promise<ReplayFile>): Promise<void> {
  const from = screens.value;
  const content = await file;
  const timeline = await verify(content);
  const { ReplayScreen } = await replayScreens();
  if (timeline && screens.value === from)
    push(<ReplayScreen purpose={purpose} timeline={timeline} file={content.name} />);
}

export function openStored(purpose: Purpose, file: string): void {
  void show(purpose, bridge.readReplay(file));
}

/** For the game just played, which can be watched even if the disk refused it. */
export function openText(purpose: Purpose, name: string, text: string): void {
  void show(purpose, { name, text });
}

export async function openHistory(): Promise<void> {
  const from = screens.value;
  const { History } = await replayScreens();
  if (screens.value === from) push(<History />);
}

/** Adds the files that are true replays to the history, and shows the last. */
export async function importReplays(files: readonly ReplayFile[]): Promise<void> {
  const { ReplayScreen } = await replayScreens();
  let last: { timeline: Timeline; file: string } | undefined;
  for (const file of files) {
    const timeline = await verify(file);
    if (!timeline) continue;
    const stored = await bridge.importReplay(timeline.replay);
    if (stored) tell(t().history.imported(file.name));
    last = { timeline, file: stored ?? file.name };
  }
  if (last) push(<ReplayScreen purpose="watch" {...last} />);
}

async function readDropped(file: File): Promise<ReplayFile> {
  const { name } = file;
  if (file.size > MAX_REPLAY_BYTES) return { name, problem: 'tooLarge' };
  return file.arrayBuffer().then(
    (bytes): ReplayFile => ({ name, text: decodeText(new Uint8Array(bytes)) }),
    (): ReplayFile => ({ name, problem: 'unreadable' }),
  );
}

export function acceptDroppedReplays(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void Promise.all([...(event.dataTransfer?.files ?? [])].map(readDropped)).then(importReplays);
  });
}
