import type { ComponentChildren, VNode } from 'preact';
import { PERIODS } from '../../../../shared/coach/report/periods';
import { standingOf } from '../../../../shared/coach/report/standing';
import { t } from '../../../i18n';
import { formatRate } from '../../../i18n/format';
import { Button, Choice, Tabs } from '../../../widgets/controls';
import { Empty } from '../../../widgets/Empty';
import { Pager } from '../../../widgets/Pager';
import { ProgressBar } from '../../../widgets/ProgressBar';
import { Chart } from './Chart';
import type { ReportController } from './controller';
import { type Game, isMatch } from './games';
import { type Group, resultOf, resultText } from './groups';
import { Listing } from './Listing';
import { type Row, sectionsOf, type Table } from './tables';

const ROWS_A_PAGE = 8;
const GAMES_CHARTED = 200;

interface Props {
  controller: ReportController;
}

function Findings({ controller }: Props): VNode {
  const { games } = t();
  const [uncounted, isMatches] = [controller.uncounted.value, !controller.group.value?.measure];
  return (
    <section class="panel findings-first">
      {uncounted > 0 && <p class="help">{games.counting(uncounted)}</p>}
      {controller.findings.value.map((finding, place) => {
        const name = `finding ${place}`;
        const label = 'title' in finding ? games.showRounds : isMatches ? games.showMatches : games.showGames;
        const run = (): void =>
          'trains' in finding
            ? controller.train(finding.trains, name)
            : controller.list(finding.title ?? label, finding.entries(), name);
        return (
          <p key={name}>
            <span>{finding.text}</span>
            <Button first={controller.focused.value === name} onClick={run}>
              {'trains' in finding ? games.train : label}
            </Button>
          </p>
        );
      })}
    </section>
  );
}

function RowButton({ controller, row }: Props & { row: Row }): VNode {
  const { name, cells, share, rate } = row;
  const chart = (): void => {
    controller.rate.value = rate ?? controller.rate.peek();
  };
  return (
    <button
      type="button"
      class={rate === controller.rate.value ? 'charted' : undefined}
      data-first={controller.focused.value === name}
      onPointerEnter={chart}
      onClick={() => {
        chart();
        controller.list(name, row.entries(), name);
      }}
    >
      <bdi title={name}>{name}</bdi>
      {share !== undefined && <span class="bar" style={{ '--share': share }} />}
      {cells.map((cell, column) => (
        <b key={column}>
          {typeof cell === 'string' ? cell : cell[0]}
          {typeof cell !== 'string' && <small>{cell[1]}</small>}
        </b>
      ))}
    </button>
  );
}

function Rows({ controller, table: { title, columns, rows, note } }: Props & { table: Table }): VNode {
  const { games } = t();
  const pages = Math.ceil(rows.length / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(controller.page.value, pages - 1));
  const turnTo = (wanted: number): void => {
    controller.page.value = wanted;
  };
  return (
    <div class="rows">
      <p class="columns">
        <span class="label">{title}</span>
        {columns.map((column) => (
          <small key={column}>{column}</small>
        ))}
      </p>
      {rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).map((row) => (
        <RowButton key={row.name} controller={controller} row={row} />
      ))}
      {rows.length === 0 && <p class="empty">{controller.progress.value ? games.waiting : games.noneOfThose}</p>}
      {note && <p class="help">{note}</p>}
      <Pager label={games.inAll(rows.length)} page={page} pages={pages} onTurn={turnTo} />
    </div>
  );
}

function Course({ controller, group: { measure } }: Props & { group: Group }): VNode {
  const { games: words, rates } = t();
  const rate = controller.rate.value;
  const games = controller.span.value.games
    .filter((game) => measure || isMatch(game))
    .slice(0, GAMES_CHARTED)
    .reverse();
  if (games.length < 2) return <p class="empty fill">{controller.uncounted.value > 0 ? '' : words.tooFew}</p>;
  const points = games.map((game) => {
    if (measure) {
      const result = resultOf(game, measure);
      return { date: game.date, merit: measure === 'time' ? -result : result, text: resultText(result, measure) };
    }
    const { own } = standingOf([game].filter(isMatch));
    return { date: game.date, merit: own[rate], text: formatRate(own, rate) };
  });
  if (points.every(({ merit }) => merit === 0)) return <p class="empty fill">{words.noChart}</p>;
  const open = (index: number): void => controller.list('', [{ game: games[index] as Game, note: '' }], 'chart');
  return (
    <Chart
      title={measure ? words.eachGame[measure] : words.eachMatch(rates[rate].short)}
      points={points}
      picked={controller.dot}
      first={controller.focused.value === 'chart'}
      onOpen={open}
    />
  );
}

/** `children` stand beside the choice of the mode. */
export function Report({ controller, children }: Props & { children: ComponentChildren }): VNode | null {
  const { games, options, review } = t();
  const [groups, group, section] = [controller.groups.value, controller.group.value, controller.section.value];
  const [period, progress] = [controller.period.value, controller.progress.value];
  if (!groups) return null;
  if (!group)
    return (
      <>
        <Empty text={games.none} invitation={controller.invitation} />
        <div class="row alone">{children}</div>
      </>
    );
  const sections = sectionsOf(group);
  return (
    <>
      <div class="row choosing">
        <Choice
          label={options.mode}
          value={group}
          options={groups}
          show={({ name }) => name()}
          onChange={({ id }) => controller.choose(id, period)}
        />
        <Choice
          label={games.period}
          value={period}
          options={PERIODS}
          show={(each) => games.periods[each]}
          onChange={(each) => controller.choose(group.id, each)}
        />
        {children}
      </div>
      <Findings controller={controller} />
      <section class={`panel tables fill of-${section}`}>
        {sections.length > 1 && (
          <Tabs
            tabs={sections}
            value={section}
            names={games.sections}
            onChange={(each) => controller.showSection(each)}
          />
        )}
        {controller.tables.value.map((table, place) => (
          <Rows key={place} controller={controller} table={table} />
        ))}
        {section === 'figures' && <Course controller={controller} group={group} />}
        <div class="reviewing">
          {progress && <small>{games.reviewing(progress.done + 1, progress.total)}</small>}
          {progress && <ProgressBar label={review.title} {...progress} />}
        </div>
      </section>
      <Listing controller={controller} />
    </>
  );
}
