import type { VNode } from 'preact';
import type { ImportSummary, StudySummary } from '../../../shared/bridge';
import { IMPORTED_PREFIX, type ReplayList, type ReplaySummary } from '../../../shared/bridge';
import { isSandbox } from '../../../shared/modes';
import { MAX_STUDY_NAME } from '../../../shared/records/study';
import { t } from '../../i18n';
import { formatDate, formatDateTime } from '../../i18n/format';
import { Button, Choice } from '../../widgets/controls';
import { Empty } from '../../widgets/Empty';
import { menuHints, REVIEW_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Page } from '../../widgets/Menu';
import { TextDialog } from '../../widgets/TextDialog';
import { WhoIsYou } from '../../widgets/WhoIsYou';
import { type Listed, nameOf, outcomeOf } from './descriptions';
import type { Filter, HistoryController } from './history-controller';
import { ProgressChart } from './ProgressChart';

interface Props {
  controller: HistoryController;
}

function Tags({ controller, game }: Props & { game: ReplaySummary }): VNode {
  const { history, outcomes } = t();
  const isCutShort = game.outcome === 'abandoned' && outcomeOf(game) !== outcomes.abandoned && !isSandbox(game.contest);
  return (
    <>
      {controller.bests.value.has(game) && <span class="tag">{history.best}</span>}
      {game.file.startsWith(IMPORTED_PREFIX) && <span class="tag quiet">{history.importedTag}</span>}
      {isCutShort && <span class="tag quiet">{outcomes.abandoned}</span>}
    </>
  );
}

function Players({ game: { players, source } }: { game: ImportSummary }): VNode {
  return (
    <bdi class="players">{source === 'tetrio' && players.map(({ name }) => `\u2068${name}\u2069`).join(' – ')}</bdi>
  );
}

function GameRow({ controller, game }: Props & { game: Listed }): VNode {
  const { history, common } = t();
  const accuracy = controller.accuracyOf(game);
  return (
    <>
      <button
        type="button"
        class="game"
        data-first={game.file === controller.focused.value}
        onClick={() => controller.open('watch', game)}
      >
        <small>{'source' in game ? formatDate(game.date) : formatDateTime(game.date)}</small>
        <span>{nameOf(game)}</span>
        {'source' in game ? <Players game={game} /> : <Tags controller={controller} game={game} />}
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

function StudyRow({ controller, study }: Props & { study: StudySummary }): VNode {
  const { history, board } = t();
  return (
    <>
      <button
        type="button"
        class="game"
        data-first={study.file === controller.focused.value}
        onClick={() => controller.open('watch', study)}
      >
        <small>{formatDateTime(study.date)}</small>
        <bdi>{study.name}</bdi>
        <span class="tag quiet">{study.isDraft ? history.draft : history.study}</span>
        <b class="moves-kept">{history.moves(study.moves)}</b>
      </button>
      <Button label={board.rename} onClick={() => controller.askToRename(study)}>
        <Icon name="rename" />
      </Button>
      <Button label={history.export} onClick={() => void controller.exportFile(study)}>
        <Icon name="export" />
      </Button>
    </>
  );
}

function Listing({ controller, list }: Props & { list: ReplayList }): VNode {
  const { history, common, replayProblems } = t();
  const { shown, current, page, pages, leave: back } = controller;
  const renaming = controller.renaming.value;
  const filterName = (option: Filter): string =>
    option === 'all' || option === 'imported' || option === 'studies'
      ? history.filters[option]
      : option === 'bad'
        ? history.bad(list.bad.length)
        : t().modes[option].name;
  const hints = menuHints(
    back,
    current && 'moves' in current
      ? { keys: [['F2', 'Pad3']], label: t().board.rename, action: () => controller.askToRename(current) }
      : { keys: [REVIEW_KEYS], label: common.review, action: () => controller.open('review', current) },
    { keys: [['Ctrl+V']], label: history.paste },
    { keys: [['Delete', 'Backspace']], label: history.delete, action: () => void controller.delete(current) },
  );

  return (
    <Page title={history.title} class="history" back={back} hints={hints}>
      <div class="row">
        <Choice
          label={t().options.mode}
          value={controller.filter.value}
          options={controller.filters.value}
          show={filterName}
          onChange={(chosen) => controller.setFilter(chosen)}
        />
        <Button onClick={controller.paste}>{history.paste}</Button>
        <Button onClick={() => void controller.importFiles()}>{history.import}</Button>
      </div>
      {shown.length > 0 && !['imported', 'studies'].includes(controller.filter.value) && (
        <ProgressChart controller={controller} />
      )}
      <ul class="games fill">
        {shown.map((item) => (
          <li
            key={item.file}
            class={item === current ? 'current' : undefined}
            onFocusIn={() => controller.focus(item.file)}
            // Delete acts on the row that is lit, so the mouse takes the focus along.
            onPointerMove={({ currentTarget }) => item !== current && currentTarget.querySelector('button')?.focus()}
          >
            {'problem' in item ? (
              <p class="game problem">
                <bdi>{item.file}</bdi>
                <small>{replayProblems[item.problem]}</small>
              </p>
            ) : 'moves' in item ? (
              <StudyRow controller={controller} study={item} />
            ) : (
              <GameRow controller={controller} game={item} />
            )}
            <Button danger label={history.delete} onClick={() => void controller.delete(item)}>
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
      {renaming && (
        <TextDialog
          title={t().board.nameTitle}
          help=""
          text={renaming.name}
          most={MAX_STUDY_NAME}
          onApply={(name) => void controller.rename(renaming, name)}
          onCancel={() => controller.askToRename()}
        />
      )}
      <WhoIsYou question={controller.identity} />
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
