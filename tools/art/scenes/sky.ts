import {
  box,
  chance,
  FOOT,
  glow,
  LEFT,
  line,
  type Marks,
  oval,
  type Point,
  placed,
  RIGHT,
  shape,
  times,
  washed,
} from './brush';

export const sky = (horizon: number, ...colours: string[]): Marks =>
  washed(box(LEFT, 0, RIGHT - LEFT, FOOT), colours, 0, horizon);

export const sun = (at: Point, radius: number, colour: string, halo = colour): Marks => [
  glow(at, 7 * radius, halo, 0.55),
  shape(oval(...at, 1.45 * radius), colour, 0.1),
  shape(oval(...at, radius), colour),
];

export const moon = (at: Point, radius: number, colour: string): Marks => [
  sun(at, radius, colour, `${colour.slice(0, 5)}ff`),
  placed(at, radius, shape(oval(-0.3, -0.25, 0.24) + oval(0.32, 0.1, 0.16) + oval(-0.08, 0.48, 0.12), '#556', 0.12)),
];

export const crescent = (at: Point, radius: number, colour: string): Marks => [
  glow(at, 5 * radius, colour, 0.25),
  placed(at, radius, shape('M0,-1A1,1 0 1 0 0.9,0.44A0.86,0.86 0 0 1 0,-1z', colour)),
];

/** They fade towards the height `foot`. */
export function stars(count: number, foot: number): Marks {
  const between = chance(count);
  return times(count, () => {
    const [x, y, size] = [between(LEFT, RIGHT), between(0, foot), between(0, 1) ** 5];
    const light = (1 - y / foot) ** 0.6 * between(0.4, 1);
    return [
      shape(oval(x, y, 0.7 + 1.2 * size), '#fff', light),
      size > 0.7 ? glow([x, y], 9, '#cfe0ff', light / 2) : '',
    ];
  });
}

/** A band of stars between two points. */
export function milkyWay([fromX, fromY]: Point, [toX, toY]: Point, colours: readonly string[]): Marks {
  const between = chance(5);
  const near = (spread: number): Point => {
    const [share, aside] = [between(0, 1), spread * (between(-1, 1) + between(-1, 1))];
    return [fromX + share * (toX - fromX) + aside / 2, fromY + share * (toY - fromY) + aside];
  };
  return [
    times(70, (index) => glow(near(40), between(70, 190), colours[index % colours.length] as string, 0.13)),
    times(1300, () => shape(oval(...near(70), between(0.4, 1.1)), '#fff', between(0.2, 0.9))),
  ];
}

/** Long and flat, with a few round heads. */
export function cloud(at: Point, size: number, colour: string, opacity = 0.5): Marks {
  const heads = 'M-120,0q8,-11 34,-10q8,-17 34,-13q14,-23 44,-14q18,2 25,18q26,-6 36,9q34,-2 52,10z';
  return placed(at, size, [shape(heads, colour, opacity), line('M-60,9H70M95,9H130', colour, 4, 0.6 * opacity)]);
}

export function clouds(seed: number, top: number, foot: number, colour: string, opacity = 0.3): Marks {
  const between = chance(seed);
  return times(9, (index) =>
    cloud(
      [LEFT + 190 * index + between(0, 90), between(top, foot)],
      between(0.6, 1.3) * (index % 2 ? 1 : -1),
      colour,
      opacity,
    ),
  );
}

export function mist(y: number, depth: number, colour: string, opacity = 0.5): Marks {
  const between = chance(y);
  return times(9, (index) =>
    glow(
      [LEFT + 210 * index, y + between(-0.4, 0.4) * depth],
      between(240, 380),
      colour,
      opacity * between(0.5, 1),
      depth,
    ),
  );
}

/** Rays that fall from a point above the picture. */
export function rays([x, y]: Point, colour: string, ...feet: number[]): Marks {
  return feet.map((foot, index) =>
    washed(`M${x},${y}L${foot},${FOOT}h${50 + 45 * (index % 3)}z`, [`${colour}48`, `${colour}00`], 0, FOOT),
  );
}

export function rain(count: number, colour: string): Marks {
  const between = chance(count);
  return times(count, () => {
    const length = between(14, 44);
    return line(
      `M${between(LEFT, RIGHT)},${between(-20, FOOT)}l${-length / 5},${length}`,
      colour,
      1,
      between(0.08, 0.3),
    );
  });
}

/** Petals, leaves or fireflies, anywhere between two heights. */
export function drifting(count: number, top: number, foot: number, mote: Marks): Marks {
  const between = chance(count + top);
  return times(count, () =>
    placed([between(LEFT, RIGHT), between(top, foot)], between(0.5, 1.2), mote, between(0, 360)),
  );
}

export const petal = (colour: string): Marks => shape('M-5,0Q0,-5 5,0Q0,4 -5,0z', colour, 0.85);
export const firefly = (colour: string): Marks => [glow([0, 0], 13, colour, 0.6), shape(oval(0, 0, 1.7), colour)];

export function firework(at: Point, radius: number, colour: string): Marks {
  const spoke = [line('M0.42,0H0.84', colour, 0.014, 0.7), shape(oval(0.95, 0, 0.024), colour)];
  return [
    glow(at, 1.7 * radius, colour, 0.3),
    times(22, (index) => placed(at, radius, spoke, (360 * index) / 22)),
    times(13, (index) => placed(at, 0.52 * radius, spoke, (360 * index) / 13)),
  ];
}
