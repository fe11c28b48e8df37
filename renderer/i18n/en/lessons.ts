export const lessonsEn = {
  flat: {
    name: 'Stack flat',
    about: 'A level top has room for any piece.',
    parts: [
      'Fill the lowest place first, and lay long pieces down. Follow the keys below.',
      'Find the gap that matches each piece’s underside.',
      'The modern well is one column wider. The faint copy shows where the piece will land.',
    ],
  },
  holes: {
    name: 'Avoid holes',
    about: 'Fit each piece so that it covers no empty cell.',
    parts: [
      'An S on flat ground covers a cell. Find it a step.',
      'The Z needs a step the other way, and the O needs flat ground.',
      'An S can stand on a step too, and a T fits a notch.',
    ],
  },
  preview: {
    name: 'Look ahead',
    about: 'Leave a place for the next piece.',
    parts: [
      'Next shows an O, and only one place suits it. So the L must go elsewhere.',
      'Find the place for the next piece first. Then keep out of it.',
    ],
  },
  dig: {
    name: 'Dig a hole out',
    about: 'Clear the rows above it, and put nothing on top.',
    parts: [
      'A hole opens again once the row above it has cleared.',
      'Here two rows lie over it. Fill them both.',
      'Keep the column over the hole free of new cells.',
    ],
  },
  nineZero: {
    name: '9-0 stacking',
    about: 'Stack nine columns, and keep the last for the I.',
    parts: [
      'Keep the right column empty, and the other nine level.',
      'Each piece goes to the left of the open column, until the I comes.',
    ],
  },
  sixThree: {
    name: '6-3 stacking',
    about: 'Six columns, a gap, and three. It takes fewer keys.',
    parts: [
      'The open column is the seventh. Build both sides to the same height.',
      'The narrow side suits few pieces, so serve it when one comes.',
    ],
  },
  downstack: {
    name: 'Downstacking',
    about: 'Work down through garbage, a row at a time.',
    parts: [
      'Fill the top gap so that what is left does not cover the next one.',
      'Look at all three gaps before you place the first piece.',
    ],
  },
  cancel: {
    name: 'Cancelling',
    about: 'Answer garbage before it rises.',
    parts: [
      'The red bar is garbage that rises unless you clear. What you send cancels it first.',
      'Nothing rises while every piece clears. Start with the one that can.',
    ],
  },
  triple: {
    name: 'T-spin triple',
    about: 'Three lines with one T, for six rows of attack.',
    parts: [
      'Lay the T flat, slide it under the roof, and turn it. It drops two rows into the slot.',
      'From the other side, it turns the other way.',
      'Build the roof first. It has to stand two rows above the slot.',
    ],
  },
  donation: {
    name: 'Donation',
    about: 'Cover the open column, and win it back with a T-spin.',
    parts: [
      'The O covers the open column, but only in the rows that the T-spin clears.',
      'Lend the S, spin the T, and the column is open again for the I.',
    ],
  },
  twistSZ: {
    name: 'S and Z spins',
    about: 'Turn them into gaps that they cannot fall into.',
    parts: [
      'Stand the S up, soft-drop it into the gap, and turn it the same way again.',
      'The Z does the same, turning the other way.',
    ],
  },
  twistJL: {
    name: 'J and L spins',
    about: 'Turn their long side under a roof.',
    parts: ['Stand the L in the gap with its hook on top, and turn it back.', 'The J is its mirror image.'],
  },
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
    name: 'Attacking',
    about: 'Big clears send rows to your opponent.',
    parts: [
      'In Versus, big clears send garbage rows. A single sends none; a T-spin double sends four.',
      'A double sends one row, and a quad four. Use both.',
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
};
