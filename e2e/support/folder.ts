import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatReplay, replayFileName } from '../../shared/replay/format';
import { journalLine, parseJournal } from '../../shared/replay/journal';
import { Recorder } from '../../shared/replay/recorder';
import { sampleGame } from '../../tools/sample-games';

/** A player's data folder, seen from outside the game. */
export class Folder {
  constructor(readonly path) {}

  write(file, content) {
    const path = join(this.path, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
    return path;
  }

  text(file) {
    return readFileSync(join(this.path, file), 'utf8');
  }

  json(file) {
    return existsSync(join(this.path, file)) ? JSON.parse(this.text(file)) : undefined;
  }

  list(folder = '.') {
    const path = join(this.path, folder);
    return existsSync(path)
      ? readdirSync(path)
          .filter((file) => !file.endsWith('.tmp'))
          .sort()
      : [];
  }

  replays() {
    return this.list('replays').map((file) => this.json(`replays/${file}`));
  }

  /** The game in progress, played again from its journal. */
  savedGame() {
    const file = this.list('unfinished').at(-1);
    return file && Recorder.resume(parseJournal(this.text(`unfinished/${file}`)).game).game;
  }

  addReplay(recorder) {
    return this.write(`replays/${replayFileName(recorder.header.id)}`, formatReplay(recorder.toReplay()));
  }

  addUnfinished(recorder, chunk = recorder.takeChunk()) {
    this.write(`unfinished/${recorder.header.id}.jsonl`, journalLine(recorder.header) + journalLine(chunk));
  }

  /** Saves a Marathon that is one hard drop from the sea, and returns the result that it will have. */
  addLastMomentOfRiver() {
    const whole = sampleGame({ mode: 'marathon', endless: false, level: 1 }, { msPerPiece: 1 });
    const { inputs, result } = whole.toReplay();
    this.addUnfinished(whole, { time: result.timeMs, inputs: inputs.slice(0, -2) });
    return result;
  }
}
