// The few sentences that a report opens with.
import { rateOf } from '../../../../shared/coach/report/noise';
import type { Period, Span } from '../../../../shared/coach/report/periods';
import {
  byOpener,
  estimateOf,
  RANKED_ROUNDS,
  roundsOf,
  standingOf,
  winsIn,
} from '../../../../shared/coach/report/standing';
import { TOPICS, type Topic } from '../../../../shared/coach/report/topics';
import { rankAt, rankByOne, rankOfSprint, ranksAround } from '../../../../shared/records/rank';
import { t } from '../../../i18n';
import { formatTime } from '../../../i18n/format';
import { openerName } from '../../../i18n/names';
import { changeIn, weaknessIn } from './changes';
import { type Entry, faultShares, type Game, isMatch, matchEntries, roundEntries } from './games';
import { bestOf, type Group, isSimple, type Measure, resultOf, resultText } from './groups';
import { secondsLost } from './tables';

/** It either shows some games or rounds, or trains a habit. */
export type Finding = { readonly text: string } & (
  | { readonly title?: string; entries(): Entry[] }
  | { readonly trains: Topic }
);

/** With fewer rounds, an opener's wins say nothing. */
const OPENER_ROUNDS = 5;

/** With fewer on either side, hardly any change could stand out from the noise. */
const COMPARED_GAMES = 3;

function entriesOf(games: readonly Game[], { measure }: Group): Entry[] {
  if (!measure) return matchEntries(games.filter(isMatch));
  return games.map((game) => ({ game, note: resultText(resultOf(game, measure), measure) }));
}

function standingFinding(group: Group, games: readonly Game[]): Finding {
  const { findings } = t().games;
  const matches = games.filter(isMatch);
  const { rounds, figures, rating } = estimateOf(matches);
  const entries = (): Entry[] => entriesOf(games, group);
  if (rating === undefined) {
    const missing = rounds > 0 && rounds < RANKED_ROUNDS ? findings.tooFewRounds(RANKED_ROUNDS, rounds) : '';
    return { text: findings.won(standingOf(matches)) + missing, entries };
  }
  const rank = rankAt(rating);
  const [lower, upper] = ranksAround(rank);
  const parts = findings.parts(rankByOne(figures, 'pps').name, rankByOne(figures, 'app').name);
  return { text: findings.rank(rank.name, lower.name, upper.name) + parts, entries };
}

function bestFinding(group: Group, measure: Measure, games: readonly Game[]): Finding {
  const { findings } = t().games;
  const best = bestOf(games, measure);
  const result = resultOf(best, measure);
  const rank = group.isFortyLines ? findings.sprintRank(rankOfSprint(result).name) : '';
  const text = result > 0 ? findings.best[measure](resultText(result, measure)) + rank : findings.noScore;
  return { text, entries: () => entriesOf([best], group) };
}

/** A plain fact, for a beginner whose few games can show no trend: what they have done since their first game. */
function sinceFirstGame(group: Group, all: readonly Game[]): Finding | undefined {
  const { since } = t().games.findings;
  const first = all.at(-1) as Game;
  const mostOf = (trait: 'lines' | 'timeMs'): Game =>
    all.reduce((most, game) => (game[trait] > most[trait] ? game : most), first);
  const [fullest, longest] = [mostOf('lines'), mostOf('timeMs')];
  const [from, to] = [first, longest].map(({ timeMs }) => formatTime(timeMs, 0)) as [string, string];
  if (fullest !== first)
    return { text: since.lines(first.lines, fullest.lines), entries: () => entriesOf([fullest, first], group) };
  return from === to ? undefined : { text: since.time(from, to), entries: () => entriesOf([longest, first], group) };
}

function changeFinding(group: Group, span: Span<Game>, period: Period): Finding | undefined {
  const { findings, traits, before } = t().games;
  if (span.earlier.length === 0) return undefined;
  const change = changeIn(group, span);
  const entries = (): Entry[] => entriesOf([...span.later, ...span.earlier], group);
  if (isSimple(group) && !change.isBetter) return period === 'all' ? sinceFirstGame(group, span.games) : undefined;
  if (Math.min(span.earlier.length, span.later.length) < COMPARED_GAMES) return undefined;
  if (change.isBetter === undefined)
    return { text: findings.noChange(before[period], traits[change.trait], change.from, change.to), entries };
  return {
    text: findings.change(change.isBetter, before[period], traits[change.trait], change.from, change.to),
    entries,
  };
}

function openerFinding(games: readonly Game[]): Finding | undefined {
  const all = roundsOf(games.filter(isMatch));
  const [name, rounds = []] = byOpener(all)[0] ?? [];
  const others = all.filter(({ own }) => own.facts?.opener !== name);
  if (!name || rounds.length < OPENER_ROUNDS) return undefined;
  const text = t().games.findings.opener(
    openerName(name),
    winsIn(rounds),
    rounds.length,
    winsIn(others),
    others.length,
  );
  return { text, title: openerName(name), entries: () => roundEntries(rounds) };
}

/** Alone there is no rival to be compared with, so it names what there is most of, and does not call that a weakness. */
function habitFinding(group: Group, games: readonly Game[]): Finding | undefined {
  const { findings, topics } = t().games;
  const isRace = games.some(({ review }) => review?.seconds);
  const amountOf = (topic: Topic): number =>
    isRace ? secondsLost(games, topic) : rateOf(faultShares(games, 'review', topic));
  const [topic] = TOPICS.toSorted((a, b) => amountOf(b) - amountOf(a)) as [Topic];
  const [name, amount] = [topics[topic], amountOf(topic)];
  if (amount === 0) return undefined;
  if (isSimple(group)) return { text: t().overview.remedies[topic], trains: topic };
  return { text: (isRace ? findings.costliest : findings.commonest)(name, amount.toFixed(1)), trains: topic };
}

function lastFinding(group: Group, span: Span<Game>): Finding | undefined {
  const { findings, topics } = t().games;
  const weakness = isSimple(group) ? undefined : weaknessIn(span);
  if (!weakness) return group.measure ? habitFinding(group, span.games) : openerFinding(span.games);
  const { topic, than, own, other } = weakness;
  return { text: findings.weakness[than](topics[topic], own.toFixed(1), other.toFixed(1)), trains: topic };
}

/** How good the player is, whether they are getting better, and what to work on. */
export function findingsIn(group: Group, span: Span<Game>, period: Period): Finding[] {
  const first = group.measure ? bestFinding(group, group.measure, span.games) : standingFinding(group, span.games);
  return [first, changeFinding(group, span, period), lastFinding(group, span)].filter(
    (finding) => finding !== undefined,
  );
}
