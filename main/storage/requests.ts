import type { Handlers } from '../../shared/bridge';
import type { Library } from './library';

type NeedsElectron =
  | 'load'
  | 'readScene'
  | `choose${string}`
  | 'readChosen'
  | 'exportReplay'
  | `${string}Clipboard`
  | 'toggleFullScreen'
  | 'openDataFolder'
  | 'keepAwake'
  | `quit${string}`
  | 'readyToClose';

/** The requests that the files alone can answer. */
export function storageHandlers(library: Library): Omit<Handlers, NeedsElectron> {
  return {
    async saveSettings(settings) {
      await library.settings.save(settings);
    },
    async saveDrills(drills) {
      await library.drills.add(drills);
    },
    async saveTraining(training) {
      await library.training.add(training);
    },
    beginGame: (header) => library.beginGame(header),
    saveProgress: ({ game, chunk }) => library.journals.append(game, chunk),
    noteProgress: ({ game, chunk }) => library.journals.noteTail(game, chunk),
    fileGame: ({ replay, name, splits }) => library.fileGame(replay, name, splits),
    nameScore: ({ game, name }) => library.nameScore(game, name),
    listReplays: async () => JSON.stringify(await library.listReplays()),
    readReplay: (file) => library.readReplay(file),
    importReplay: (replay) => library.importReplay(replay),
    storeImport: (game) => library.imports.store(game),
    saveStudy: ({ file, study }) => library.studies.save(file, study),
    extendStudy: ({ file, addition }) => library.studies.extend(file, addition),
    importStudy: (study) => library.studies.import(study),
    readReview: (name) => library.reviews.read(name),
    saveReview: ({ summary, text, ...name }) => library.reviews.save(name, summary, text),
    listReviews: () => library.reviews.summaries.list(),
    saveMatchFacts: ({ key, json }) => library.reviews.matches.save(key, json),
    listMatchFacts: () => library.reviews.matches.list(),
    restoreReplay: (file) => library.restoreReplay(file),
    deleteReplay: (file) => library.deleteReplay(file),
  };
}
