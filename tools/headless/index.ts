import { answerLines, messageOf } from './lines';

const USAGE = `Usage: npm run -s headless -- SUBCOMMAND

  cases          the state after each case on standard input
  review         the grades, reasons and better lines of each case on standard input
  lines          the coach's three lines for the piece after each case on standard input
  pc             whether each {"board", "hold", "queue", "lines"} has a perfect clear
  puzzles --theme=T [--seed=N] [--count=K]
                 puzzles with their solutions: stacking, t-spin, perfect-clear, combo or downstack
  fumen          the first page of each {"text": …} on standard input
  opener         the first shape of each {"text": …}, and how many of the 5,040 first bags build it
  replay FILE    the result of playing a replay again
  import FILE [--round=N] [--review]
                 each player's rounds of a TETR.IO file or a Jstris code
  whatif FILE --round=N --seat=S --from=K
                 that round played on from piece K under the rival's real attacks,
                 with each {"placements": [{"cells", "spin"}, …]} or {"placements": "coach"}
  report FILE… --player=NAME
                 that player's figures, rank and openers over those matches
  perft QUEUE    the number of ways to place a queue on an empty well
  tbp [--ms=N]   the bot, speaking the Tetris Bot Protocol`;

/** Each loads only its own code. */
const SUBCOMMANDS: Record<string, (args: string[]) => Promise<void>> = {
  cases: async () => answerLines((await import('./case')).runCase),
  review: async () => answerLines((await import('./review')).reviewCase),
  lines: async () => answerLines((await import('./review')).linesOfCase),
  pc: async () => answerLines((await import('./train')).solvePerfectClear),
  puzzles: async (args) => (await import('./train')).printPuzzles(args),
  fumen: async () => answerLines((await import('./fumen')).readFumenLine),
  opener: async () => answerLines((await import('./opener')).readOpenerLine),
  replay: async (args) => (await import('./replay')).runReplay(args),
  import: async (args) => (await import('./import')).runImport(args),
  whatif: async (args) => (await import('./what-if')).runWhatIf(args),
  report: async (args) => (await import('./report')).runReport(args),
  perft: async (args) => (await import('./perft')).runPerft(args),
  tbp: async (args) => (await import('./tbp')).runTbp(args),
};

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', () => process.exit(0));

const [name = '', ...args] = process.argv.slice(2);
if (name === '--help') {
  console.log(USAGE);
} else if (!Object.hasOwn(SUBCOMMANDS, name)) {
  console.error(name ? `Unknown subcommand "${name}".\n${USAGE}` : USAGE);
  process.exitCode = 2;
} else {
  await SUBCOMMANDS[name]?.(args).catch((error: unknown) => {
    console.error(`${name}: ${messageOf(error)}`);
    process.exitCode = 1;
  });
}
