import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Period, periodOf, type Span } from '../../../../shared/coach/report/periods';
import type { Topic } from '../../../../shared/coach/report/topics';
import type { ImportFacts } from '../../../../shared/import/stored';
import type { Figures } from '../../../../shared/records/rank';
import type { OwnGame } from '../../../services/game-history';
import { type Invitation, invitationTo } from '../../../services/invitation';
import { courseFor } from '../../../services/remedies';
import type { Services } from '../../../services/services';
import type { Summaries } from '../../../services/summaries';
import { type Finding, findingsIn } from './findings';
import { type Entry, type Game, rivalKeyOf } from './games';
import { type Group, groupsOf } from './groups';
import { reviewAll } from './reviewing';
import { type Section, sectionsOf, type Table, tablesIn } from './tables';

/** The report opens on what most of so many latest games were. */
const LATEST_GAMES = 20;

/** The rounds or games behind a row or a sentence. */
export interface Listing {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The one that last had the focus. */
  readonly at: number;
}

/** How the player plays, in one mode and one period. */
export class ReportController {
  readonly period = signal<Period>('all');
  /** What the chart of matches shows. */
  readonly rate = signal<keyof Figures>('vs');
  readonly page = signal(0);
  /** The chart's dot that is picked. */
  readonly dot = signal(Infinity);
  readonly listing = signal<Listing | null>(null);
  /** Names the control that opened another screen, so that it has the focus on the way back. */
  readonly focused = signal<string | null>(null);
  /** Of the coach's reviews. */
  readonly progress = signal<{ done: number; total: number } | null>(null);
  private readonly pickedGroup = signal<string | null>(null);
  private readonly pickedSection = signal<Section>('figures');
  private working?: AbortController;

  /** Null until main has listed the games. */
  readonly groups = computed(() => {
    const own = this.services.stores.history.own.value;
    return own && groupsOf(own);
  });

  readonly group = computed((): Group | undefined => {
    const groups = this.groups.value ?? [];
    const latest = new Set(this.services.stores.history.own.value?.slice(0, LATEST_GAMES));
    const weightOf = ({ games }: Group): number => games.filter((game) => latest.has(game)).length;
    return (
      groups.find(({ id }) => id === this.pickedGroup.value) ?? groups.toSorted((a, b) => weightOf(b) - weightOf(a))[0]
    );
  });

  readonly section = computed((): Section => {
    const [group, picked] = [this.group.value, this.pickedSection.value];
    return group && sectionsOf(group).includes(picked) ? picked : 'figures';
  });

  private readonly listed = computed(() => periodOf(this.group.value?.games ?? [], this.period.value));

  /** The matches whose figures are still being counted. Nothing is concluded until there are none. */
  readonly uncounted = computed(() => {
    const { games, earlier } = this.listed.value;
    const matches = this.group.value?.measure ? [] : [...new Set([...games, ...earlier])];
    return matches.filter((game) => this.services.matches.of(game) === undefined).length;
  });

  readonly span = computed((): Span<Game> => {
    const { games, later, earlier } = this.listed.value;
    const known = (some: readonly OwnGame[]): Game[] => some.map((game) => this.withWhatIsKnown(game));
    return { games: known(games), later: known(later), earlier: known(earlier) };
  });

  readonly findings = computed((): Finding[] => {
    const group = this.group.value;
    return group && this.uncounted.value === 0 ? findingsIn(group, this.span.value, this.period.value) : [];
  });

  readonly tables = computed((): Table[] => {
    const group = this.group.value;
    return group ? tablesIn(group, this.section.value, this.span.value.games) : [];
  });

  constructor(
    private readonly services: Services,
    private readonly summaries: Signal<Summaries>,
  ) {}

  get invitation(): Invitation {
    return invitationTo(this.services);
  }

  /** Counts the chosen games, and then reviews them, the newest first. */
  start(): void {
    this.stop();
    this.working = new AbortController();
    void this.work(this.working.signal);
  }

  stop(): void {
    this.working?.abort();
    this.progress.value = null;
  }

  choose(group: string, period: Period): void {
    batch(() => {
      this.pickedGroup.value = group;
      this.period.value = period;
      this.dot.value = Infinity;
      this.page.value = 0;
    });
    this.start();
  }

  /** To the group that holds most of these games. False if none is the player's. */
  turnTo(imported: readonly ImportFacts[]): boolean {
    const occasions = new Set(imported.map(({ occasion }) => occasion));
    const countIn = ({ games }: Group): number =>
      games.filter(({ listed }) => 'source' in listed && occasions.has(listed.occasion)).length;
    const [group] = (this.groups.peek() ?? []).filter(countIn).sort((a, b) => countIn(b) - countIn(a));
    if (!group) return false;
    this.pickedGroup.value = group.id;
    this.period.value = 'all';
    return true;
  }

  showSection(section: Section): void {
    if (section === this.section.peek()) return;
    this.pickedSection.value = section;
    this.page.value = 0;
  }

  /** A single one is opened at once. */
  list(title: string, entries: readonly Entry[], from: string): void {
    const [only, other] = entries;
    this.focused.value = from;
    if (only && !other) this.open(only);
    else this.listing.value = { title, entries, at: 0 };
  }

  moveInListing(at: number): void {
    const listing = this.listing.peek();
    if (listing && at !== listing.at) this.listing.value = { ...listing, at };
  }

  readonly closeListing = (): void => {
    this.listing.value = null;
  };

  open({ game, round }: Omit<Entry, 'note'>): void {
    this.services.router.push({ name: 'replay', face: 'review', source: { stored: game.file }, round: round?.round });
  }

  train(topic: Topic, from: string): void {
    const course = courseFor(this.services, topic, (this.group.peek() as Group).goal);
    this.focused.value = from;
    this.services.router.push({ name: 'exercise', course, exit: 'games' });
  }

  private withWhatIsKnown(game: OwnGame): Game {
    const summaries = this.summaries.value;
    const facts = this.group.value?.measure ? undefined : this.services.matches.of(game);
    return { ...game, review: summaries[game.key], ...(facts && { facts, rivalsReview: summaries[rivalKeyOf(game)] }) };
  }

  private async work(untilStopped: AbortSignal): Promise<void> {
    const { services, summaries, progress } = this;
    const { games, earlier } = this.listed.peek();
    const wanted = [...new Set([...games, ...earlier])];
    if (wanted.length > 0 && !this.group.peek()?.measure) await services.matches.countAll(wanted, untilStopped);
    const latest = services.stores.history.own.peek() ?? [];
    if (!untilStopped.aborted) await reviewAll(services, wanted, latest, { summaries, progress, untilStopped });
  }
}
