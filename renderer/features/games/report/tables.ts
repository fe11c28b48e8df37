// A report's tables. Every row knows the rounds or games that it counts.
import { CAUSES } from '../../../../shared/coach/report/defeat';
import { rateOf } from '../../../../shared/coach/report/noise';
import { SOURCES } from '../../../../shared/coach/report/side-facts';
import { byOpener, estimateOf, grouped, roundsOf, standingOf, winsIn } from '../../../../shared/coach/report/standing';
import { TOPICS, type Topic } from '../../../../shared/coach/report/topics';
import { type Figures, figuresOf, rankAt, typicalOf } from '../../../../shared/records/rank';
import { sumOf } from '../../../../shared/sum';
import { t } from '../../../i18n';
import { percent } from '../../../i18n/count';
import { formatNumber, formatRate, formatRatio, formatTime } from '../../../i18n/format';
import { openerName } from '../../../i18n/names';
import {
  type Entry,
  faultEntries,
  faultShares,
  type Game,
  isMatch,
  type Match,
  matchEntries,
  type Round,
  rivalOf,
  roundEntries,
} from './games';
import { type Group, isSimple, type Measure, resultOf, resultText } from './groups';

const RATES = ['pps', 'apm', 'vs', 'app'] as const;

export interface Row {
  readonly name: string;
  /** A second line of a cell is the rival's. */
  readonly cells: readonly (string | readonly [own: string, rival: string])[];
  /** The length of its bar, from 0 to 1. */
  readonly share?: number;
  /** What the chart shows while it is chosen. */
  readonly rate?: keyof Figures;
  entries(): Entry[];
}

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  readonly note?: string;
}

type Side = 'own' | 'rival';

const mostFirst = <Each>(items: readonly Each[], amount: (item: Each) => number): Each[] =>
  items.toSorted((a, b) => amount(b) - amount(a));

function figuresTable(matches: readonly Match[]): Table {
  const { games: words, rates } = t();
  const [standing, { rating }] = [standingOf(matches), estimateOf(matches)];
  const typical = rating === undefined ? undefined : typicalOf(rankAt(rating));
  const ownIn = ({ own }: Round): Figures => figuresOf([own]);
  const tally = (name: string, won: number, lost: number, entries: Row['entries']): Row => ({
    name,
    cells: [formatNumber(won), formatNumber(lost), ...(typical ? [''] : [])],
    entries,
  });
  const lost = matches.map((match) => roundsOf([match])).filter((rounds) => winsIn(rounds, false) > winsIn(rounds));
  const rows = RATES.map(
    (rate): Row => ({
      name: `${rates[rate].short} · ${rates[rate].name}`,
      cells: [standing.own, standing.rivals, ...(typical ? [typical] : [])].map((figures) => formatRate(figures, rate)),
      rate,
      entries: () =>
        roundEntries(
          mostFirst(roundsOf(matches), (round) => ownIn(round)[rate]),
          (round) => `${formatRate(ownIn(round), rate)} ${rates[rate].short}`,
        ),
    }),
  );
  return {
    title: '',
    columns: [words.you, words.rivals, ...(typical ? [words.typical(typical.name)] : [])],
    rows: [
      tally(words.matchesWon, standing.won, lost.length, () => matchEntries(matches)),
      tally(words.roundsWon, standing.roundsWon, winsIn(roundsOf(matches), false), () =>
        roundEntries(roundsOf(matches)),
      ),
      ...rows,
    ],
  };
}

function rivalsTable(matches: readonly Match[]): Table {
  const { games: words, rates } = t();
  const rows = grouped(matches, rivalOf).map(([name, against]): Row => {
    const { own, rivals, ...counts } = standingOf(against);
    return {
      name,
      cells: [
        `${counts.won} / ${counts.matches}`,
        `${counts.roundsWon} / ${counts.rounds}`,
        ...RATES.map((rate) => [formatRate(own, rate), formatRate(rivals, rate)] as const),
      ],
      entries: () => roundEntries(roundsOf(against)),
    };
  });
  return {
    title: words.rival,
    columns: [words.matches, words.rounds, ...RATES.map((rate) => rates[rate].short)],
    rows,
    note: words.twoLines,
  };
}

/** How some rows or rounds divide, for both sides. */
function sharesTable<Part extends string>(
  title: string,
  names: Readonly<Record<Part, string>>,
  parts: readonly Part[],
  rounds: readonly Round[],
  amountIn: (round: Round, side: Side, part: Part) => number,
  noteOf: (amount: number) => string,
): Table {
  const total = (side: Side, some = parts): number =>
    sumOf(some, (part) => sumOf(rounds, (round) => amountIn(round, side, part)));
  const wholes = { own: total('own'), rival: total('rival') };
  const rows = parts.map((part): Row => {
    const own = (round: Round): number => amountIn(round, 'own', part);
    return {
      name: names[part],
      cells: [percent(total('own', [part]), wholes.own), percent(total('rival', [part]), wholes.rival)],
      share: total('own', [part]) / (wholes.own || 1),
      entries: () =>
        roundEntries(
          mostFirst(
            rounds.filter((round) => own(round) > 0),
            own,
          ),
          (round) => noteOf(own(round)),
        ),
    };
  });
  return { title, columns: [t().games.you, t().games.rivals], rows };
}

const FATES = ['cancelled', 'dug', 'fatal', 'left'] as const;

function rowsThatMet(round: Round, side: Side, fate: (typeof FATES)[number]): number {
  const { facts, dug } = round[side];
  const isLost = round.isWon === (side === 'rival');
  if (!facts) return 0;
  return { cancelled: facts.cancelled, dug, fatal: isLost ? facts.left : 0, left: isLost ? 0 : facts.left }[fate];
}

function attackTables(matches: readonly Match[]): Table[] {
  const { games: words, rematch } = t();
  const rounds = roundsOf(matches);
  return [
    sharesTable(
      words.attackFrom,
      words.sources,
      SOURCES,
      rounds,
      (round, side, source) => round[side].facts?.sources[source] ?? 0,
      rematch.rows,
    ),
    sharesTable(words.garbageWent, words.fates, FATES, rounds, rowsThatMet, rematch.rows),
  ];
}

function openersTable(matches: readonly Match[]): Table {
  const { games: words, review } = t();
  const all = roundsOf(matches);
  const payoffOf = ({ own }: Round): number[] => (own.facts?.payoffMs === undefined ? [] : [own.facts.payoffMs]);
  const rowOf = (name: string, rounds: Round[]): Row => {
    const times = rounds.flatMap(payoffOf).sort((a, b) => a - b);
    const median = times[times.length >> 1];
    return {
      name,
      cells: [
        formatNumber(rounds.length),
        percent(winsIn(rounds), rounds.length),
        median === undefined ? '–' : review.seconds(median),
      ],
      share: rounds.length / all.length,
      entries: () => roundEntries(rounds, (round) => payoffOf(round).map(review.seconds).join()),
    };
  };
  const unknown = all.filter(({ own }) => !own.facts?.opener);
  const rows = byOpener(all).map(([name, rounds]) => rowOf(openerName(name), rounds));
  return {
    title: words.opener,
    columns: [words.rounds, words.won, words.paysAfter],
    rows: unknown.length > 0 ? [...rows, rowOf(words.noOpener, unknown)] : rows,
    note: words.payoffMeans,
  };
}

/** Says how many games a table of the coach's rests on, until that is all of them. */
function soFar(games: readonly Game[]): string {
  const reviewed = games.filter(({ review }) => review).length;
  return reviewed < games.length ? t().games.soFar(reviewed, games.length) : '';
}

function lossesTable(matches: readonly Match[]): Table {
  const { games: words, overview } = t();
  const isCause = ({ match, round }: Round, side: Side, cause: string): number =>
    Number(match[side === 'own' ? 'review' : 'rivalsReview']?.rounds[round]?.defeat === cause);
  return {
    ...sharesTable(words.lostTo + soFar(matches), overview.causes, CAUSES, roundsOf(matches), isCause, () => ''),
    note: words.causesMean,
  };
}

function mistakesTable(all: readonly Game[], hasRivals: boolean): Table {
  const { games: words } = t();
  const games = hasRivals ? all.filter(({ review, rivalsReview }) => review && rivalsReview) : all;
  const sides = hasRivals ? (['review', 'rivalsReview'] as const) : (['review'] as const);
  const ratesOf = (topic?: Topic): number[] => sides.map((side) => rateOf(faultShares(games, side, topic)));
  const [whole = 0] = ratesOf();
  const rowOf = (topic?: Topic): Row => ({
    name: topic ? words.topics[topic] : words.allFaults,
    cells: ratesOf(topic).map((rate) => rate.toFixed(1)),
    share: topic && (ratesOf(topic)[0] ?? 0) / (whole || 1),
    entries: () => faultEntries(games, topic),
  });
  const topics = mostFirst(
    TOPICS.filter((topic) => ratesOf(topic).some(Boolean)),
    (topic) => ratesOf(topic)[0] ?? 0,
  );
  const rows = games.some(({ review }) => review) ? [rowOf(), ...topics.map(rowOf)] : [];
  return { title: words.inHundred + soFar(all), columns: hasRivals ? [words.you, words.rivals] : [words.you], rows };
}

/** In an average one of the races that are graded. */
export function secondsLost(games: readonly Game[], topic: Topic): number {
  return rateOf(games.flatMap(({ review }) => (review?.seconds ? [[review.seconds[topic] ?? 0, 1] as const] : [])));
}

function secondsTable(games: readonly Game[]): Table {
  const { games: words, review } = t();
  const topics = mostFirst(
    TOPICS.filter((topic) => secondsLost(games, topic) > 0),
    (topic) => secondsLost(games, topic),
  );
  const rows = topics.map(
    (topic): Row => ({
      name: words.topics[topic],
      cells: [review.seconds(1000 * secondsLost(games, topic))],
      entries: () =>
        mostFirst(
          games.filter((game) => secondsLost([game], topic) > 0),
          (game) => secondsLost([game], topic),
        ).map((game) => ({ game, note: review.seconds(1000 * secondsLost([game], topic)) })),
    }),
  );
  return { title: words.secondsAGame, columns: [words.you], rows };
}

function soloTable(group: Group, measure: Measure, games: readonly Game[]): Table {
  const { games: words, rates } = t();
  const rowOf = (
    name: string,
    figure: string,
    amount: (game: Game) => number,
    show: (amount: number) => string,
  ): Row => ({
    name,
    cells: [figure],
    entries: () => mostFirst(games, amount).map((game) => ({ game, note: show(Math.abs(amount(game))) })),
  });
  const total = (of: 'pieces' | 'lines' | 'timeMs'): number => sumOf(games, (game) => game[of]);
  const merit = (game: Game): number => resultOf(game, measure) * (measure === 'time' ? -1 : 1);
  const showResult = (result: number): string => resultText(result, measure);
  const pace = rowOf(
    rates.pps.name,
    formatRatio(total('pieces'), total('timeMs') / 1000),
    ({ pieces, timeMs }) => (1000 * pieces) / timeMs,
    (rate) => rate.toFixed(2),
  );
  return {
    title: words.count(games.length),
    columns: [''],
    rows: [
      rowOf(words.mean[measure], showResult(Math.abs(sumOf(games, merit)) / games.length), merit, showResult),
      isSimple(group)
        ? rowOf(words.rowsCleared, formatNumber(total('lines')), ({ lines }) => lines, t().rematch.rows)
        : pace,
      rowOf(
        words.timePlayed,
        formatTime(total('timeMs'), 0),
        ({ timeMs }) => timeMs,
        (ms) => formatTime(ms, 0),
      ),
    ],
  };
}

const OF_MATCHES = {
  figures: (matches) => [figuresTable(matches)],
  rivals: (matches) => [rivalsTable(matches)],
  attack: attackTables,
  openers: (matches) => [openersTable(matches)],
  losses: (matches) => [lossesTable(matches)],
  mistakes: (matches) => [mistakesTable(matches, true)],
} satisfies Record<string, (matches: readonly Match[]) => Table[]>;
export type Section = keyof typeof OF_MATCHES;

export function sectionsOf(group: Group): Section[] {
  if (!group.measure) return Object.keys(OF_MATCHES) as Section[];
  return isSimple(group) ? ['figures'] : ['figures', 'mistakes'];
}

export function tablesIn(group: Group, section: Section, games: readonly Game[]): Table[] {
  if (!group.measure) return OF_MATCHES[section](games.filter(isMatch));
  if (section === 'figures') return [soloTable(group, group.measure, games)];
  return [mistakesTable(games, false), ...(games.some(({ review }) => review?.seconds) ? [secondsTable(games)] : [])];
}
