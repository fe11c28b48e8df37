import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { IMPORTED_PREFIX, type ReplayList, type ReplaySummary } from '../../../shared/bridge';
import { rankingOf } from '../../../shared/modes';
import { MODE_IDS, type ModeId } from '../../../shared/modes/setup';
import { back } from '../../app/navigation';
import { tell } from '../../app/notices';
import { importReplays, openStored } from '../../app/open-replay';
import { bridge } from '../../app/state';
import { t } from '../../i18n';
import { contestName, formatDateTime, headline } from '../../i18n/format';
import { Button, Choice } from '../../widgets/controls';
import { menuHints, REVIEW_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog, Page } from '../../widgets/Menu';
import { ProgressChart } from './ProgressChart';
import { bestOf, gamesByTable } from './standings';

type Filter = ModeId | 'all' | 'bad';
type Item = ReplaySummary | ReplayList['bad'][number];

const PAGE_SIZE = 10;

// Outside the component, so that the list is as it was on return from a replay.
const view = signal<{ filter: Filter; page: number; file?: string }>({ filter: 'all', page: 0 });

function outcomeOf(game: ReplaySummary): string {
  const ranking = rankingOf(game.contest);
  if (game.contest.mode === 'practice') return t().history.pieces(game.pieces);
  return ranking && (ranking.by === 'score' || game.outcome === 'finished')
    ? headline(game.contest, game)
    : t().outcomes[game.outcome];
}

function GameRow({ game, isBest }: { game: ReplaySummary; isBest: boolean }): VNode {
  const { history, common } = t();
  const save = async (): Promise<void> => {
    if (await bridge.exportReplay(game.file)) tell(history.exported);
  };
  return (
    <>
      <button
        type="button"
        class="game"
        data-first={game.file === view.value.file}
        onClick={() => openStored('watch', game.file)}
      >
        <small>{formatDateTime(game.date)}</small>
        <span>{contestName(game.contest)}</span>
        {isBest && <span class="tag">{t().hud.best}</span>}
        {game.file.startsWith(IMPORTED_PREFIX) && <span class="tag quiet">{history.importedTag}</span>}
        <b>{outcomeOf(game)}</b>
      </button>
      <Button label={common.review} onClick={() => openStored('review', game.file)}>
        <Icon name="review" />
      </Button>
      <Button label={history.export} onClick={() => void save()}>
        <Icon name="export" />
      </Button>
    </>
  );
}

function ConfirmDelete({ item, onDelete, onCancel }: { item: Item; onDelete(): void; onCancel(): void }): VNode {
  const { history, common } = t();
  return (
    <Dialog title={history.deleteTitle} class="form" hints={menuHints(onCancel)}>
      <p>
        {'problem' in item
          ? item.file
          : `${contestName(item.contest)} · ${outcomeOf(item)} · ${formatDateTime(item.date)}`}
      </p>
      <p class="help">{history.deleteWarning}</p>
      <div class="row">
        <Button onClick={onDelete}>{history.delete}</Button>
        <Button first onClick={onCancel}>
          {common.cancel}
        </Button>
      </div>
    </Dialog>
  );
}

function Listing({ list, reload }: { list: ReplayList; reload(): void }): VNode {
  const { history, common, replayProblems } = t();
  const [doomed, setDoomed] = useState<Item | null>(null);
  const tables = useMemo(() => gamesByTable(list.replays), [list]);
  const bests = useMemo(() => new Set([...tables.values()].map(bestOf)), [tables]);
  const filters: Filter[] = ['all', ...MODE_IDS, ...(list.bad.length > 0 ? (['bad'] as const) : [])];
  const filter = filters.includes(view.value.filter) ? view.value.filter : 'all';
  const items = useMemo(
    (): Item[] =>
      filter === 'all'
        ? [...list.replays, ...list.bad]
        : filter === 'bad'
          ? list.bad
          : list.replays.filter(({ contest }) => contest.mode === filter),
    [list, filter],
  );
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const page = Math.min(view.value.page, pages - 1);
  const shown = items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const current = shown.find(({ file }) => file === view.value.file) ?? shown[0];
  const game = current && 'contest' in current ? current : undefined;

  const change = (changed: Partial<typeof view.value>): void => {
    view.value = { ...view.value, ...changed };
  };
  const choose = async (): Promise<void> => {
    const file = await bridge.chooseReplay();
    if (file) await importReplays([file]);
  };
  const remove = async ({ file }: Item): Promise<void> => {
    await bridge.deleteReplay(file);
    setDoomed(null);
    reload();
  };
  const nameOf = (option: Filter): string =>
    option === 'all' ? history.all : option === 'bad' ? history.bad(list.bad.length) : t().modes[option].name;
  const hints = menuHints(
    back,
    { keys: [REVIEW_KEYS], label: common.review, action: () => game && openStored('review', game.file) },
    { keys: [['Delete']], label: history.delete, action: () => setDoomed(current ?? null) },
  );

  return (
    <Page title={history.title} class="history" back={back} hints={hints}>
      <div class="row">
        <Choice
          label={t().options.mode}
          value={filter}
          options={filters}
          show={nameOf}
          onChange={(chosen) => change({ filter: chosen, page: 0 })}
        />
        <Button onClick={() => void choose()}>{history.import}</Button>
      </div>
      <ProgressChart games={(game && tables.get(rankingOf(game.contest)?.table)) ?? []} />
      <ul class="games fill">
        {shown.map((item) => (
          <li
            key={item.file}
            class={item === current ? 'current' : undefined}
            onFocusIn={() => change({ file: item.file })}
          >
            {'problem' in item ? (
              <p class="game problem">
                <bdi>{item.file}</bdi>
                <small>{replayProblems[item.problem]}</small>
              </p>
            ) : (
              <GameRow game={item} isBest={bests.has(item)} />
            )}
            <Button label={history.delete} onClick={() => setDoomed(item)}>
              <Icon name="delete" />
            </Button>
          </li>
        ))}
        {shown.length === 0 && <li class="empty">{history.none}</li>}
      </ul>
      {pages > 1 && (
        <Choice
          label={list.unread > 0 ? history.reading(list.unread) : history.count(items.length)}
          value={page}
          options={[...Array(pages).keys()]}
          show={(at) => `${at + 1} / ${pages}`}
          onChange={(at) => change({ page: at })}
        />
      )}
      {doomed && <ConfirmDelete item={doomed} onDelete={() => void remove(doomed)} onCancel={() => setDoomed(null)} />}
    </Page>
  );
}

export function History(): VNode {
  const [list, setList] = useState<ReplayList>();
  const reload = (): void => {
    void bridge.listReplays().then((json) => setList(JSON.parse(json) as ReplayList));
  };
  useLayoutEffect(() => {
    if (!list || list.unread > 0) reload();
  }, [list]);
  return list ? (
    <Listing list={list} reload={reload} />
  ) : (
    <Page title={t().history.title} back={back} hints={menuHints(back)}>
      {null}
    </Page>
  );
}
