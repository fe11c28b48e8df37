import type { VNode } from 'preact';
import { finesseFaultsIn } from '../../../shared/coach/topics';
import { t } from '../../i18n';
import { formatNumber, formatTime } from '../../i18n/format';
import { Button, Choice } from '../../widgets/controls';
import { DateChart } from '../../widgets/DateChart';
import { Empty } from '../../widgets/Empty';
import { menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { ProgressBar } from '../../widgets/ProgressBar';
import type { PlayedGame, ProgressController } from './progress-controller';

interface Props {
  controller: ProgressController;
}

const TOPICS_SHOWN = 3;

function Totals({ games }: { games: readonly PlayedGame[] }): VNode {
  const { progress, hud } = t();
  const total = (field: 'pieces' | 'lines' | 'timeMs'): number =>
    games.reduce((sum, game) => sum + Math.max(0, game[field]), 0);
  const figures = [
    [progress.games, formatNumber(games.length)],
    [hud.pieces, formatNumber(total('pieces'))],
    [hud.lines, formatNumber(total('lines'))],
    [progress.played, formatTime(total('timeMs'), 0)],
  ];
  return (
    <div class="panel standing">
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Charts({ controller }: Props): VNode {
  const { progress, review, results } = t();
  const mode = controller.mode.value;
  const games = controller.gamesOf(mode).toReversed();
  const chart = (
    title: string,
    read: (game: PlayedGame) => number | undefined,
    show: (value: number) => string,
  ): VNode => {
    const points = games.flatMap((game) => {
      const value = read(game);
      return value === undefined ? [] : [{ date: game.date, merit: value, text: show(value) }];
    });
    return (
      <DateChart
        title={title}
        points={points}
        line="mean"
        empty={controller.work.value ? progress.waiting : progress.tooFew}
      />
    );
  };
  const cleanShare = (game: PlayedGame): number | undefined => {
    const summary = controller.summaryOf(game);
    return summary && 100 - (100 * finesseFaultsIn(summary)) / game.pieces;
  };
  return (
    <div class="charts fill">
      {chart(
        review.accuracy,
        (game) => controller.summaryOf(game)?.accuracy,
        (value) => `${value.toFixed(1)}%`,
      )}
      {chart(
        results.piecesPerSecond,
        (game) => controller.summaryOf(game)?.piecesPerSecond,
        (value) => value.toFixed(2),
      )}
      {mode !== 'classic' && chart(progress.finesse, cleanShare, (value) => `${value.toFixed(0)}%`)}
    </div>
  );
}

export function Progress({ controller }: Props): VNode {
  const { progress, options } = t();
  const [games, mode, work] = [controller.games.value, controller.mode.value, controller.work.value];
  const topics = controller.topics.value.slice(0, TOPICS_SHOWN);
  return (
    <Page
      title={t().train.sections.progress.name}
      class="progress-page"
      back={controller.leave}
      hints={menuHints(controller.leave)}
    >
      {work && (
        <div class="working">
          <small>{progress.reviewing(work.done + 1, work.total)}</small>
          <ProgressBar label={t().review.title} {...work} />
        </div>
      )}
      {games && <Totals games={games} />}
      {games && !mode && <Empty text={progress.none} invitation={controller.invitation} />}
      {mode && (
        <>
          <Choice
            label={options.mode}
            value={mode}
            options={controller.modes.value}
            show={(id) => controller.gamesOf(id)[0]?.name() ?? ''}
            onChange={(id) => controller.selectMode(id)}
          />
          <Charts controller={controller} />
          <h2 class="label">{progress.commonest(controller.recent.length)}</h2>
          <div class="topics">
            {topics.map(({ topic, count }) => (
              <div key={topic} class="panel">
                <b>{progress.topics[topic]}</b>
                <small>{progress.times(count)}</small>
                <Button label={progress.trainTopic(progress.topics[topic])} onClick={() => controller.train(topic)}>
                  {t().train.title}
                </Button>
              </div>
            ))}
            {topics.length === 0 && <p class="empty">{work ? progress.waiting : t().review.none.faults}</p>}
          </div>
        </>
      )}
    </Page>
  );
}
