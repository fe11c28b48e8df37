export const helpEn = {
  title: 'Help',
  tabs: { keys: 'Keys', scoring: 'Scoring', glossary: 'Glossary', about: 'About' },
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
  pages: ['Basics', 'Clears', 'Matches and skill'],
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
      'How fast a piece falls by itself. It rises every ten lines in Marathon, and every 30 seconds in a match.',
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
      'The number that decides the order of the pieces. Set one on Home to play the same pieces again, or a friend’s.',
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
  } satisfies Record<string, [name: string, meaning: string]>,
  version: (version: string) => `Version ${version}`,
  offline: 'Fangkuai needs no account and opens no network connection. It is free software, under the MIT licence.',
  credits:
    'The typeface is Inter, by Rasmus Andersson. The openers’ shapes are from Ivan’s Comprehensive Opener Database.',
  yourData: 'Your data',
  dataHolds:
    'Scores, settings, training and replays are plain files in one folder. Copy it to keep them safe, or to move them to another computer.',
  openFolder: 'Open the data folder',
  noFileManager: 'The folder could not be opened: no file manager answered.',
};
