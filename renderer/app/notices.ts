import { signal } from '@preact/signals';
import type { Notice } from '../../shared/bridge';
import { t } from '../i18n';

export interface Toast {
  readonly text: string;
  readonly isProblem: boolean;
}

function wordsFor(notice: Notice): string {
  const { notices, causes, replayProblems } = t();
  switch (notice.type) {
    case 'damaged':
    case 'tooLarge':
      return notices[notice.type](notice.file) + notices.keptAs(notice.keptAs);
    case 'badValues':
      return notices.badValues(notice.file, notice.names.join(', ')) + notices.keptAs(notice.keptAs);
    case 'unreadable':
    case 'notSaved':
    case 'notDeleted':
      return notices[notice.type](notice.file, causes[notice.cause] ?? notice.cause);
    case 'badReplay':
      return notices.badReplay(notice.file, replayProblems[notice.problem]);
    case 'recovered':
      return notices.recovered;
    default:
      return notices[notice.type](notice.file);
  }
}

/** What the player is told, beside any screen. */
export class Notices {
  readonly toasts = signal<readonly Toast[]>([]);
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
    this.tell(t().notices.botFailed, true);
  }

  announce(text: string): void {
    this.announcement.value = text;
  }

  dismiss(toast: Toast): void {
    this.toasts.value = this.toasts.peek().filter((other) => other !== toast);
  }
}
