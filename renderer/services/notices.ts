import { signal } from '@preact/signals';
import type { Notice } from '../../shared/bridge';
import { t } from '../i18n';
import type { Catalogue } from '../i18n/en';
import { isKernelMissing } from './workers/kernel-state';

export interface Toast {
  readonly text: string;
  readonly isProblem: boolean;
}

/** More than this wait their turn. */
export const TOASTS_SHOWN = 5;

type Content = keyof Catalogue['notices']['contents'];

/** What a file of the data folder means to the player. */
function contentOf(file: string): Content {
  if (file === 'training.json') return 'drills';
  if (file.endsWith('.study')) return 'study';
  const store = /^(scores|settings|drills)\.json$/.exec(file)?.[1] as Content | undefined;
  return store ?? (/\.jsonl$/i.test(file) ? 'game' : 'replay');
}

/** First what it means for the player's games and scores, and then the file. */
function wordsFor(notice: Notice): string {
  const { notices, causes, replayProblems } = t();
  if (notice.type === 'recovered') return notices.recovered[notice.game];
  const { file } = notice;
  const content = notices.contents[contentOf(file)];
  switch (notice.type) {
    case 'damaged':
    case 'ruined':
    case 'tooLarge':
    case 'clashed':
      return notices[notice.type](content, file) + notices.keptAs(notice.keptAs);
    case 'badValues':
      return notices.badValues(content, file, notice.names.join(', ')) + notices.keptAs(notice.keptAs);
    case 'unreadable':
    case 'notSaved':
    case 'notCopied':
    case 'notDeleted':
    case 'notRestored':
      return notices[notice.type](content, file, causes[notice.cause] ?? notice.cause);
    case 'newer':
      return notices.newer(content, file);
    case 'badReplay':
      return notices.badReplay(file, replayProblems[notice.problem]);
    default:
      return notices[notice.type](file);
  }
}

/** What the player is told, beside any screen. */
export class Notices {
  readonly toasts = signal<readonly Toast[]>([]);
  /** Work that the player is waiting for, and the share of it that is done. */
  readonly progress = signal<{ label: string; share: number; cancel?(): void } | null>(null);
  /** Read out by screen readers, and not shown. */
  readonly announcement = signal('');

  tell(text: string, isProblem = false): void {
    if (this.toasts.peek().some((toast) => toast.text === text)) return;
    this.toasts.value = [...this.toasts.peek(), { text, isProblem }];
  }

  report(notice: Notice): void {
    this.tell(wordsFor(notice), true);
  }

  coachFailed(): void {
    this.tell(isKernelMissing() ? t().notices.noKernel : t().notices.botFailed, true);
  }

  announce(text: string): void {
    this.announcement.value = text;
  }

  /** A problem belongs to the screen that it came up on. Returns the function that dismisses those now shown. */
  readonly leaveBehind = (): (() => void) => {
    const shown = this.toasts
      .peek()
      .slice(0, TOASTS_SHOWN)
      .filter(({ isProblem }) => isProblem);
    return () => {
      for (const toast of shown) this.dismiss(toast);
    };
  };

  dismiss(toast: Toast): void {
    this.toasts.value = this.toasts.peek().filter((other) => other !== toast);
  }
}
