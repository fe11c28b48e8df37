import type { VNode } from 'preact';
import { finesseFaultsIn } from '../../../shared/coach/report/summary';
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

type Figure = 'accuracy' | 'piecesPerSecond' | 'attackPerPiece' | 'dugPerPiece';

const TOPICS_SHOWN = 3;

const twoPlaces = (value: number): string => value.toFixed(2);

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
  const figure =
    (name: Figure) =>
    (game: PlayedGame): number | undefined =>
      controller.summaryOf(game)?.[name];
  const has = (name: Figure): boolean => games.some((game) => figure(name)(game) !== undefined);
  const isCrowded = has('attackPerPiece') || has('dugPerPiece');
  const attackPerMinute = (game: PlayedGame): number | undefined => {
    const { attackPerPiece, piecesPerSecond = 0 } = controller.summaryOf(game) ?? {};
    return attackPerPiece && 60 * attackPerPiece * piecesPerSecond;
  };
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
        isNarrow={isCrowded}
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
    <div class={isCrowded ? 'charts crowded fill' : 'charts fill'}>
      {chart(review.accuracy, figure('accuracy'), (value) => `${value.toFixed(1)}%`)}
      {chart(results.piecesPerSecond, figure('piecesPerSecond'), twoPlaces)}
      {has('attackPerPiece') && chart(progress.attackPerMinute, attackPerMinute, (value) => value.toFixed(1))}
      {has('attackPerPiece') && chart(progress.attackPerPiece, figure('attackPerPiece'), twoPlaces)}
      {has('dugPerPiece') && chart(progress.dugPerPiece, figure('dugPerPiece'), twoPlaces)}
      {mode !== 'classic' && chart(progress.finesse, cleanShare, (value) => `${value.toFixed(0)}%`)}
    </div>
  );
}

export function Progress({ controller }: Props): VNode {
  const { progress, options } = t();
  const [games, mode, work] = [controller.games.value, controller.mode.value, controller.work.value];
  const topics = controller.topics.value.slice(0, TOPICS_SHOWN);
  return (
    <Page title={t().train.progress} class="progress-page" back={controller.leave} hints={menuHints(controller.leave)}>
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
          <h2 class="label">{progress.costliest(controller.recent.length)}</h2>
          <div class="topics">
            {topics.map(({ topic, count, cost }) => (
              <div key={topic} class="panel">
                <b>{progress.topics[topic]}</b>
                <small>
                  {controller.recent[0]?.isRace
                    ? progress.secondsAGame(cost / controller.recent.length)
                    : progress.times(count)}
                </small>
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
