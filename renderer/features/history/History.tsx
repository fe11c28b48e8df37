import type { VNode } from 'preact';
import { IMPORTED_PREFIX, type ReplayList, type ReplaySummary, reviewKeyOf } from '../../../shared/bridge';
import { isSandbox, keepsRecords, rankingOf } from '../../../shared/modes';
import { t } from '../../i18n';
import { formatDateTime, headline } from '../../i18n/format';
import { contestName, outcomeName } from '../../i18n/names';
import type { Press } from '../../input/press';
import { Button, Choice } from '../../widgets/controls';
import { Empty } from '../../widgets/Empty';
import { menuHints, REVIEW_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog, Page } from '../../widgets/Menu';
import type { Filter, HistoryController, HistoryItem } from './history-controller';
import { ProgressChart } from './ProgressChart';

interface Props {
  controller: HistoryController;
}

function outcomeOf(game: ReplaySummary): string {
  const ranking = rankingOf(game.contest);
  if (isSandbox(game.contest)) return t().history.pieces(game.pieces);
  return ranking && (ranking.by === 'score' || game.outcome === 'finished')
    ? headline(game.contest, game)
    : outcomeName(game.contest, game.outcome);
}

function GameRow({ controller, game }: Props & { game: ReplaySummary }): VNode {
  const { history, common } = t();
  const accuracy = controller.summaries.value[reviewKeyOf(game)]?.accuracy;
  return (
    <>
      <button
        type="button"
        class="game"
        data-first={game.file === controller.focused.value}
        onClick={() => controller.open('watch', game)}
      >
        <small>{formatDateTime(game.date)}</small>
        <span>{contestName(game.contest)}</span>
        {controller.bests.value.has(game) && <span class="tag">{t().history.best}</span>}
        {game.file.startsWith(IMPORTED_PREFIX) && <span class="tag quiet">{history.importedTag}</span>}
        {game.outcome === 'abandoned' &&
          outcomeOf(game) !== t().outcomes.abandoned &&
          keepsRecords(game.contest.mode) && <span class="tag quiet">{t().outcomes.abandoned}</span>}
        <small class="accuracy" title={t().review.accuracy}>
          {accuracy !== undefined && `${accuracy.toFixed(0)}%`}
        </small>
        <b>{outcomeOf(game)}</b>
      </button>
      <Button label={common.review} onClick={() => controller.open('review', game)}>
        <Icon name="review" />
      </Button>
      <Button label={history.export} onClick={() => void controller.exportFile(game)}>
        <Icon name="export" />
      </Button>
    </>
  );
}

function ConfirmDelete({ controller, item }: Props & { item: HistoryItem }): VNode {
  const onCancel = (): void => controller.askToDelete(null);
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
        <Button danger onClick={() => void controller.confirmDelete(item)}>
          {history.delete}
        </Button>
        <Button first onClick={onCancel}>
          {common.cancel}
        </Button>
      </div>
    </Dialog>
  );
}

function Listing({ controller, list }: Props & { list: ReplayList }): VNode {
  const { history, common, replayProblems } = t();
  const { shown, current, page, pages, leave: back } = controller;
  const deleting = controller.deleting.value;
  const nameOf = (option: Filter): string =>
    option === 'all' ? history.all : option === 'bad' ? history.bad(list.bad.length) : t().modes[option].name;
  const hints = menuHints(
    back,
    { keys: [REVIEW_KEYS], label: common.review, action: () => controller.open('review', current) },
    { keys: [['Ctrl+V']], label: history.reviewFumen },
    { keys: [['Delete', 'Backspace']], label: history.delete, action: () => controller.askToDelete(current) },
  );
  const press = ({ chord, repeat }: Press): boolean => {
    if (chord === 'Ctrl+V' && !repeat) void controller.reviewFumen();
    return chord === 'Ctrl+V';
  };

  return (
    <Page title={history.title} class="history" back={back} press={press} hints={hints}>
      <div class="row">
        <Choice
          label={t().options.mode}
          value={controller.filter.value}
          options={controller.filters.value}
          show={nameOf}
          onChange={(chosen) => controller.setFilter(chosen)}
        />
        <Button onClick={() => void controller.reviewFumen()}>{history.reviewFumen}</Button>
        <Button onClick={() => void controller.importFile()}>{history.import}</Button>
      </div>
      {shown.length > 0 && <ProgressChart controller={controller} />}
      <ul class="games fill">
        {shown.map((item) => (
          <li
            key={item.file}
            class={item === current ? 'current' : undefined}
            onFocusIn={() => controller.focus(item.file)}
          >
            {'problem' in item ? (
              <p class="game problem">
                <bdi>{item.file}</bdi>
                <small>{replayProblems[item.problem]}</small>
              </p>
            ) : (
              <GameRow controller={controller} game={item} />
            )}
            <Button danger label={history.delete} onClick={() => controller.askToDelete(item)}>
              <Icon name="delete" />
            </Button>
          </li>
        ))}
        {shown.length === 0 && (
          <li class="empty">
            <Empty text={history.none} invitation={controller.invitation} />
          </li>
        )}
      </ul>
      {pages > 1 && (
        <Choice
          label={list.unread > 0 ? history.reading(list.unread) : history.count(controller.items.value.length)}
          value={page}
          options={[...Array(pages).keys()]}
          show={(at) => `${at + 1} / ${pages}`}
          onChange={(at) => controller.turnTo(at)}
        />
      )}
      {deleting && <ConfirmDelete controller={controller} item={deleting} />}
    </Page>
  );
}

export function History({ controller }: Props): VNode {
  const list = controller.list.value;
  return list ? (
    <Listing controller={controller} list={list} />
  ) : (
    <Page title={t().history.title} back={controller.leave} hints={menuHints(controller.leave)}>
      {null}
    </Page>
  );
}
