export const helpEn = {
  title: 'Help',
  tabs: { screen: 'This screen', keys: 'Keys', scoring: 'Scoring', glossary: 'Glossary', about: 'About' },
  action: 'Action',
  keyboard: 'Keyboard',
  pad: 'Gamepad',
  keysNote: 'Classic has no hold and no half turn. Undo, redo and hints are for Practice. Change keys in Settings.',
  clear: 'Clear',
  timesLevel: 'Modern, × level',
  eachCombo: 'Each step of a combo',
  mode: (goal: string, scoring: string) => `${goal} ${scoring}`,
  drops: (soft: number, hard: number) =>
    `Modern modes also pay ${soft} for each row of soft drop, and ${hard} for each row of hard drop.`,
  pages: ['Basics', 'Clears', 'Matches and skill', 'Words of the coach', 'League'],
  screens: {
    home: [
      'Home',
      'Choose a mode with the up and down keys, and press Enter to play. The right key leads to its options.',
      'New here? Press T for a first lesson. After that the same key gives you about ten minutes of training a day.',
      'Each mode saves the game that you leave, and Enter continues it. Ctrl+Z takes back a restart or a deletion.',
    ],
    practice: [
      'Practice',
      'Nothing is ranked here, and any move can be undone. Hint shows where the coach would put the piece.',
      'Drag in the well to paint it. The tools beside it set the queue, add garbage or paste a fumen.',
      'B opens the analysis board, and V reviews what you have played.',
    ],
    board: [
      'The analysis board',
      'Step back with the comma and on with the full stop. Playing something else makes a variation, so nothing is lost.',
      'E switches the coach on. Its three best places are outlined, and 1, 2 or 3 shows how each goes on. F explains the grade of your last piece.',
      'A board that you play on is kept in the History. N writes a note, and F2 names the board.',
    ],
    replay: [
      'Watching a replay',
      'Space plays and pauses, and left and right go by piece. Click the timeline to jump.',
      'B lets you take over at this moment. V has the coach review the game. In a lost round, G begins a rematch here.',
    ],
    review: [
      'Review',
      'The first page names your commonest fault, or what the game topped out from, with an example. T trains it.',
      'L lists every fault. The left board shows your move and the right one a better one; Space plays both. G plays a lost round again.',
      'A mistake did harm that you can see. A missed chance stood ready. Anything else is only the coach’s preference, and is not counted.',
    ],
    rematch: [
      'Rematch',
      'You get the pieces of the round that you lost, and the rival’s attacks come when they really did. The bar under the well shows them.',
      'To survive, outlast that round, take its last garbage, and place seven more pieces.',
      'Half speed slows the attacks and gravity, and not your keys. The coach places each piece when you did.',
    ],
    train: [
      'Train',
      'Today has about ten minutes for you. Go through it from the top.',
      'Path has all the lessons in order, and you may start anywhere. Your mistakes appear once you have reviewed a game.',
      'Under Openers, Ctrl+V makes a fumen an opener of your own.',
    ],
    exercise: [
      'Exercises',
      'Do what the task says. The piece does not fall by itself, so take your time.',
      'Each press of Hint shows more: the piece, its place, its keys, and then the solution.',
      'A failed try goes back to the piece at fault: red is where it went, and green where it works. Only the first try counts.',
    ],
    report: [
      'Your report',
      'Choose a mode and a period. A change or a weakness is named only if it is larger than chance would make it.',
      'Every row opens the rounds that it counts, and every dot its game. The line is the average of five games.',
      'The coach goes through your games while this page is open. Losses and mistakes fill in as it does.',
    ],
    history: [
      'History',
      'Enter opens a game or a study, and V reviews a game. Ctrl+Z takes back a deletion.',
      'To bring in a game from TETR.IO, drop its file on this window. For Jstris or a fumen, copy the text and press Ctrl+V.',
    ],
    scores: [
      'High scores',
      'Each mode, length and starting level has its own top ten. Left and right choose among them.',
      'The button at the end of a row plays that game again.',
    ],
    settings: [
      'Settings',
      'The up and down keys choose a row, and left and right change it. Every change is saved at once.',
      'Handling sets how a held key repeats, and has a well to try it in. Keys gives each action its keys and buttons.',
    ],
  } satisfies Record<string, [title: string, ...points: string[]]>,
  terms: {
    clear: [
      'Line clear',
      'A row with no gap disappears, and all above it comes down. The game ends when a new piece has no room.',
    ],
    drop: [
      'Soft drop, hard drop and ghost',
      'A soft drop speeds the piece down. A hard drop locks it at once, where the ghost shows that it will land.',
    ],
    hold: [
      'Hold',
      'Sets the piece aside for later, and brings back the one that was set aside before. Once for each piece.',
    ],
    hole: ['Hole', 'An empty cell with something above it. Its row cannot clear until it has been uncovered.'],
    bag: [
      'Bag',
      'Modern modes deal all seven pieces in a shuffled order, then all seven again. Classic draws each by chance.',
    ],
    gravity: [
      'Gravity and level',
      'How fast a piece falls by itself. It rises every ten lines in Marathon, and as a round of a match goes on.',
    ],
    quad: [
      'Quad',
      'Four rows at once, with an upright I. Keep one column open for it: that column is called the well too.',
    ],
    spin: [
      'T-spin',
      'A T turned into a slot that it could not fall into. Two rows cleared this way attack as hard as a quad.',
    ],
    backToBack: [
      'Back-to-back (B2B)',
      'A quad or T-spin after another, with no plain clear between. It pays half as much again, and attacks one row more.',
    ],
    combo: ['Combo', 'Clears with one piece after another. The longer the run, the more each adds.'],
    perfect: ['Perfect clear', 'A clear that leaves nothing behind. It attacks with ten extra rows.'],
    garbage: ['Garbage', 'Grey rows that rise from below, each with one gap. Fill the gap to dig the row out.'],
    attack: [
      'Attack',
      'The rows of garbage that a clear sends to the other well: none for a single, one for a double, four for a quad.',
    ],
    redBar: [
      'The red bar',
      'Garbage on its way to you. It rises when you lock a piece without clearing. Attack first, and you cancel it row for row.',
    ],
    seed: [
      'Seed',
      'The number that decides the order of the pieces. Set one in Settings to play the same pieces again, or a friend’s.',
    ],
    finesse: [
      'Finesse',
      'Placing a piece with the fewest presses. To reach a wall, hold the key instead of tapping it four times.',
    ],
    das: [
      'DAS and ARR',
      'How long a held key waits before it repeats, and how fast it then repeats. Both are in Settings, under Handling.',
    ],
    opener: [
      'Opener and fumen',
      'An opener is a known shape for the first bag. Players share such shapes as fumen text, which Practice can paste.',
    ],
    letters: [
      'The letters',
      'Each piece is named for the letter that it looks like. From the top left: S, T and Z; I; J, O and L.',
    ],
    mini: ['T-spin mini', 'A T-spin with only one corner filled on the side that the T points to. It earns much less.'],
    accuracy: ['Accuracy', 'The share of your pieces that neither did harm nor missed a chance.'],
    points: [
      'Points of a line',
      'What the coach says that a line scores is counted at level 1, before the level multiplies it.',
    ],
    rating: [
      'Rating',
      'Your strength at one kind of puzzle. It starts at 800, rises when you solve one, and sets how hard the next is.',
    ],
    buildRate: [
      'Bags that build it',
      'The share of all first bags from which an opener can be built, with hold and on either side.',
    ],
    league: [
      'League rules',
      'Those of TETR.IO. Any piece that is turned into a tight place makes a spin, and a combo multiplies an attack.',
    ],
    surge: [
      'Surge',
      'From four back-to-backs on, a chain stores a row for each. The plain clear that ends it sends them all.',
    ],
    longRound: [
      'Early and late',
      'The first 14 pieces can cancel double. Gravity grows after two minutes, and every attack after three.',
    ],
    rates: [
      'PPS, APM and VS',
      'Pieces a second, and rows of attack a minute. VS counts the rows that you send or dig out in 100 seconds.',
    ],
  } satisfies Record<string, [name: string, meaning: string]>,
  version: (version: string) => `Version ${version}`,
  offline: 'Fangkuai needs no account and opens no network connection. It is free software, under the MIT licence.',
  credits:
    'The typeface is Inter, by Rasmus Andersson. The openers’ shapes are from Ivan’s Comprehensive Opener Database and the Hard Drop wiki.',
  yourData: 'Your data',
  dataHolds:
    'Scores, settings, training and replays are plain files in one folder. Copy it to keep them safe, or to move them to another computer.',
  openFolder: 'Open the data folder',
  noFileManager: 'The folder could not be opened: no file manager answered.',
};
