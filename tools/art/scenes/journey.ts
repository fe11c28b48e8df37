// One river, from its source at dawn to the sea under the stars. The well hides the middle, so each place has its subject at the side.
import type { Place } from '../../../shared/scenes';
import { birds, crane, deer, flyingCrane } from './animals';
import { along, chance, glow, LEFT, type Marks, RIGHT, shape, times, washed } from './brush';
import {
  cliff,
  crags,
  glitter,
  hills,
  lake,
  lining,
  peak,
  type Rock,
  ridge,
  ripples,
  river,
  swell,
  terraces,
  tower,
  valley,
  waterfall,
} from './land';
import { bamboo, fir, pine, reeds, tree, willow } from './plants';
import {
  cloud,
  clouds,
  crescent,
  drifting,
  firefly,
  firework,
  milkyWay,
  mist,
  moon,
  petal,
  rain,
  rays,
  sky,
  stars,
  sun,
} from './sky';
import {
  archBridge,
  cableBridge,
  greatWall,
  house,
  junk,
  lanternString,
  lighthouse,
  pagoda,
  pavilion,
  skiff,
  skyLantern,
  skyline,
} from './works';

function source(): Marks {
  const far: Rock = { lit: '#9a74a8', shade: '#65599a', haze: '#c98fa4', snow: ['#f3bdbb', '#9a8cc2'] };
  const near: Rock = { lit: '#6d5a9c', shade: '#3c3c7c', haze: '#9873a6', snow: ['#ffd9cc', '#8d8bc8'] };
  const slope = valley(hills(4, 740, 40), 700, 260, 230);
  return [
    sky(560, '#1c2258', '#5b4a94', '#d48a9c', '#f6b48e'),
    stars(160, 240),
    glow([810, 470], 420, '#ffcf9a', 0.6),
    clouds(2, 60, 260, '#eaa3b4'),
    [-330, -90, 330, 560, 900, 1150].map((x, index) => peak([x, 300 + 45 * (index % 3)], 400, far)),
    peak([110, 170], 560, near),
    peak([690, 330], 400, near),
    peak([1040, 240], 500, near),
    mist(670, 60, '#d9a0b4'),
    ridge(hills(7, 680, 16), '#55528f', '#272a5c', 300),
    river([690, 682], 690, 110, '#ffd9cc', '#7f86c8'),
    lining(slope, 30, (at, size) => fir(at, 0.85 * size, '#161a42')),
    ridge(slope, '#161a42', '#0d1030'),
    birds([620, 90], 4, '#241f55'),
  ];
}

function mountainLake(): Marks {
  const rock: Rock = { lit: '#4f97ae', shade: '#2d6a8e', haze: '#7cc0c4', snow: ['#d9f1ee', '#8dbbd4'] };
  const [wood, bank] = [hills(3, 596, 14), valley(hills(9, 830, 16), 380, 230, 150)];
  return [
    sky(560, '#12457a', '#2f86ad', '#96d3cb'),
    clouds(5, 40, 250, '#d5f1f0', 0.35),
    lake(620, '#58b5bd', '#0b3a55', [
      [-300, 60, 420, 740, 1080].map((x, index) => peak([x, 250 + 70 * (index % 2)], 400, rock)),
      ridge(hills(6, 550, 34), '#2a7787', '#5aa9ac', 120),
      lining(wood, 11, (at, size) => fir(at, 0.5 * size, '#14525f')),
      ridge(wood, '#14525f'),
    ]),
    mist(625, 20, '#c5efe8', 0.4),
    ridge(bank, '#082a38', '#051a26'),
    lining(bank, 60, (at, size) => fir(at, 3.2 * size, '#082a38'), [LEFT, 30]),
    lining(bank, 60, (at, size) => fir(at, 3.2 * size, '#082a38'), [860, RIGHT]),
    deer([700, bank(700) + 2], 1.25, '#082a38'),
    reeds([770, bank(770) + 4], 70, 40, '#082a38'),
  ];
}

function falls(): Marks {
  const brink = hills(12, 215, 8, 300);
  return [
    sky(600, '#252a6b', '#5560ab', '#a9b4dd'),
    clouds(8, 30, 150, '#c9cff5'),
    ridge(crags(3, 230, 110), '#5a64ab', '#8f9bd2'),
    lake(800, '#7f9cd6', '#111a45', [
      lining(brink, 19, (at, size) => fir(at, 0.6 * size, '#2f3a80')),
      ridge(brink, '#2f3a80', '#6272b5', 600),
      [
        [655, 84],
        [70, 54],
        [330, 130],
        [-250, 90],
        [980, 110],
      ].map(([x = 0, width = 0]) => waterfall([x, brink(x) + 2], width, 800, '#b9d2f5')),
      mist(560, 60, '#a9b8e8', 0.35),
      [-130, 215, 550, 860].map((x) => tower([x, 290 + (x % 70)], 130, 800, '#28327a', '#5565ab')),
      [-340, 150, 470, 610, 1100].map((x) => tower([x, 620 + (x % 50)], 110, 800, '#1d2564', '#3c4a8f')),
      cliff(800, 330, 1, '#171e52', '#2f3a80', 800),
      cliff(20, 400, -1, '#171e52', '#2f3a80', 800),
    ]),
    mist(790, 56, '#d3e0fb', 0.55),
    pine([872, 338], 1.35, '#131944'),
    pine([-50, 405], -1.3, '#131944'),
    ridge(valley(hills(2, 868, 14, 200), 400, 200, 90), '#0e1336'),
    pavilion([668, 878], 1.15, '#0e1336'),
    birds([40, 90], 5, '#1d2460'),
  ];
}

function bambooGrove(): Marks {
  const between = chance(4);
  const grove = (gap: number, width: number, colour: string, knot: string): Marks =>
    along(LEFT, RIGHT, gap, (x) => bamboo(x + between(-0.4, 0.4) * gap, width * between(0.7, 1.2), colour, knot));
  return [
    sky(800, '#1d5c3c', '#5fa05a', '#b4cf7c'),
    grove(34, 6, '#5a9c5c', '#7db56c'),
    mist(700, 190, '#c3dc8c', 0.5),
    grove(74, 11, '#337a4b', '#5a9c5c'),
    rays([980, -260], '#f4ffb8', 40, 260, 470, 640),
    ridge(hills(3, 745, 14), '#3d8450', '#0f3b2a', 230),
    river([690, 748], 660, 90, '#d7e9a6', '#4f9c7c'),
    pavilion([622, 775], 0.9, '#123f2c'),
    [-380, -270, -150, -50, 14, 168, 600, 806, 900, 1010, 1150].map((x) =>
      bamboo(x, between(15, 24), '#0d3526', '#2b6a45'),
    ),
    ridge(valley(hills(8, 880, 14), 650, 130, 90), '#08231b'),
    drifting(50, 80, 860, petal('#cfe68e')),
  ];
}

function riceTerraces(): Marks {
  const knoll = hills(21, 505, 26);
  return [
    sky(470, '#5c4a3a', '#b9823f', '#efc56c'),
    sun([110, 330], 44, '#fff0b8', '#ffd67a'),
    clouds(12, 40, 240, '#f8dc9a'),
    ridge(crags(14, 390, 90), '#b08c4c', '#e0b866', 170),
    ridge(hills(15, 450, 40), '#86793c', '#cfae5e', 150),
    ridge(knoll, '#55602f', '#8c8a42', 120),
    [640, 690, 748].map((x, index) => house([x, knoll(x) + 14], 0.5 + 0.08 * index, '#c9b887', '#2f3620')),
    tree([795, knoll(795) + 10], 0.8, '#2f3620', ['#46562a', '#5c6a30']),
    terraces(530, 17, ['#dcb35e', '#7f8f38', '#c39a4c', '#e8c674', '#647a32'], '#33421f'),
    washed(`M${LEFT},640H${RIGHT}V940H${LEFT}z`, ['#17200f00', '#17200fd0'], 640, 940),
    mist(520, 30, '#f5dc96', 0.4),
    crane([715, 800], 0.9, '#fbf3d9'),
    birds([610, 96], 6, '#4a3a26'),
  ];
}

function blossoms(): Marks {
  const [far, pinks] = [hills(31, 640, 18), ['#ffc3d4', '#f592b4', '#e56f9d']];
  return [
    sky(620, '#5a2f66', '#b9608f', '#f3b3b4'),
    clouds(3, 120, 330, '#ffd3da'),
    lake(745, '#dc93ab', '#3a1a45', [
      ridge(crags(33, 440, 130), '#a95f93', '#e5a2b0'),
      ridge(hills(35, 560, 50), '#8b4a83', '#cf87a5', 170),
      ridge(far, '#6d376f', '#9a5588', 120),
      lining(far, 62, (at, size) => tree(at, 0.75 * size, '#5a2a5f', ['#e88fb2', '#d377a4'], 0, 7)),
      archBridge([690, 746], 1.05, '#3d1b4a'),
    ]),
    ridge(valley(hills(36, 850, 14), 560, 330, 130), '#27112f'),
    tree([40, 870], 2.3, '#27112f', pinks, 8),
    tree([-270, 870], 2.6, '#27112f', pinks),
    tree([1040, 880], 2.5, '#27112f', pinks),
    tree([880, -10], 2, '#27112f', pinks, -112, 6),
    drifting(130, 0, 920, petal('#ffcfdc')),
  ];
}

function karst(): Marks {
  const between = chance(6);
  const range = (gap: number, top: number, width: number, colour: string, haze: string): Marks =>
    along(LEFT, RIGHT, gap, (x) =>
      tower([x + between(-30, 30), top + between(-70, 70)], width * between(0.8, 1.2), 690, colour, haze),
    );
  return [
    sky(640, '#23595c', '#62a096', '#cfe0bd'),
    sun([690, 74], 30, '#f6f3d2'),
    lake(680, '#9cc5ae', '#0c3236', [
      range(120, 380, 110, '#79ad9f', '#bcd6b8'),
      range(210, 360, 130, '#478a82', '#a3c7ad'),
      mist(640, 46, '#dbe9c8'),
      [tower([70, 190], 170, 690, '#1d5a5b', '#5d9a8a'), tower([800, 340], 140, 690, '#1d5a5b', '#5d9a8a')],
      [tower([-290, 280], 190, 690, '#1d5a5b', '#5d9a8a'), tower([1090, 200], 190, 690, '#1d5a5b', '#5d9a8a')],
    ]),
    ripples(790, '#dbe9c8', 30),
    skiff([700, 790], 1.25, '#0a272b'),
    birds([600, 620], 4, '#1d5a5b'),
    reeds([30, 950], 260, 170, '#07201f'),
  ];
}

function gorge(): Marks {
  const walls = [
    { left: 560, right: 700, top: 360, colour: '#cf7f55', haze: '#eeb277', foot: 660 },
    { left: 440, right: 760, top: 250, colour: '#a5523d', haze: '#d98a5a', foot: 690 },
    { left: 150, right: 830, top: 150, colour: '#71302f', haze: '#a9553f', foot: 750 },
    { left: -10, right: 930, top: 300, colour: '#38161f', haze: '#260f18', foot: 950 },
  ];
  return [
    sky(600, '#54222e', '#bd5f3f', '#f2c382'),
    clouds(7, 30, 130, '#f7b980'),
    glow([640, 540], 300, '#ffe6ae', 0.7),
    washed(`M${LEFT},640H${RIGHT}V940H${LEFT}z`, ['#f2c184', '#3f7772', '#12303a'], 640, 940),
    ripples(640, '#ffe0ae', 200),
    glitter([640, 645], 220, '#ffe9bd'),
    walls.map(({ left, right, top, colour, haze, foot }) => [
      cliff(left, top, -1, colour, haze, foot),
      cliff(right, top + 30, 1, colour, haze, foot),
      mist(foot - 6, 18, haze, 0.35),
    ]),
    pine([70, 132], -0.9, '#431a22'),
    junk([690, 822], 1.05, '#22101a', '#f3dcae'),
    birds([610, 90], 5, '#431a22'),
  ];
}

function rainyLake(): Marks {
  const isle = valley(hills(2, 735, 5), 715, 130, -62);
  return [
    sky(620, '#1f2b3f', '#4a607a', '#93a9b5'),
    mist(90, 90, '#18222f', 0.6),
    clouds(9, 90, 330, '#8499ad'),
    lake(724, '#7d96a6', '#111c2b', [
      ridge(hills(41, 470, 80, 600), '#5b7389', '#8ca3b0'),
      ridge(hills(43, 580, 56), '#435b73', '#839aa9', 190),
      mist(660, 44, '#b1c3c9'),
      ridge(isle, '#1d2d40'),
      pagoda([712, 680], 1.25, '#1d2d40', 7),
      [630, 780, 815].map((x) => tree([x, isle(x) + 6], 0.5, '#1d2d40', ['#1d2d40', '#27404f'])),
      archBridge([110, 725], 0.75, '#2a3d52'),
    ]),
    glitter([712, 730], 120, '#ffc56b', 7),
    willow(LEFT, 150, 470, '#12261f'),
    willow(790, RIGHT, 380, '#12261f'),
    reeds([640, 950], 110, 90, '#0b1520'),
    rain(1100, '#d5e4ee'),
  ];
}

function autumnWall(): Marks {
  const [far, near, foot] = [hills(52, 480, 70, 560), hills(57, 720, 80, 620, 0.2), hills(55, 900, 20)];
  const reds = ['#e8452f', '#f47a35', '#b92832'];
  return [
    sky(520, '#47204a', '#b23f45', '#f5a258'),
    sun([690, 80], 36, '#ffdca0', '#ff9a5a'),
    clouds(14, 60, 300, '#f79d6e'),
    ridge(crags(51, 370, 100), '#b9534f', '#ea8f5a'),
    greatWall(far, 0.6, '#7d2c3c', [-220, 110, 440, 760, 1050]),
    ridge(far, '#953540', '#dc7450'),
    ridge(hills(53, 610, 44), '#7c2638', '#c0553f', 190),
    mist(690, 44, '#f09a62', 0.4),
    greatWall(near, 1.5, '#34122a', [-250, 90, 700, 1080]),
    ridge(near, '#571a30', '#2c0f24'),
    lining(foot, 120, (at, size) => tree(at, 1.05 * size, '#1d0a1b', reds)),
    ridge(foot, '#1d0a1b'),
    tree([-60, 20], 1.7, '#1d0a1b', reds, 100, 7),
    drifting(70, 0, 900, petal('#ff8a45')),
  ];
}

function marsh(): Marks {
  return [
    sky(640, '#2b1a55', '#8f3a7c', '#f0685f', '#ffb765'),
    stars(70, 170),
    clouds(21, 180, 480, '#ff9c8a'),
    lake(660, '#f58f66', '#2a123f', [sun([700, 618], 66, '#ffe2a0', '#ffae62'), ridge(hills(61, 650, 12), '#8f3a68')]),
    glitter([700, 662], 220, '#ffe2a0', 40),
    [-300, -40, 150, 430, 860, 1100].map((x) => reeds([x, 705], 170, 52, '#5d2256')),
    crane([668, 850], 1.45, '#200d30'),
    crane([752, 806], -1.1, '#200d30'),
    [-330, -130, 70, 290, 470, 900, 1100].map((x) => reeds([x, 950], 200, 210, '#190a28', '#7d3468')),
    [
      flyingCrane([690, 76], 1, '#fbd3c8'),
      flyingCrane([610, 44], 0.6, '#e9aebb'),
      flyingCrane([110, 380], 1, '#fde0cc'),
    ],
  ];
}

function lanternTown(): Marks {
  const between = chance(12);
  const street = (foot: number, size: number, wall: string, tiles: string): Marks =>
    along(LEFT, RIGHT, 74 * size, (x) => house([x, foot + between(0, 8)], size, wall, tiles));
  return [
    sky(620, '#150f38', '#3d1f5c', '#9a3f5e'),
    stars(150, 330),
    times(46, () => skyLantern([between(LEFT, RIGHT), between(10, 480)], between(0.35, 1.1))),
    lake(752, '#7a3450', '#130a24', [
      ridge(hills(71, 540, 50), '#47235a', '#7d365c'),
      pagoda([110, 600], 1.3, '#2d1747'),
      street(670, 0.9, '#5d3560', '#2a1540'),
      glow([700, 720], 300, '#ff7a45', 0.45, 130),
      street(746, 1.3, '#8d5668', '#1c0e2c'),
      archBridge([700, 753], 0.95, '#1c0e2c'),
      [-420, -130, 160, 560, 850].map((x) => lanternString([x, 630], [x + 290, 618], 6, 0.75)),
    ]),
    [60, 150, 630, 700, 770].map((x) => glitter([x, 760], 130, '#ff8a4a', 9)),
    skiff([690, 856], 0.95, '#0d0618'),
    lanternString([590, -10], [960, 30], 5, 1.5),
    lanternString([-260, 10], [230, -24], 6, 1.5),
  ];
}

function city(): Marks {
  return [
    sky(680, '#071238', '#12357d', '#3f7fc4'),
    stars(110, 300),
    [
      firework([700, 78], 62, '#ffd27a'),
      firework([100, 340], 74, '#ff7ab8'),
      firework([-220, 170], 90, '#7af0ff'),
      firework([1020, 220], 80, '#ff9a7a'),
    ],
    lake(750, '#2c62ad', '#050b26', [
      skyline(750, 330, '#24519c', 0.1),
      mist(730, 70, '#6aa6e0', 0.4),
      skyline(750, 210, '#122a66', 0.3),
      cableBridge(712, [-110, 290, 700, 1100], '#081438', '#9be8ff'),
    ]),
    along(LEFT, RIGHT, 85, (x) => glitter([x, 754], 130, x % 2 ? '#ffc56b' : '#8fe6ff', 8)),
    junk([680, 862], 0.62, '#040920', '#e2504a'),
  ];
}

function headland(): Marks {
  const cape = (x: number): number => 900 - 170 / (1 + Math.exp((640 - x) / 22)) + hills(3, 0, 9, 130)(x);
  return [
    sky(620, '#04222e', '#0b4a52', '#3f9486'),
    stars(240, 470),
    moon([104, 350], 46, '#e9f6d8'),
    clouds(17, 60, 470, '#6db9a8', 0.25),
    lake(640, '#2f8279', '#04202b', ridge(valley(hills(81, 600, 18), 420, 560, 110), '#14545a')),
    glitter([104, 642], 240, '#e9f6d8', 34),
    junk([-130, 700], 0.5, '#062a33', '#17565b'),
    washed('M722,566L-435,380V640z', ['#fff3cf00', '#fff3cf38', '#fff3cf00'], 400, 660),
    swell(2, 790, 13, '#083540', '#8fdcc8'),
    ridge(cape, '#03161f'),
    lighthouse([722, 738], 1.3, '#cfdcd0', '#03161f'),
    house([790, 740], 0.5, '#476c6c', '#03161f'),
    swell(5, 868, 19, '#04202b', '#8fdcc8'),
    birds([620, 84], 4, '#b5dccd'),
  ];
}

function sea(): Marks {
  return [
    sky(650, '#060725', '#17154f', '#43318a'),
    milkyWay([-300, 620], [1100, -90], ['#8f7bff', '#ff9ad5', '#6ac4ff']),
    stars(700, 660),
    crescent([700, 70], 26, '#fdf2d0'),
    cloud([90, 620], 1.3, '#6a55b0', 0.4),
    washed(`M${LEFT},650H${RIGHT}V940H${LEFT}z`, ['#4a3a9a', '#15154a', '#080a2a'], 650, 940),
    glow([400, 650], 900, '#b48cff', 0.4, 50),
    ripples(650, '#b9a8ff', 220),
    glitter([700, 652], 110, '#fdf2d0'),
    swell(1, 745, 9, '#1b1a5c', '#7de3ff'),
    junk([700, 800], 1.2, '#070822', '#d9584f'),
    swell(3, 792, 14, '#121348', '#7de3ff'),
    swell(7, 858, 21, '#090b30', '#7de3ff'),
    drifting(70, 760, 930, firefly('#7de3ff')),
    shape('M96,300l70,-34l-68,37z', '#fff', 0.8),
  ];
}

export const JOURNEY: Record<Place, () => Marks> = {
  source,
  lake: mountainLake,
  falls,
  bamboo: bambooGrove,
  terraces: riceTerraces,
  blossoms,
  karst,
  gorge,
  rain: rainyLake,
  wall: autumnWall,
  marsh,
  lanterns: lanternTown,
  city,
  lighthouse: headland,
  sea,
};
