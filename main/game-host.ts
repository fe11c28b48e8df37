import { realpathSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { LaunchOptions, Messages, Notice, Startup } from '../shared/bridge';
import { Closing } from './closing';
import { createHandlers } from './handlers';
import { readImages } from './images';
import { answerRequests } from './ipc';
import { PAGE_FOLDER, servePage } from './page';
import { keepAwake, onAway } from './power';
import { Library } from './storage/library';
import { readReplayFile } from './storage/replay-file';
import { watchRecords } from './storage/watch';
import { bringForward, createWindow } from './window';

/** A page that dies this often without getting as far as loading will not be helped by another try. */
const MAX_FAILED_LOADS = 3;
/** How often a write that failed is tried again. */
const RETRY_MS = 3000;
const AFTER_START_MS = 300;

/** Runs the one window: gives its page what it needs, and brings it back if it crashes. */
export class GameHost {
  private window?: BrowserWindow;
  private readonly library = new Library(
    app.getPath('userData'),
    (notice) => this.notify(notice),
    (records) => this.send('changed', records),
  );
  // Reading starts before Chromium is ready, and costs the first picture nothing.
  private readonly libraryLoaded = this.library.load();
  private readonly images = readImages();
  private pageLoaded = false;
  private failedLoads = 0;
  private hasCrashed = false;
  private quietSettlings = 0;
  private retryTimer?: NodeJS.Timeout;
  private readonly told = new Set<string>();
  private waitingNotices: Notice[] = [];

  constructor(
    private options: LaunchOptions,
    private waitingReplay: string | undefined,
  ) {}

  open(): void {
    servePage();
    const window = createWindow();
    this.window = window;
    const closing = new Closing(
      window,
      async () => {
        await workDone();
        await this.settleQuietly();
        const losses = this.library.losses();
        if (losses.length === 0) await this.library.removeDeleted();
        return losses;
      },
      () => this.library.saveAtOnce(),
    );
    const workDone = answerRequests(
      window,
      createHandlers(window, this.library, closing, () => this.load()),
    );
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit' && !closing.isFinal) this.recover(window, reason);
    });
    // Not before the first picture: on Linux this first connects to the system's message bus.
    window.webContents.once('did-finish-load', () =>
      setTimeout(() => {
        onAway(() => this.send('away', undefined));
        const refresh = (): void => void this.library.refresh();
        watchRecords(app.getPath('userData'), refresh);
        window.on('focus', refresh);
        refresh();
      }, AFTER_START_MS),
    );
    if (process.env.FANGKUAI_DEV && !app.isPackaged) {
      watch(realpathSync.native(dirname(PAGE_FOLDER)), (_change, file) => file === 'renderer.stamp' && window.reload());
    }
  }

  /** For a second launch, or a file opened from the system. */
  async show(replayPath?: string): Promise<void> {
    if (this.window && !this.window.isDestroyed()) bringForward(this.window);
    if (!replayPath) return;
    if (this.pageLoaded) this.send('openReplay', await readReplayFile(replayPath));
    else this.waitingReplay = replayPath;
  }

  private recover(window: BrowserWindow, reason: string): void {
    if (window.isDestroyed()) return;
    this.pageLoaded = false;
    keepAwake(false);
    if (++this.failedLoads > MAX_FAILED_LOADS) {
      console.error(`fangkuai: the page cannot be shown (${reason})`);
      app.exit(1);
      return;
    }
    this.hasCrashed = true;
    // Reloading inside the event itself can crash the main process.
    setImmediate(() => window.isDestroyed() || window.reload());
  }

  private send<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
    if (this.window && !this.window.isDestroyed()) this.window.webContents.send(name, message);
  }

  /** Without repeating the notices of what is already known to fail. */
  private async settleQuietly(): Promise<void> {
    this.quietSettlings++;
    await this.library.settle().finally(() => this.quietSettlings--);
  }

  private retryLater(): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(
      () => void this.settleQuietly().then(() => this.library.isBehind && this.retryLater()),
      RETRY_MS,
    );
  }

  private notify(notice: Notice): void {
    if (notice.type === 'notSaved') this.retryLater();
    const text = JSON.stringify(notice);
    if (this.quietSettlings > 0 && this.told.has(text)) return;
    this.told.add(text);
    if (this.pageLoaded) this.send('notice', notice);
    else this.waitingNotices.push(notice);
  }

  private async load(): Promise<Startup> {
    const { library, options } = this;
    await this.libraryLoaded;
    if (this.hasCrashed) await this.settleQuietly();
    const [images, unfinished] = await Promise.all([this.images, library.unfinished()]);
    if (this.hasCrashed) {
      const isRefused = library.losses().some((loss) => 'contest' in loss);
      this.notify({ type: 'recovered', game: isRefused ? 'inMemory' : unfinished.length > 0 ? 'onDisk' : 'none' });
    }
    this.hasCrashed = false;
    // Not before the first picture, which a crowded folder would delay.
    setTimeout(() => void library.removeStrays(), 1000);
    const replay = this.waitingReplay ? await readReplayFile(this.waitingReplay) : null;
    const notices = this.waitingNotices.splice(0);
    // After a crash the player wants their game back, not a new one.
    this.options = { ...options, mode: undefined };
    this.waitingReplay = undefined;
    this.pageLoaded = true;
    this.failedLoads = 0;
    const preferred = [...app.getPreferredSystemLanguages(), app.getLocale()].find((tag) => /^(en|zh)/i.test(tag));
    return {
      options,
      about: { version: app.getVersion(), dataFolder: app.getPath('userData') },
      systemLanguage: /^zh/i.test(preferred ?? '') ? 'zh-CN' : 'en',
      settings: library.settings.value,
      scores: library.scores.value,
      drills: library.drills.value,
      training: library.training.value,
      images,
      unfinished,
      replay,
      notices,
    };
  }
}
