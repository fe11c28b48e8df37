import type { ComponentChildren, VNode } from 'preact';
import type { ImportSummary, StudySummary } from '../../../shared/bridge';
import { IMPORTED_PREFIX, type ReplaySummary } from '../../../shared/bridge';
import { ownPlayer } from '../../../shared/import/identity';
import { isSandbox } from '../../../shared/modes';
import type { Settings } from '../../../shared/records/settings';
import { MAX_STUDY_NAME } from '../../../shared/records/study';
import { t } from '../../i18n';
import { formatDate, formatDateTime } from '../../i18n/format';
import { useStores } from '../../services/context';
import { Button, Choice } from '../../widgets/controls';
import { Empty } from '../../widgets/Empty';
import { DELETE_KEYS, type KeyHint, REVIEW_KEYS } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Pager } from '../../widgets/Pager';
import { TextDialog } from '../../widgets/TextDialog';
import { type Listed, nameOf, outcomeOf } from './descriptions';
import type { Filter, HistoryController } from './history-controller';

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

/** The player's own name and wins come first. */
function fromOwnSide(game: Listed, identity: Settings['identity']): Listed {
  return 'source' in game && ownPlayer(identity, game) === 1 ? { ...game, players: game.players.toReversed() } : game;
}

function GameRow({ controller, game }: Props & { game: Listed }): VNode {
  const { history, common } = t();
  const accuracy = controller.accuracyOf(game);
  const shown = fromOwnSide(game, useStores().settings.value.identity);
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
        {'source' in shown ? <Players game={shown} /> : <Tags controller={controller} game={shown} />}
        <small class="accuracy" title={t().review.accuracy}>
          {accuracy !== undefined && `${accuracy.toFixed(0)}%`}
        </small>
        <b>{outcomeOf(shown)}</b>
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

export function historyHints(controller: HistoryController): KeyHint[] {
  const { history, common, board } = t();
  const { current } = controller;
  if (!current) return [];
  return [
    'moves' in current
      ? { keys: [['F2', 'Pad3']], label: board.rename, action: () => controller.askToRename(current) }
      : { keys: [REVIEW_KEYS], label: common.review, action: () => controller.open('review', current) },
    { keys: [DELETE_KEYS], label: history.delete, action: () => void controller.delete(current) },
  ];
}

/** `children` stand beside the filter. */
export function History({ controller, children }: Props & { children: ComponentChildren }): VNode | null {
  const { history, replayProblems } = t();
  const { shown, current, page, pages } = controller;
  const list = controller.list.value;
  if (!list) return null;
  const renaming = controller.renaming.value;
  const filterName = (option: Filter): string =>
    option === 'all' || option === 'imported' || option === 'studies'
      ? history.filters[option]
      : option === 'bad'
        ? history.bad(list.bad.length)
        : t().modes[option].name;

  return (
    <>
      <div class="row">
        <Choice
          label={t().options.mode}
          value={controller.filter.value}
          options={controller.filters.value}
          show={filterName}
          onChange={(chosen) => controller.setFilter(chosen)}
        />
        {children}
      </div>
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
      <Pager
        label={list.unread > 0 ? history.reading(list.unread) : history.count(controller.items.value.length)}
        page={page}
        pages={pages}
        onTurn={(at) => controller.turnTo(at)}
      />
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
    </>
  );
}
