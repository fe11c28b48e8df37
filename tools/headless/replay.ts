import { readReplayFile } from '../../main/storage/replay-file';
import { resultOf } from '../../shared/replay/format';
import { ReplayError } from '../../shared/replay/problem';
import { Timeline } from '../../shared/replay/timeline';
import { print } from './lines';

export async function runReplay([path, ...rest]: string[]): Promise<void> {
  if (path === undefined || rest.length > 0) throw new Error('name one replay file');
  const file = await readReplayFile(path);
  if ('problem' in file) throw new ReplayError(file.problem);
  const timeline = Timeline.open(file.text);
  const { game } = timeline.seek(timeline.end);
  print({ mode: game.setup.contest.mode, ...resultOf(game), wins: game.match?.wins });
}
