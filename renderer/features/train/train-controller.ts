import { signal } from '@preact/signals';
import type { Drill } from '../../../shared/records/drills';
import { dueDrills, inTurn, localDate } from '../../../shared/records/due';
import type { PathStep } from '../../../shared/train/path';
import { placePlayer } from '../../services/placing';
import type { CourseChoice } from '../../services/routes';
import type { Services } from '../../services/services';
import type { Task } from '../../services/today';
import { startTask, stepAhead, tasksFor } from '../../services/today';
import { BagQuiz } from './bag-quiz';
import { OpenerShelf } from './opener-shelf';

const SECTIONS = ['today', 'lessons', 'mistakes', 'openers', 'puzzles'] as const;
export type Section = (typeof SECTIONS)[number];

/** The choice of what to train. */
export class TrainController {
  readonly section = signal<Section>('today');
  readonly shelf: OpenerShelf;
  readonly quiz: BagQuiz;

  constructor(private readonly services: Services) {
    this.shelf = new OpenerShelf(services);
    this.quiz = new BagQuiz(services);
  }

  /** Mistakes are listed once there are any. */
  get sections(): Section[] {
    return SECTIONS.filter((section) => section !== 'mistakes' || this.services.stores.schedule.value.length > 0);
  }

  get tasks(): Task[] {
    return tasksFor(this.services);
  }

  get stepAhead(): PathStep | undefined {
    return stepAhead(this.services.stores);
  }

  get firstRating(): number {
    return this.services.stores.history.standing.value.puzzleRating;
  }

  get today(): Date {
    return this.services.clock.date();
  }

  get due(): Drill[] {
    return dueDrills(this.services.stores.schedule.value, this.services.clock.date());
  }

  /** The one that is due soonest, with the milliseconds and the player's days until then. */
  get soonest(): { drill: Drill; ms: number; days: number } | undefined {
    const now = this.services.clock.date();
    const dayOf = (time: number): number => Date.parse(localDate(new Date(time))) / 86_400_000;
    const [first] = inTurn(this.services.stores.schedule.value, now);
    return (
      first && { drill: first.drill, ms: first.due - now.getTime(), days: dayOf(first.due) - dayOf(now.getTime()) }
    );
  }

  show(): void {
    void this.services.stores.history.reload().then(() => this.leaveEmptySection());
    void placePlayer(this.services);
    this.leaveEmptySection();
  }

  private leaveEmptySection(): void {
    if (!this.sections.includes(this.section.peek())) this.section.value = 'today';
  }

  select(section: Section): void {
    this.section.value = section;
  }

  start(course: CourseChoice): void {
    this.shelf.close();
    this.services.router.push({ name: 'exercise', course, exit: 'train' });
  }

  startTask(task: Task): void {
    startTask(this.services, task, 'train');
  }

  async pasteOpener(): Promise<void> {
    if (await this.shelf.paste()) this.section.value = 'openers';
  }

  readonly leave = (): void => this.services.router.back();
}
