/** Two bags. The search for a way to build grows too fast beyond that. */
export const MAX_SHAPE_PIECES = 14;

export const SHAPE_PROBLEMS = {
  notPieces: 'this is no shape to build: its colours do not make whole pieces',
  tooMany: `this shape has more than ${MAX_SHAPE_PIECES} pieces`,
  unbuildable: 'no order was found in which to build this shape: a piece floats, or cannot get to its place',
} as const;
export type ShapeProblem = keyof typeof SHAPE_PROBLEMS;
