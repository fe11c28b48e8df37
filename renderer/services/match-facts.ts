import { signal } from '@preact/signals';
import { type ReplaySummary, reviewKeyOf } from '../../shared/bridge';
import type { MatchFacts } from '../../shared/coach/report/match-facts';
import { type ImportFacts, importKeyOf } from '../../shared/import/stored';
import type { OwnGame } from './game-history';
import type { Platform } from './platform';

/** Each showing of new figures works the whole report out again. */
const SHOWN_EVERY_MS = 500;

/** The facts are null for a file that cannot be played. The history says what is wrong with it. */
type Cached = { readonly coach: string; readonly facts: MatchFacts | null };

/** The same for both sides. */
export const matchKeyOf = (listed: ReplaySummary | ImportFacts): string =>
  'source' in listed ? importKeyOf(listed, 0) : reviewKeyOf(listed);

/** What matches show without being graded. It is counted on the workers, and cached. */
export class MatchCounts {
  private readonly known = new Map<string, MatchFacts | null>();
  /** Rises as more become known. */
  private readonly news = signal(0);
  private loading?: Promise<void>;

  constructor(private readonly platform: Platform) {}

  /** Undefined until it has been counted. */
  of({ listed }: OwnGame): MatchFacts | null | undefined {
    void this.news.value;
    return this.known.get(matchKeyOf(listed));
  }

  /** If the worker fails, it stays uncounted until it is next wanted. */
  async count(key: string, text: string): Promise<void> {
    const { workers, bridge, coachVersion: coach } = this.platform;
    await this.load();
    if (this.known.get(key)) return;
    const facts = await workers.ask('matchFacts', [text], { priority: 'bulk' }).catch(() => undefined);
    if (facts === undefined) return;
    this.known.set(key, facts);
    if (facts) void bridge.saveMatchFacts({ key, json: JSON.stringify({ coach, facts } satisfies Cached) });
  }

  /** In the order given. */
  async countAll(games: readonly OwnGame[], untilStopped?: AbortSignal): Promise<void> {
    const { workers, bridge, clock } = this.platform;
    await this.load();
    this.news.value++;
    let shownAt = clock.now();
    const missing = games.filter(({ listed }) => !this.known.has(matchKeyOf(listed)));
    await workers.forEach(missing.values(), async ({ listed, file }) => {
      if (untilStopped?.aborted) return;
      const content = await bridge.readReplay(file);
      await this.count(matchKeyOf(listed), 'text' in content ? content.text : '');
      if (clock.now() - shownAt < SHOWN_EVERY_MS) return;
      shownAt = clock.now();
      this.news.value++;
    });
    if (missing.length > 0) this.news.value++;
  }

  private load(): Promise<void> {
    const { bridge, coachVersion } = this.platform;
    this.loading ??= bridge.listMatchFacts().then((json) => {
      for (const [key, { coach, facts }] of Object.entries(JSON.parse(json) as Record<string, Cached>))
        if (coach === coachVersion) this.known.set(key, facts);
    });
    return this.loading;
  }
}
