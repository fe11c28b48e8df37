import { count, percent } from '../count';

const lower = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);

/** Your games, and its report. */
export const gamesEn = {
  title: 'Your games',
  report: 'Report',
  none: 'Play a game, or drop your TETR.IO replays on this window. This page then says how you play.',
  importedMatches: 'TETR.IO matches',
  period: 'Period',
  periods: { day: 'Last day', ten: 'Last ten', all: 'All' },
  before: { day: 'the day that you played before', ten: 'the ten games before', all: 'the first half of your games' },
  counting: (matches: number) => `Counting ${matches} more ${matches === 1 ? 'match' : 'matches'}…`,
  reviewing: (game: number, games: number) => `The coach is at game ${game} of ${games}`,
  waiting: 'The coach is going through your games…',
  showRounds: 'The rounds',
  showMatches: 'The matches',
  showGames: 'The games',
  train: 'Train this',
  findings: {
    rank: (rank: string, lowest: string, highest: string) =>
      `You play like rank ${rank} (an estimate: ${lowest} to ${highest}).`,
    parts: (pace: string, attack: string) =>
      ` You are as fast as rank ${pace}, and get as much attack from a piece as rank ${attack}.`,
    won: ({ won, matches, roundsWon, rounds }: Record<'won' | 'matches' | 'roundsWon' | 'rounds', number>) =>
      `You won ${won} of ${matches} ${matches === 1 ? 'match' : 'matches'}, and ${roundsWon} of ${count(rounds, 'round')}.`,
    tooFewRounds: (needed: number, rounds: number) =>
      ` An estimate of rank takes ${needed} rounds under League rules, and this has ${rounds}.`,
    best: {
      time: (time: string) => `Your best time is ${time}.`,
      score: (score: string) => `Your best score is ${score}.`,
      perfectClears: (clears: string) => `Your best game has ${clears} perfect clears.`,
    },
    sprintRank: (rank: string) => ` Players of TETR.IO rank ${rank} take about that long.`,
    change: (isBetter: boolean, before: string, trait: string, from: string, to: string) =>
      `You play ${isBetter ? 'better' : 'worse'} than in ${before}: ${trait} went from ${from} to ${to}.`,
    noChange: (before: string, trait: string, from: string, to: string) =>
      `Since ${before}, ${trait} went from ${from} to ${to}. That could be chance.`,
    noScore: 'No points yet. Fill a row from wall to wall, and it goes.',
    since: {
      lines: (first: number, most: number) =>
        `In your first game you cleared ${count(first, 'row')}. Since then you have reached ${most}.`,
      time: (first: string, most: string) =>
        `Your first game lasted ${first}. Since then you have held out for ${most}.`,
    },
    weakness: {
      rivals: (topic: string, own: string, theirs: string) =>
        `Your weakness is ${lower(topic)}: ${own} times in 100 pieces, and your rivals ${theirs}.`,
      before: (topic: string, own: string, earlier: string) =>
        `Your new weakness is ${lower(topic)}: ${own} times in 100 pieces, up from ${earlier}.`,
    },
    commonest: (topic: string, times: string) =>
      `Your commonest fault is ${lower(topic)}: ${times} times in 100 pieces.`,
    costliest: (topic: string, seconds: string) => `You lose most time to ${lower(topic)}: ${seconds} s a game.`,
    opener: (name: string, won: number, rounds: number, otherWon: number, others: number) =>
      `With ${name} you won ${percent(won, rounds)} of ${count(rounds, 'round')}${others > 0 ? `, and without it ${percent(otherWon, others)}` : ''}.`,
  },
  traits: {
    vs: 'your VS score',
    pps: 'your pieces a second',
    app: 'your attack a piece',
    won: 'the rounds that you win',
    lines: 'the rows that you clear in a game',
    time: 'your average time',
    score: 'your average score',
    perfectClears: 'your perfect clears a game',
  },
  sections: {
    figures: 'Overview',
    rivals: 'Rivals',
    attack: 'Attack',
    openers: 'Openers',
    losses: 'Losses',
    mistakes: 'Mistakes',
  },
  you: 'You',
  rivals: 'Rivals',
  rival: 'Against',
  typical: (rank: string) => `Rank ${rank}`,
  matches: 'Matches',
  rounds: 'Rounds',
  matchesWon: 'Matches won',
  roundsWon: 'Rounds won',
  won: 'Won',
  twoLines: 'Won out of played. Under each of your figures is the rival’s.',
  attackFrom: 'Where attack comes from',
  sources: {
    opener: 'The first 14 pieces',
    spins: 'T-spins and other spins',
    quads: 'Quads',
    combos: 'Combos',
    surge: 'Surge',
    plain: 'Other clears',
  },
  garbageWent: 'What becomes of garbage',
  fates: {
    cancelled: 'Cancelled',
    dug: 'Dug out',
    fatal: 'Fatal: still there at a loss',
    left: 'Still there at a win',
  },
  opener: 'Opener',
  noOpener: 'None from the book',
  paysAfter: 'Pays after',
  payoffMeans: 'The pay-off is its first T-spin, perfect clear or combo. The time is the median.',
  lostTo: 'How rounds were lost',
  causesMean:
    'A spike is a row or more for every piece. Pressure is slower garbage that was not dug out. Stacked out means that most of the stack was your own.',
  inHundred: 'Mistakes in 100 pieces',
  allFaults: 'All',
  secondsAGame: 'Time lost in a game',
  topics: {
    holes: 'Covering holes',
    digging: 'Blocking the garbage',
    misdrops: 'Misdrops',
    pieces: 'Extra pieces',
    pauses: 'Pauses',
    spins: 'Missing T-spins',
    clears: 'Missing quads',
    surface: 'Needless top-outs',
    perfectClears: 'Missing perfect clears',
    finesse: 'Extra keys',
  },
  count: (games: number) => count(games, 'game'),
  mean: { time: 'Average time', score: 'Average score', perfectClears: 'Perfect clears a game' },
  rowsCleared: 'Rows cleared',
  timePlayed: 'Time played',
  eachGame: { time: 'Time, game by game', score: 'Score, game by game', perfectClears: 'Perfect clears, game by game' },
  eachMatch: (rate: string) => `${rate}, match by match`,
  meanOf: (games: number) => `The line is the average of ${games} games`,
  tooFew: 'With two games in this period, a chart shows how you are getting on.',
  noChart: 'Once you have scored, a chart shows how you are getting on.',
  soFar: (games: number, all: number) => ` · so far, ${games} of ${all} games`,
  times: (times: number) => count(times, 'time'),
  inAll: (items: number) => `${items} in all`,
  noneOfThose: 'There are none.',
  scoreboard: 'Scoreboard',
};
