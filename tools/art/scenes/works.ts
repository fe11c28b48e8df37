// What people have built.
import {
  along,
  box,
  chance,
  glow,
  LEFT,
  line,
  type Marks,
  outline,
  oval,
  type Point,
  placed,
  RIGHT,
  shape,
  times,
} from './brush';
import type { Ground } from './land';

const LAMPLIGHT = '#ffc56b';

/** Its eaves turn up at both ends. */
const roof = (y: number, half: number, rise: number): string =>
  `M${-half},${y - 0.4 * rise}Q${-0.45 * half},${y} ${-0.3 * half},${y - rise}H${0.3 * half}Q${0.45 * half},${y} ${half},${y - 0.4 * rise}Q${0.85 * half},${y + 2} ${0.55 * half},${y + 2}H${-0.55 * half}Q${-0.85 * half},${y + 2} ${-half},${y - 0.4 * rise}z`;

export function pagoda(at: Point, size: number, colour: string, storeys = 6): Marks {
  const storey = (floor: number): Marks => {
    const [y, half] = [-24 * floor, 20 - 2 * floor];
    return [
      shape(box(-half, y - 24, 2 * half, 25), colour),
      shape(roof(y - 18, half + 17, 11), colour),
      shape(box(-2.5, y - 12, 5, 8), LAMPLIGHT, 0.9),
    ];
  };
  return placed(at, size, [
    times(storeys, storey),
    line(`M0,${-24 * storeys}v-26`, colour, 2.4),
    shape(oval(0, -24 * storeys - 12, 3.4), colour),
  ]);
}

function lantern(at: Point, size: number, colour = '#ff5a3c'): Marks {
  return placed(at, size, [
    glow([0, 10], 44, colour, 0.55),
    line('M0,-5V29', '#3a1016', 1.2),
    shape(oval(0, 10, 10, 8.5), colour),
    shape(oval(0, 10, 4.6, 8), LAMPLIGHT, 0.85),
    shape(box(-4, 0, 8, 2.4) + box(-4, 17.6, 8, 2.4), '#3a1016'),
  ]);
}

export function lanternString([fromX, fromY]: Point, [toX, toY]: Point, count: number, size: number): Marks {
  const on = (share: number): Point => [
    fromX + (toX - fromX) * share,
    fromY + (toY - fromY) * share + 150 * size * share * (1 - share),
  ];
  return [
    line(outline(times(31, (step) => on(step / 30))), '#1a0d1c', 1.3),
    times(count, (index) => lantern(on((index + 0.5) / count), size)),
  ];
}

export const skyLantern = (at: Point, size: number): Marks =>
  placed(at, size, [
    glow([0, 0], 34, '#ff9a4a', 0.5),
    shape('M-5,8L-8,-7Q0,-13 8,-7L5,8z', '#ff9f52'),
    shape(oval(0, 6, 4, 3), '#ffe9b0'),
  ]);

export const pavilion = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape(box(-34, -5, 68, 12), colour),
    line('M-24,0V-40M-9,0V-40M9,0V-40M24,0V-40M-28,-13H28', colour, 2.8),
    shape(roof(-38, 46, 17), colour),
    shape('M-15,-54Q-3,-58 0,-74Q3,-58 15,-54z', colour),
    lantern([0, -33], 0.5),
  ]);

/** A house of a water town, with stepped gables. */
export function house(at: Point, size: number, wall: string, tiles: string): Marks {
  const between = chance(at[0]);
  const tall = between(52, 92);
  const windows = [-20, 0, 20].flatMap((x) =>
    [18, 44].map((down) => (between(0, 1) < 0.6 && down < tall - 18 ? box(x - 4, down - tall, 8, 12) : '')),
  );
  return placed(at, size, [
    shape(box(-36, -tall, 72, tall) + box(-36, -tall - 24, 11, 25) + box(25, -tall - 24, 11, 25), wall),
    shape(`M-25,${-tall - 18}h50l5,22h-60z`, tiles),
    line(`M-41,${-tall - 27}q5,3 19,2M41,${-tall - 27}q-5,3 -19,2`, tiles, 3.5),
    shape(windows.join(''), LAMPLIGHT, 0.9),
  ]);
}

export const archBridge = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape('M-130,0C-70,-12 -55,-62 0,-62C55,-62 70,-12 130,0H46A46,48 0 0 0 -46,0z', colour),
    line('M-126,-12C-70,-24 -55,-74 0,-74C55,-74 70,-24 126,-12', colour, 2.2),
    [
      [14, -73],
      [40, -63],
      [64, -43],
      [90, -25],
      [118, -14],
    ].map(([x = 0, y = 0]) => line(`M${x},${y - 3}v16M${-x},${y - 3}v16`, colour, 3)),
  ]);

export function cableBridge(deck: number, pylons: readonly number[], colour: string, light: string): Marks {
  const pylon = (x: number): Marks => [
    along(-200, 200, 25, (reach) =>
      line(`M${x},${deck - 150 - 0.35 * Math.abs(reach)}L${x + reach},${deck}`, light, 1, 0.5),
    ),
    shape(`M${x - 3},${deck - 236}h6l7,300h-20z`, colour),
    glow([x, deck - 238], 14, '#ff5a6a', 1),
  ];
  return [
    pylons.map(pylon),
    line(`M${LEFT},${deck}H${RIGHT}`, colour, 9),
    along(LEFT, RIGHT, 17, (x) => shape(oval(x, deck - 2, 1.4), LAMPLIGHT)),
  ];
}

export function skyline(foot: number, tallest: number, colour: string, lights: number): Marks {
  const between = chance(tallest);
  return along(LEFT, RIGHT, 40, (x) => {
    const [width, tall] = [between(26, 50), tallest * between(0.25, 1)];
    const windows = along(9, tall - 10, 10, (down) =>
      along(4, width - 13, 7, (across) => (between(0, 1) < lights ? box(x + across, foot - tall + down, 3, 4) : '')),
    );
    const mast =
      between(0, 1) < 0.3
        ? box(x + width / 2 - 1, foot - tall - 26, 2, 27) + box(x + 6, foot - tall - 9, width - 12, 10)
        : '';
    return [
      shape(box(x, foot - tall, width, tall) + mast, colour),
      shape(windows.flat().join(''), between(0, 1) < 0.7 ? LAMPLIGHT : '#8fe6ff', 0.7),
    ];
  });
}

export function greatWall(ground: Ground, size: number, colour: string, towers: readonly number[]): Marks {
  const top = along(LEFT, RIGHT, 4, (x): Point => [x, ground(x) - 4 * size]);
  const keep = [
    shape('M-19,14L-16,-34H16L19,14z', colour),
    shape(roof(-43, 26, 12) + box(-11, -44, 22, 11), colour),
    shape(box(-9, -26, 5, 9) + box(4, -26, 5, 9), LAMPLIGHT, 0.9),
  ];
  return [
    line(outline(top), colour, 13 * size),
    along(LEFT, RIGHT, 9 * size, (x) => shape(box(x, ground(x) - 16 * size, 5 * size, 10 * size), colour)),
    towers.map((x) => placed([x, ground(x)], size, keep)),
  ];
}

export const lighthouse = (at: Point, size: number, wall: string, dark: string): Marks =>
  placed(at, size, [
    shape('M-17,4L-10,-120H10L17,4z', wall),
    shape('M-15.4,-26L-14,-50H14L15.4,-26zM-12.7,-74L-11.3,-98H11.3L12.7,-74z', '#b8484e'),
    shape('M3,4V-120H10L17,4z', dark, 0.3),
    glow([0, -131], 70, '#ffe9b0', 0.9),
    shape(box(-7, -140, 14, 18), '#fff3cf'),
    shape(`${box(-15, -123, 30, 5)}M-12,-139L0,-153L12,-139z`, dark),
  ]);

export function junk(at: Point, size: number, hull: string, cloth: string): Marks {
  const sail = [
    shape('M-14,-6L-12,-72L24,-96Q44,-52 38,-8z', cloth),
    line('M-14,-20L39,-26M-13,-34L38,-44M-13,-47L36,-62M-12,-60L31,-80M0,6V-92', hull, 1.3),
  ];
  return placed(at, size, [
    placed([-44, -14], 0.58, sail, -7),
    placed([46, -20], 0.48, sail, 4),
    placed([-4, -12], 1, sail),
    shape('M-72,-20Q-40,-8 28,-12L34,-22L68,-27Q62,-6 48,3H-46Q-62,-4 -72,-20z', hull),
    shape(box(42, -18, 4, 4) + box(50, -19, 4, 4), LAMPLIGHT),
  ]);
}

/** A fisherman in a wide hat poles it. */
export const skiff = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape('M-62,-11Q-30,-2 0,-3Q36,-3 60,-13Q48,4 26,4H-32Q-50,2 -62,-11z', colour),
    shape('M-30,-2Q-30,-21 -14,-21H0Q10,-19 10,-2z', colour),
    shape('M22,-2L25,-28Q29,-36 33,-28L36,-2zM16,-34L29,-43L42,-34z', colour),
    line('M50,-52L30,14M31,-26L42,-25M-48,-6V-30Q-52,-36 -58,-32', colour, 1.6),
    lantern([-58, -30], 0.45, '#ffab4a'),
  ]);

export function viaduct(deck: number, colour: string, train: string, nose: number): Marks {
  const arch = (x: number): string => `M${x - 1},${deck}h112v400h-9V${deck + 62}a47,47 0 0 0 -94,0V${deck + 400}h-9z`;
  return [
    shape(along(LEFT, RIGHT, 110, arch).join(''), colour),
    glow([nose + 50, deck - 10], 130, '#fff3cf', 0.6, 22),
    shape(
      `M${LEFT},${deck - 27}H${nose - 80}Q${nose - 34},${deck - 26} ${nose},${deck - 7}Q${nose + 4},${deck - 2} ${nose - 8},${deck - 2}H${LEFT}z`,
      train,
    ),
    line(`M${LEFT},${deck - 8}H${nose - 24}`, '#e0564e', 2.4),
    along(LEFT, nose - 100, 16, (x) => shape(box(x, deck - 21, 10, 6), colour)),
    shape(`M${nose - 66},${deck - 23}q18,1 34,8h-30z`, colour),
  ];
}

/** Its string runs to the point `held`. */
export const kite = (at: Point, [x, y]: Point, colour: string, trim: string): Marks => [
  line(`M${at}Q${at[0]},${y - 30} ${x},${y}`, '#fff', 0.8, 0.4),
  placed(
    at,
    1,
    [
      line('M0,30C-20,56 16,70 -8,98S-6,130 -20,146', trim, 2.4),
      shape('M0,-28L22,-4L0,32L-22,-4z', colour),
      shape('M0,-28L22,-4H0zM0,32L-22,-4H0z', trim),
    ],
    x < at[0] ? 18 : -18,
  ),
];
