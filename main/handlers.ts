import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog } from 'electron';
import type { Startup } from '../shared/bridge';
import { withName } from '../shared/records/scores';
import { REPLAY_EXTENSION } from '../shared/replay/format';
import type { Handlers } from './ipc';
import type { Library } from './storage/library';
import { readReplayFile } from './storage/replay-file';
import { toggleFullScreen } from './window';

const filters = [{ name: 'Fangkuai', extensions: [REPLAY_EXTENSION] }];

export function createHandlers(window: BrowserWindow, library: Library, load: () => Promise<Startup>): Handlers {
  return {
    load,
    async saveSettings(settings) {
      await library.settings.save(settings);
    },
    async saveDrills(drills) {
      await library.drills.save(drills);
    },
    beginGame: (header) => library.journals.begin(header),
    saveProgress: ({ game, chunk }) => library.journals.append(game, chunk),
    fileGame: ({ replay, name, splits }) => library.fileGame(replay, name, splits),
    async nameScore({ game, name }) {
      await library.scores.save(withName(library.scores.value, game, name));
    },
    listReplays: async () => JSON.stringify(await library.listReplays()),
    readReplay: (file) => library.readReplay(file),
    async chooseReplay() {
      const [path] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths;
      return path ? readReplayFile(path) : null;
    },
    importReplay: (replay) => library.importReplay(replay),
    async exportReplay(file) {
      const defaultPath = join(app.getPath('documents'), file);
      const { filePath } = await dialog.showSaveDialog(window, {
        filters,
        defaultPath,
        properties: ['showOverwriteConfirmation'],
      });
      return filePath ? library.exportReplay(file, filePath) : false;
    },
    deleteReplay: (file) => library.deleteReplay(file),
    readClipboard: () => clipboard.readText(),
    writeClipboard: (text) => clipboard.writeText(text),
    toggleFullScreen: () => toggleFullScreen(window),
    quit: () => window.close(),
  };
}
