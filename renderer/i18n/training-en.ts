import type { Aim } from '../../shared/train/challenge';
import { count } from './count';

const SIDES = ['on the left', 'in the middle', 'on the right'];

export const trainingEn = {
  train: {
    title: 'Train',
    sections: {
      lessons: {
        name: 'Lessons',
        short: 'Hold, T-spins, combos and more',
        about: 'The modern game, a minute at a time.',
      },
      mistakes: {
        name: 'Your mistakes',
        short: 'They come back until they stick',
        about: 'The worst moves of your reviews come back, at longer and longer intervals, until they stick.',
      },
      openers: {
        name: 'Openers',
        short: 'Twelve first bags, and your own',
        about: 'Build a known shape from a random first bag. The outline fades as you learn it.',
      },
      puzzles: {
        name: 'Puzzles',
        short: 'Endless, and at your level',
        about: 'Positions from real play, always solvable. They grow longer as your rating rises.',
      },
      finesse: {
        name: 'Finesse',
        short: 'The fewest keys for each piece',
        about: 'Put each piece on its outline with the fewest keys. The placements that you misfinger come up most.',
      },
      progress: {
        name: 'Progress',
        short: 'What has improved, and what to train',
        about:
          'Your accuracy, speed and finesse over time, and the mistakes that you make most. Games are reviewed while that page is open.',
      },
    },
    start: 'Start',
    open: 'Open',
    early: 'Go through some early',
    done: 'Done',
    noMistakes: 'None yet. Play a game, and then choose Review.',
    dueNow: 'Due now',
    dueCount: (due: number) => `${due} due now`,
    inTraining: 'Being learnt',
    nextDue: 'Next due',
    opener: 'Opener',
    buildRate: 'Bags that build it',
    built: 'You built',
    outline: 'Outline',
    strengths: ['None', 'Faint', 'Fading', 'Full'],
    ownOpener: 'My opener',
    removeOpener: 'Remove',
    shapeProblems: {
      notPieces: 'This is no shape to build: its colours do not make whole pieces.',
      tooMany: 'This shape has more than 14 pieces.',
      unbuildable: 'This shape cannot be built in any order: a piece floats, or cannot get to its place.',
    },
    themes: { 't-spin': 'T-spins', 'perfect-clear': 'Perfect clears', combo: 'Combos', downstack: 'Downstacking' },
    themeAbout: {
      't-spin': 'Build a slot, and spin a T into it.',
      'perfect-clear': 'Leave the well empty.',
      combo: 'Clear with every piece.',
      downstack: 'Dig out the last garbage.',
    },
    rating: (rating: number) => `Rating ${rating}`,
  },
  exercise: {
    mistakeTask: 'Find a better place for this piece.',
    madeIn: (mode: string, isMirrored: boolean) => `From a game of ${mode}${isMirrored ? ', mirrored' : ''}.`,
    goals: {
      classic: 'Classic',
      sprint: 'Sprint',
      dig: 'Dig',
      score: 'Marathon or Ultra',
      attack: 'Versus or Practice',
    },
    buildTask: 'Build the outlined shape.',
    buildFromMemory: 'Build the shape from memory, on either side.',
    spinsIn: 'The T has to spin in.',
    payoff: 'The shape stands. Now for its pay-off.',
    finesseTask: 'Put the piece on its outline with the fewest keys.',
    aims: {
      clear: (lines: number) => (lines > 1 ? `Clear ${lines} lines at once` : 'Clear a line'),
      spin: () => 'Make a T-spin double or triple',
      combo: (clears: number) => `Clear ${clears} times in a row`,
      send: (lines: number) => `Send ${lines} lines`,
      perfectClear: () => 'Empty the well',
      fill: () => 'Fill the space under the roof',
      downstack: () => 'Clear every grey row',
      backToBack: () => 'Make a back-to-back clear',
      cancel: () => 'Cancel all the waiting garbage',
      doubleTriple: () => 'Make a T-spin double and then a triple',
    } as Record<Aim['type'], (amount: number) => string>,
    within: (aim: string, pieces: number) => `${aim}, with ${count(pieces, 'piece')}.`,
    failures: {
      outOfPieces: 'The pieces ran out first.',
      toppedOut: 'That tops out.',
      garbageRose: 'That cleared nothing, so the garbage would rise.',
      comboBroken: 'That piece cleared nothing.',
      chainBroken: 'A small clear ends the chain.',
      noPerfectClear: 'After that piece, the well can no longer be emptied.',
      notInShape: 'That piece is not where the shape has it.',
      shapeBlocked: 'That piece fits, but the rest can no longer be built in the order they come.',
      wrongPlace: 'That is not the outlined place.',
      tooManyKeys: 'The right place, but these keys are enough:',
    },
    idea: (kind: string, side: number, holds: boolean) =>
      `${holds ? 'Hold first. ' : ''}The ${kind} goes ${SIDES[side]}.`,
    outOfReach: 'The piece cannot get there from here. Try again.',
    moreHint: 'More',
    showSolution: 'Solution',
    solution: 'That is how',
    oldMove: 'My old move',
    meantThat: 'I meant that',
    skip: 'Skip',
    next: 'Next',
  },
  lessons: {
    hold: {
      name: 'Hold',
      about: 'Put a piece aside for later.',
      parts: [
        'The S does not fit, but the next piece does. Hold puts the S aside.',
        'Hold also swaps: the piece that you put aside comes back.',
        'The I comes too early. Keep it until the rows are ready.',
      ],
    },
    tuck: {
      name: 'Tuck',
      about: 'Slide a piece under a roof.',
      parts: [
        'A piece rests for a moment before it locks. Soft-drop it to the floor, and then slide it.',
        'Now to the other side.',
        'Tuck the first piece, and drop the second.',
      ],
    },
    quad: {
      name: 'Quad',
      about: 'Four lines with one I.',
      parts: [
        'Four lines at once are worth far more than four singles.',
        'Fill the rows, and keep one column open for the I.',
      ],
    },
    combo: {
      name: 'Combo',
      about: 'Clear with piece after piece.',
      parts: [
        'Each clear that follows another earns a bonus.',
        'Look at the next pieces: every one of them has to clear.',
      ],
    },
    spin: {
      name: 'T-spin',
      about: 'Turn a T into a slot it cannot fall into.',
      parts: [
        'Stand the T on end, soft-drop it into the slot, and turn it once more. Two lines then send as much as a quad.',
        'The roof is on the other side, so turn the other way.',
        'This slot has no roof yet. Build one first.',
      ],
    },
    backToBack: {
      name: 'Back-to-back',
      about: 'Chain quads and T-spins.',
      parts: [
        'A quad or T-spin earns a bonus if the clear before it was one too.',
        'Your last clear was a quad. Pieces that clear nothing keep the chain; a small clear ends it.',
      ],
    },
    garbage: {
      name: 'Garbage',
      about: 'Send it, and cancel it.',
      parts: [
        'In Versus, big clears send garbage rows. A single sends none; a T-spin double sends four.',
        'The red bar is garbage that rises unless you clear. What you send cancels it first.',
      ],
    },
    finesse: {
      name: 'Finesse',
      about: 'The fewest keys for each piece.',
      parts: [
        'Holding a key takes the piece to the wall, and counts as one press.',
        'Next to the wall: hold to the wall, and tap back.',
        'Go to the wall first and turn there, and the piece stands one column in.',
        'Pieces turn both ways. One turn left does what three turns right do.',
      ],
    },
  },
  progress: {
    games: 'Games',
    played: 'Time played',
    finesse: 'Finesse faults in 100 pieces',
    none: 'Play a game of any mode but Practice, and it will show here.',
    tooFew: 'It takes two games of this mode to show a trend.',
    waiting: 'Your games are being reviewed…',
    reviewing: (game: number, games: number) => `Reviewing game ${game} of ${games}`,
    commonest: (games: number) => `Commonest mistakes in your last ${games} games`,
    times: (times: number) => count(times, 'time'),
    trainTopic: (topic: string) => `Train: ${topic}`,
    topics: {
      holes: 'Covering holes',
      spins: 'Missing T-spins',
      clears: 'Wasting clears',
      surface: 'Uneven stacking',
      perfectClears: 'Missing perfect clears',
      finesse: 'Extra keys',
    },
  },
};
