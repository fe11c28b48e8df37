import { type BrowserWindow, ipcMain } from 'electron';
import * as v from 'valibot';
import { type ArgumentOf, type Handlers, REQUEST_NAMES, type Requests } from '../shared/bridge';
import { ReviewSummarySchema } from '../shared/coach/report/summary-format';
import { StoredImportSchema } from '../shared/import/stored';
import { NameSchema, wholeNumber } from '../shared/modes/setup';
import { DrillsSchema } from '../shared/records/drills';
import { SettingsSchema } from '../shared/records/settings';
import { AdditionSchema, isStudyFile, StudySchema } from '../shared/records/study';
import { TrainingSchema } from '../shared/records/training';
import { GameIdSchema, HeaderSchema, isIntact, ReplaySchema } from '../shared/replay/format';
import { ChunkSchema } from '../shared/replay/journal';
import { SCENES } from '../shared/scenes';
import { PAGE_URL } from './page';

const Nothing = v.undefined();
const PlayerName = v.pipe(NameSchema, v.minLength(1));
const ReplayFileName = v.pipe(v.string(), v.regex(/^[^/\\\0]{1,246}\.(fangkuai|json|study)$/i));
const StudyFileName = v.pipe(ReplayFileName, v.check(isStudyFile));
const Progress = v.object({ game: GameIdSchema, chunk: ChunkSchema });
const CheckedReplay = v.pipe(ReplaySchema, v.check(isIntact));
const ReviewName = { key: v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/)), coach: v.pipe(v.string(), v.maxLength(64)) };

const SCHEMAS: { [Name in keyof Requests]: v.GenericSchema<unknown, ArgumentOf<Name>> } = {
  load: Nothing,
  readScene: v.picklist(SCENES),
  saveSettings: SettingsSchema,
  saveDrills: DrillsSchema,
  saveTraining: TrainingSchema,
  beginGame: HeaderSchema,
  saveProgress: Progress,
  noteProgress: Progress,
  fileGame: v.object({ replay: CheckedReplay, name: PlayerName, splits: v.array(wholeNumber()) }),
  nameScore: v.object({ game: GameIdSchema, name: PlayerName }),
  listReplays: Nothing,
  readReplay: ReplayFileName,
  chooseFiles: Nothing,
  readChosen: wholeNumber(),
  storeImport: StoredImportSchema,
  saveStudy: v.object({ file: StudyFileName, study: StudySchema }),
  extendStudy: v.object({ file: StudyFileName, addition: AdditionSchema }),
  importStudy: StudySchema,
  importReplay: CheckedReplay,
  exportReplay: ReplayFileName,
  deleteReplay: ReplayFileName,
  restoreReplay: ReplayFileName,
  readReview: v.object(ReviewName),
  saveReview: v.object({ ...ReviewName, summary: v.optional(ReviewSummarySchema), text: v.string() }),
  listReviews: Nothing,
  saveMatchFacts: v.object({ key: ReviewName.key, json: v.pipe(v.string(), v.parseJson(), v.stringifyJson()) }),
  listMatchFacts: Nothing,
  readClipboard: Nothing,
  writeClipboard: v.pipe(v.string(), v.maxLength(1_000_000)),
  toggleFullScreen: Nothing,
  openDataFolder: Nothing,
  keepAwake: v.boolean(),
  quit: Nothing,
  readyToClose: Nothing,
  quitAnyway: Nothing,
};

const DIALOGS: (keyof Requests)[] = ['chooseFiles', 'exportReplay', 'openDataFolder'];

/**
 * The one gate between the renderer and main: it checks the sender and the message.
 * Returns a function that resolves once the work under way is done.
 */
export function answerRequests(window: BrowserWindow, handlers: Handlers): () => Promise<unknown> {
  const underWay = new Set<Promise<unknown>>();
  for (const name of REQUEST_NAMES) {
    ipcMain.handle(name, async ({ sender, senderFrame }, argument: unknown) => {
      // The frame is already gone for a last save sent as the page closes.
      const isOurs = window.isDestroyed() || sender === window.webContents;
      if (!isOurs || (senderFrame && senderFrame.url !== PAGE_URL)) throw new Error(`${name}: unknown sender`);
      const parsed = v.safeParse(SCHEMAS[name], argument, { abortEarly: true });
      if (!parsed.success) throw new Error(`${name}: bad message (${v.summarize(parsed.issues)})`);
      const work = Promise.resolve((handlers[name] as (argument: unknown) => unknown)(parsed.output));
      // A dialog may never be answered, so quitting does not wait for one.
      if (!DIALOGS.includes(name)) underWay.add(work);
      return work.finally(() => underWay.delete(work));
    });
  }
  return () => Promise.allSettled(underWay);
}
