/** The board's keys that are none of its tools'. A binding of the player's outranks them. */
export const KEYS = { back: ['Comma'], on: ['Period'], variation: ['Slash'], coach: ['KeyE'], why: ['KeyF'] };
