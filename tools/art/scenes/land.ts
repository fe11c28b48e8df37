import {
  along,
  box,
  chance,
  FOOT,
  faint,
  joined,
  LEFT,
  line,
  type Marks,
  outline,
  oval,
  type Point,
  RIGHT,
  shape,
  times,
  washed,
  within,
  wobble,
} from './brush';

/** The height of the ground at each x. */
export type Ground = (x: number) => number;

export function hills(seed: number, y: number, height: number, length = 520, roughness = 0.35): Ground {
  const rise = wobble(seed, length, roughness);
  return (x) => y - height * rise(x);
}

/** With sharp crests. */
export function crags(seed: number, y: number, height: number, length = 700): Ground {
  const [great, small] = [wobble(seed, length, 0.3), wobble(seed + 1, length / 4, 0.5)];
  return (x) => y - height * (0.6 - 1.5 * Math.abs(great(x)) - 0.35 * Math.abs(small(x)));
}

/** Lower by `depth` around `x`, where the river runs. */
export const valley =
  (ground: Ground, x: number, width: number, depth: number): Ground =>
  (at) =>
    ground(at) + depth * Math.exp(-(((at - x) / width) ** 2));

const crestOf = (ground: Ground): Point[] => along(LEFT, RIGHT, 4, (x): Point => [x, ground(x)]);
const under = (ground: Ground): string => `${outline(crestOf(ground))}V${FOOT}H${LEFT}z`;

/** It fades from its crest into the haze at its foot. */
export function ridge(ground: Ground, colour: string, haze = colour, depth = 220): Marks {
  const top = Math.min(...crestOf(ground).map(([, y]) => y));
  return washed(under(ground), [colour, haze], top, top + depth);
}

/** Things that stand along the ground, about `gap` apart. */
export function lining(
  ground: Ground,
  gap: number,
  stand: (at: Point, size: number) => Marks,
  [from, to] = [LEFT, RIGHT],
): Marks {
  const between = chance(gap + from);
  return along(from, to, gap, (near) => {
    const x = near + between(-0.5, 0.5) * gap;
    return stand([x, ground(x) + 3], between(0.6, 1.15));
  });
}

export interface Rock {
  readonly lit: string;
  readonly shade: string;
  readonly haze: string;
  readonly snow?: readonly [lit: string, shade: string];
}

/** A mountain with its summit at a point, lit from the right. */
export function peak([x, y]: Point, height: number, { lit, shade, haze, snow }: Rock): Marks {
  const between = chance(x + y);
  const edge = (lean: number, jag: number): Point[] =>
    times(13, (step) => [
      x + lean * height * (step / 12) ** 1.15 + (step && between(-jag, jag) * height),
      y + (height * step) / 12,
    ]);
  const [left, spine, right] = [edge(-0.95, 0.025), edge(0.12, 0.06), edge(0.95, 0.025)];
  const [whole, sunny] = [left, spine].map((side) => `${outline([...side.toReversed(), ...right])}z`) as [
    string,
    string,
  ];
  const snowline = times(
    41,
    (step): Point => [
      x + height * (step / 20 - 1),
      y + height * (step % 2 ? between(0.27, 0.36) : between(0.35, 0.45)),
    ],
  );
  const cap = `${outline(snowline)}V${y}H${x - height}z`;
  return [
    washed(whole, [shade, shade, haze], y, y + height),
    washed(sunny, [lit, lit, haze], y, y + height),
    snow ? within(cap, [shape(whole, snow[1]), shape(sunny, snow[0])]) : '',
  ];
}

/** A limestone tower with its top at a point, and bushes on its shoulders. */
export function tower([x, y]: Point, width: number, foot: number, colour: string, haze: string): Marks {
  const [bump, between] = [wobble(x + y, 130, 0.5), chance(x)];
  const side = (way: number): Point[] =>
    times(61, (step) => {
      const [share, down] = [(step / 60) ** 2, (step / 60) ** 2 * (foot - y)];
      const half = 0.5 * Math.tanh(Math.sqrt(share) * 2.4) + 0.5 * share ** 3;
      return [x + way * width * half * (1 + 0.16 * bump(way * down + 400 * way)), y + down];
    });
  const edge = [...side(-1).toReversed(), ...side(1)];
  const bushes = edge
    .filter(([, at]) => at < (y + foot) / 2 && between(0, 1) < 0.6)
    .map((at) => oval(...at, between(0.02, 0.05) * width));
  return [`${outline(edge)}z`, bushes.join('')].map((path) => washed(path, [colour, colour, haze], y, foot));
}

/** A wall of rock that stands at `x`, and fills the picture to the left (−1) or to the right (1) of it. */
export function cliff(x: number, top: number, way: number, colour: string, haze: string, foot = FOOT): Marks {
  const [face, crest, between] = [wobble(x, 260, 0.55), wobble(top, 300), chance(x)];
  const edge = along(
    top,
    foot,
    14,
    (y): Point => [x + 22 * face(y) + way * (70 * Math.exp((top - y) / 45) - 0.11 * (y - top)), y],
  );
  const far = way > 0 ? RIGHT : LEFT;
  const rim = times(
    60,
    (step): Point => [
      far + ((x + way * 80 - far) * step) / 59,
      top - 12 - 60 * (1 - step / 59) + 14 * crest(step * 12),
    ],
  );
  const rock = `${outline([...rim, ...edge])}H${far}z`;
  const ledges = times(46, () =>
    line(
      `M${x + way * between(-60, 330)},${between(top, foot)}l${way * between(20, 90)},${between(-9, -3)}`,
      haze,
      between(1, 3),
      0.22,
    ),
  );
  return [washed(rock, [colour, colour, haze], top, foot), within(rock, ledges)];
}

export function ripples(y: number, colour: string, count = 90): Marks {
  const between = chance(y);
  return times(count, () => {
    const near = between(0, 1) ** 1.7;
    return line(
      `M${between(LEFT, RIGHT)},${y + 4 + near * (FOOT - y)}h${between(15, 50) * (1 + 2 * near)}`,
      colour,
      0.8 + 1.2 * near,
      between(0.08, 0.28),
    );
  });
}

/** Still water from `y` down, with what stands beyond it both above it and mirrored in it. */
export function lake(y: number, far: string, near: string, shore: Marks): Marks {
  const water = box(LEFT, y, RIGHT - LEFT, FOOT - y);
  const mirrored = `<g transform="translate(0,${1.8 * y}) scale(1,-0.8)">${joined(shore)}</g>`;
  return [
    shore,
    shape(water, far),
    within(water, faint(0.55, mirrored)),
    washed(water, [`${near}00`, near], y, FOOT),
    ripples(y, far),
  ];
}

/** The path of a light on water. */
export function glitter([x, y]: Point, length: number, colour: string, width = 26): Marks {
  const between = chance(x);
  return times(Math.round(length / 4), () => {
    const near = between(0, 1) ** 1.4;
    const [middle, half] = [x + between(-1, 1) * width * (0.4 + near), between(0.15, 0.7) * width * (0.6 + near)];
    return line(
      `M${middle - half},${y + 3 + near * length}h${2 * half}`,
      colour,
      1 + 1.4 * near,
      between(0.3, 0.8) * (1 - 0.8 * near),
    );
  });
}

/** It winds from a point in the distance to `toX` at the foot of the picture. */
export function river([x, y]: Point, toX: number, width: number, far: string, near: string): Marks {
  const bank = (way: number): Point[] =>
    times(81, (step) => {
      const share = step / 80;
      const bend = 85 * share ** 0.7 * Math.sin(11 * share);
      return [x + (toX - x) * share + bend + way * (3 + width * share ** 2), y + (FOOT - y) * share ** 1.9];
    });
  const water = `${outline([...bank(-1), ...bank(1).toReversed()])}z`;
  return [washed(water, [far, near], y, FOOT), within(water, ripples(y, '#ffffff', 260))];
}

export function waterfall([x, y]: Point, width: number, foot: number, colour: string): Marks {
  const between = chance(x);
  const sheet = `M${x},${y}q${width / 2},-7 ${width},0L${x + 1.15 * width},${foot}H${x - 0.15 * width}z`;
  const threads = times(Math.round(width), () =>
    line(
      `M${x + between(-0.1, 1.1) * width},${between(y - 60, foot)}v${between(40, 170)}`,
      '#fff',
      between(1, 3),
      between(0.1, 0.4),
    ),
  );
  return [washed(sheet, [colour, `${colour}99`, colour], y, foot), within(sheet, threads)];
}

/** Flooded fields that step down a slope. Each is water that holds the sky, above a dark bank. */
export function terraces(top: number, count: number, waters: readonly string[], bank: string): Marks {
  const [great, small] = [wobble(8, 620, 0.25), wobble(3, 210, 0.2)];
  return times(count, (step) => {
    const near = (step + 1) / count;
    const y = top + (FOOT - top + 30) * near ** 1.6;
    const lip: Ground = (x) => y + (22 + 52 * near) * great(x + 16 * step) + 9 * near * small(x - 45 * step);
    const water = waters[step % waters.length] as string;
    return [
      shape(under(lip), bank),
      shape(
        under((x) => lip(x) + 2 + 11 * near + 5 * near * small(x + 90 * step)),
        water,
      ),
    ];
  });
}

/** Its crests divide a lit side from one in shadow. */
export function dunes(ground: Ground, lit: string, shade: string): Marks {
  const tops = crestOf(ground).filter(([x, y]) => y < ground(x - 4) && y <= ground(x + 4));
  const shadows = tops.map(([x, y]) =>
    washed(
      `M${x},${y - 4}c-50,40 70,60 -10,150H${x - 420}Q${x - 260},${y + 90} ${x - 200},${y - 4}z`,
      [shade, `${shade}00`],
      y,
      y + 150,
    ),
  );
  return [ridge(ground, lit, shade, 420), within(under(ground), shadows)];
}

export function swell(seed: number, y: number, height: number, colour: string, foam: string): Marks {
  const drift = wobble(seed, 600);
  const ground: Ground = (x) =>
    y + height * (Math.abs(Math.sin(x / (3.4 * height) + seed + drift(x))) + 0.6 * drift(x));
  return [shape(under(ground), colour), line(outline(crestOf(ground)), foam, 1.4, 0.45)];
}
