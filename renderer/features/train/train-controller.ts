import { computed, signal } from '@preact/signals';
import { orFumenProblem } from '../../../shared/fumen/problem';
import { clipped } from '../../../shared/plain-text';
import { dueDrills, MAX_SHAPE_NAME, scheduleOf, withEntry } from '../../../shared/records/training';
import { problemWith } from '../../../shared/train/build';
import { OPENERS, type Opener, openersOf } from '../../../shared/train/openers';
import { t } from '../../i18n';
import { type Invitation, invitationTo } from '../../services/invitation';
import type { CourseChoice } from '../../services/routes';
import type { Services } from '../../services/services';

export const SECTIONS = ['lessons', 'mistakes', 'openers', 'puzzles', 'finesse', 'progress'] as const;
export type Section = (typeof SECTIONS)[number];

/** Names that are dropped from a stored record. */
const NO_KEYS = ['constructor', 'prototype', '__proto__'];

/** The choice of what to train. */
export class TrainController {
  readonly section = signal<Section>('lessons');
  readonly openers = computed(() => openersOf(this.services.stores.training.value));
  private readonly openerName = signal('');

  constructor(private readonly services: Services) {
    if (this.due.length > 0) this.section.value = 'mistakes';
  }

  get invitation(): Invitation {
    return invitationTo(this.services);
  }

  get due(): ReturnType<typeof dueDrills> {
    const { stores, clock } = this.services;
    return dueDrills(stores.drills.value, stores.training.value, clock.date());
  }

  get schedule(): ReturnType<typeof scheduleOf> {
    const { stores, clock } = this.services;
    return scheduleOf(stores.drills.value, stores.training.value, clock.date());
  }

  get opener(): Opener {
    return this.openers.value.find(({ name }) => name === this.openerName.value) ?? (OPENERS[0] as Opener);
  }

  select(section: Section): void {
    this.section.value = section;
  }

  selectOpener({ name }: Opener): void {
    this.openerName.value = name;
  }

  start(course: CourseChoice): void {
    this.services.router.push({ name: 'exercise', course, exit: 'train' });
  }

  openProgress(): void {
    this.services.router.push({ name: 'progress' });
  }

  /** Makes the fumen on the clipboard an opener of the player's own, or says why it is none. */
  async pasteOpener(): Promise<void> {
    const { bridge, stores, notices } = this.services;
    const [{ readFumen }, { shapeIn }, text] = await Promise.all([
      import('../../../shared/fumen'),
      import('../../../shared/fumen/shape'),
      bridge.readClipboard(),
    ]);
    const pasted = orFumenProblem(() => {
      const fumen = readFumen(text);
      return { rows: shapeIn(fumen), comment: fumen.page(0).comment };
    });
    if (typeof pasted === 'string') return notices.tell(t().fumenProblems[pasted], true);
    const problem = problemWith(pasted);
    if (problem) return notices.tell(t().train.shapeProblems[problem], true);

    const known = this.openers.peek();
    const wanted = clipped(pasted.comment.trim(), MAX_SHAPE_NAME) || t().train.ownOpener;
    let name = known.find(({ rows }) => rows.join() === pasted.rows.join())?.name;
    if (!name) {
      const taken = new Set([...known.map((opener) => opener.name), ...NO_KEYS]);
      let free = wanted;
      for (let number = 2; taken.has(free); number++) free = `${wanted} ${number}`;
      stores.changeTraining((training) => withEntry(training, 'shapes', free, { rows: pasted.rows }));
      name = free;
    }
    this.section.value = 'openers';
    this.openerName.value = name;
  }

  removeOpener(): void {
    const { name } = this.opener;
    this.services.stores.changeTraining((training) =>
      withEntry(withEntry(training, 'shapes', name, { rows: [] }), 'openers', name, { tries: 0, built: 0, skill: 0 }),
    );
  }

  readonly leave = (): void => this.services.router.back();
}
