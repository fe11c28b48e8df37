import type { Signal } from '@preact/signals';
import { batch, computed, signal } from '@preact/signals';
import type { Opener } from '../../../shared/openers';
import { OPENERS, openersOf } from '../../../shared/openers';
import { clipped } from '../../../shared/plain-text';
import { type EntryOf, entryIn, MAX_SHAPE_NAME, withEntry } from '../../../shared/records/training';
import { FIRST_BAGS } from '../../../shared/train/build';
import type { PastedOpener } from '../../../shared/train/pasted';
import { t } from '../../i18n';
import type { Services } from '../../services/services';

/** Names that are dropped from a stored record. */
const NO_KEYS = ['constructor', 'prototype', '__proto__'];

type Shapes = Omit<EntryOf<'shapes'>, 'revision'>;
type Standing = Omit<EntryOf<'openers'>, 'revision'>;
const UNTRIED: Standing = { tries: 0, built: 0, skill: 0 };

/** The book's openers and the player's own, with one of them chosen. */
export class OpenerShelf {
  readonly openers = computed(() => openersOf(this.services.stores.training.value));
  /** Undefined for the whole opener. */
  readonly shape = signal<number | undefined>(undefined);
  /** Whether the chosen one's card shows. */
  readonly isOpen = signal(false);
  readonly page = signal(0);
  private readonly name = signal('');
  private readonly rates = new Map<string, Signal<number | null>>();
  private counting?: AbortController;

  constructor(private readonly services: Services) {}

  get opener(): Opener {
    return this.openers.value.find(({ name }) => name === this.name.value) ?? (OPENERS[0] as Opener);
  }

  /** The share of first bags that build what is chosen. Null until a worker has counted them, and beyond one bag. */
  get rate(): number | null {
    const [{ opener }, shape] = [this, this.shape.value];
    const key = JSON.stringify([opener, shape]);
    const rate = this.rates.get(key) ?? signal(null);
    if (!this.rates.has(key) && !opener.shapes[shape ?? 0]?.rows.join().includes('X'))
      this.services.workers.ask('rateOf', [opener, shape], { signal: this.newCount() }).then(
        (bags) => {
          rate.value = bags && bags / FIRST_BAGS;
        },
        () => this.rates.delete(key),
      );
    this.rates.set(key, rate);
    return rate.value;
  }

  select({ name }: Pick<Opener, 'name'>): void {
    batch(() => {
      this.name.value = name;
      this.shape.value = undefined;
      this.isOpen.value = true;
    });
  }

  readonly close = (): void => {
    this.isOpen.value = false;
  };

  /** Makes the fumen on the clipboard an opener of the player's own, or says why it is none. */
  async paste(): Promise<boolean> {
    const { bridge, workers, notices } = this.services;
    const pasted = await workers.ask('readOpener', [await bridge.readClipboard()]).catch(() => notices.coachFailed());
    if (typeof pasted === 'string') notices.tell(t().fumenProblems[pasted], true);
    else if (pasted && 'shape' in pasted) notices.tell(t().train.shapeProblems[pasted.shape], true);
    else if (pasted) this.keep(pasted);
    return typeof pasted === 'object' && 'shapes' in pasted;
  }

  remove(): void {
    const { stores, takeBacks } = this.services;
    const { key = '', name } = this.opener;
    const before = stores.training.peek();
    const put = (under: string, shapes: Shapes, standing: Standing): void =>
      stores.changeTraining((training) =>
        withEntry(withEntry(training, 'shapes', under, shapes), 'openers', under, standing),
      );
    const { rows = [], others } = entryIn(before, 'shapes', key) ?? {};
    const { tries, built, skill, bestMs } = entryIn(before, 'openers', key) ?? UNTRIED;
    this.close();
    put(key, { rows: [] }, UNTRIED);
    takeBacks.offer({
      deed: 'deleted',
      what: name,
      takeBack: () => {
        // Another may have been pasted under its name since.
        const free = this.openers.peek().some((other) => other.key === key && !other.earns) ? this.freeName(key) : key;
        put(free, { rows, others }, { tries, built, skill, bestMs });
        this.name.value = free;
      },
    });
  }

  private freeName(wanted: string): string {
    const taken = new Set([...this.openers.peek().flatMap(({ name, key }) => [name, key]), ...NO_KEYS]);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  /** A player who leafs through the openers waits only for the last. */
  private newCount(): AbortSignal {
    this.counting?.abort();
    this.counting = new AbortController();
    return this.counting.signal;
  }

  private keep({ shapes, leftOut, comment }: PastedOpener): void {
    const { stores, notices } = this.services;
    const known = this.openers.peek();
    const same = known.find((opener) => !opener.earns && `${opener.shapes.map(({ rows }) => rows)}` === `${shapes}`);
    const name = this.freeName(clipped(comment.trim(), MAX_SHAPE_NAME) || t().train.ownOpener);
    const [rows = [], ...others] = shapes;
    if (!same) stores.changeTraining((training) => withEntry(training, 'shapes', name, { rows, others }));
    if (leftOut > 0) notices.tell(t().train.leftOut(leftOut), true);
    this.select(same ?? { name });
    // The player's own come last.
    this.page.value = Infinity;
  }
}
