import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { Loss } from '../shared/bridge';

/** A page that has not answered by then has hung, and cannot ask the player anything. */
const PAGE_PATIENCE_MS = 3000;

/** Sees that all is stored before the window closes, and has the page ask first if it cannot be. */
export class Closing {
  /** Set once the game is on its way out. A page that dies then is not brought back. */
  isFinal = false;
  private onPagePaused?: (answered: boolean) => void;

  /** `store` writes all that is pending, and resolves to what it could not. */
  constructor(
    private readonly window: BrowserWindow,
    private readonly store: () => Promise<Loss[]>,
    storeAtOnce: () => void,
  ) {
    window.on('close', (event) => {
      if (this.isFinal) return;
      event.preventDefault();
      if (!this.onPagePaused) void this.tryToClose();
    });
    // Logging out cannot wait for an answer, and ends the page's process at the same moment.
    for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(signal, () => this.exit());
    // Windows may end the process as soon as this returns.
    window.on('session-end', () => {
      storeAtOnce();
      this.exit();
    });
    app.once('will-quit', (event) => {
      event.preventDefault();
      this.exit();
    });
  }

  pagePaused(): void {
    this.onPagePaused?.(true);
  }

  closeAnyway(): void {
    this.isFinal = true;
    if (!this.window.isDestroyed()) this.window.close();
  }

  private exit(): void {
    this.isFinal = true;
    // If the GPU process was ended too and cannot be started again, Chromium would abort before the save is done.
    app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
    void this.store().finally(() => app.exit());
  }

  private async tryToClose(): Promise<void> {
    const { window } = this;
    const answered = await new Promise<boolean>((resolve) => {
      this.onPagePaused = resolve;
      window.webContents.send('closing');
      void sleep(PAGE_PATIENCE_MS, false, { ref: false }).then(resolve);
    });
    const losses = await this.store();
    this.onPagePaused = undefined;
    if (window.isDestroyed()) return;
    if (answered && losses.length > 0) {
      window.webContents.send('closeWouldLose', losses);
      return;
    }
    this.isFinal = true;
    if (answered) window.close();
    else window.destroy();
  }
}
