import { isKind, type Kind } from '../rules/ruleset';
import type { Page } from './decode';

/** A `#Q=[hold](current)next…` comment, as far as it has been played. */
interface Quiz {
  readonly hold: Kind | null;
  readonly queue: string;
  /** What follows a semicolon takes over once the pieces are spent. */
  readonly sequel: string;
}

export interface Caption {
  readonly quiz: Quiz | null;
  /** Empty in a quiz. */
  readonly comment: string;
}

function captionFrom(comment: string): Caption {
  const [pieces = '', ...rest] = comment.split(';');
  const match = /^#Q=\[(\w?)\]\((\w?)\)([IJLOSTZ]*)/i.exec(pieces.replace(/\s/g, ''));
  if (!match) return { quiz: null, comment };
  const hold = match[1]?.toUpperCase();
  const queue = [...`${match[2]}${match[3]}`.toUpperCase()].filter(isKind).join('');
  return { quiz: { hold: isKind(hold) ? hold : null, queue, sequel: rest.join(';') }, comment: '' };
}

function afterPlaying(quiz: Quiz, kind: Kind): Quiz {
  const { hold, queue } = quiz;
  const current = isKind(queue[0]) ? queue[0] : null;
  if (kind === current) return { ...quiz, queue: queue.slice(1) };
  if (kind === hold) return { ...quiz, hold: current, queue: queue.slice(1) };
  return hold === null && kind === queue[1] ? { ...quiz, hold: current, queue: queue.slice(2) } : quiz;
}

function captionAfter(caption: Caption, { piece, locks }: Page): Caption {
  if (!caption.quiz || !piece || !locks) return caption;
  const quiz = afterPlaying(caption.quiz, piece.kind);
  if (quiz.queue !== '') return { quiz, comment: '' };
  return quiz.hold ? { quiz: { ...quiz, hold: null, queue: quiz.hold }, comment: '' } : captionFrom(quiz.sequel);
}

/** Each page's comment or quiz. A page without its own has the last one, less the pieces played since. */
export function captionsOf(pages: readonly Page[]): Caption[] {
  let carried: Caption = { quiz: null, comment: '' };
  return pages.map((page) => {
    const caption = page.comment === null ? carried : captionFrom(page.comment);
    carried = captionAfter(caption, page);
    return caption;
  });
}

export function quizComment(hold: Kind | null, queue: string, remark = ''): string {
  return `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}${remark && `;${remark}`}`;
}
