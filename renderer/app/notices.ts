import { signal } from '@preact/signals';
import type { Notice } from '../../shared/bridge';
import { t } from '../i18n';

export interface Toast {
  readonly text: string;
  readonly isProblem: boolean;
}

export const toasts = signal<readonly Toast[]>([]);
/** Read out by screen readers, and not shown. */
export const announcement = signal('');

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

export function tell(text: string, isProblem = false): void {
  if (toasts.value.some((toast) => toast.text === text)) return;
  toasts.value = [...toasts.value, { text, isProblem }];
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

export function report(notice: Notice): void {
  tell(wordsFor(notice), true);
}
