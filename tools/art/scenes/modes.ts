// The scenes of Home, and of the modes that stay in one place.
import type { Place, Scene } from '../../../shared/scenes';
import { birds, camel, flyingCrane, koi } from './animals';
import { along, box, chance, glow, LEFT, line, type Marks, RIGHT, shape, times } from './brush';
import {
  crags,
  dunes,
  type Ground,
  glitter,
  hills,
  lake,
  lining,
  peak,
  type Rock,
  ridge,
  river,
  tower,
  valley,
} from './land';
import { crystals, fir, lilyPad, lotus, pine, reeds, tree, willow } from './plants';
import { clouds, crescent, drifting, firefly, mist, moon, petal, rain, rays, sky, stars, sun } from './sky';
import { archBridge, kite, pagoda, pavilion, skiff, viaduct } from './works';

function home(): Marks {
  const rock: Rock = { lit: '#5b5aa0', shade: '#3a4088', haze: '#8a6aa6', snow: ['#e9b9c4', '#8482c0'] };
  const [far, near] = [hills(3, 300, 30), hills(9, 380, 22)];
  const bank = valley(hills(4, 800, 30), 430, 300, 220);
  return [
    sky(330, '#0d1440', '#2f2f7a', '#8a5a9c', '#e8928c'),
    stars(260, 230),
    moon([742, 62], 22, '#fdeed6'),
    [-330, -120, 70, 260, 560, 740, 960, 1160].map((x, index) => peak([x, 132 + 34 * (index % 3)], 240, rock)),
    mist(290, 34, '#d596a8', 0.5),
    pagoda([716, far(716) + 6], 0.62, '#262a6c'),
    ridge(far, '#33357e', '#6a5a9c', 130),
    lining(near, 13, (at, size) => fir(at, 0.34 * size, '#23286a')),
    ridge(near, '#23286a', '#141a48', 520),
    river([420, near(420)], 400, 240, '#f0a8a0', '#3c4a9a'),
    [tower([20, 400], 150, 900, '#141945', '#0f143c'), tower([800, 520], 150, 940, '#141945', '#0f143c')],
    pine([24, 408], -1.15, '#141945'),
    lining(bank, 34, (at, size) => fir(at, 1.1 * size, '#0b0f2e')),
    ridge(bank, '#0b0f2e'),
    [flyingCrane([110, 70], -0.55, '#e9d3e0'), flyingCrane([54, 44], -0.4, '#c9b3d4')],
  ];
}

function garden(): Marks {
  return [
    sky(700, '#111a45', '#27377a', '#5c6cae'),
    stars(200, 500),
    lake(760, '#4a5aa0', '#0b1030', [
      moon([690, 380], 74, '#c9cbe6'),
      clouds(4, 380, 580, '#7c88c4', 0.5),
      ridge(hills(5, 650, 50), '#2d3a7c', '#4a5aa0', 150),
      archBridge([560, 761], 0.9, '#151c4c'),
      pavilion([740, 756], 1.3, '#151c4c'),
    ]),
    glitter([690, 764], 150, '#dfe0f5', 40),
    tree([850, 250], 2.1, '#0b1030', ['#ffd7e2', '#f49ab8'], -62, 2),
    tree([-90, 900], 3, '#0b1030', ['#ffd7e2', '#f49ab8'], 14, 2),
    drifting(50, 0, 900, petal('#f9c3d4')),
  ];
}

function express(): Marks {
  const between = chance(3);
  const foot = hills(6, 900, 22);
  return [
    sky(700, '#0a2f5c', '#1679a8', '#7fd6d8'),
    times(34, () =>
      line(
        `M${between(LEFT, RIGHT)},${between(20, 520)}h${between(80, 300)}`,
        '#c9f4f5',
        between(2, 9),
        between(0.06, 0.2),
      ),
    ),
    sun([110, 400], 38, '#f2fbe6', '#b8f4ee'),
    ridge(crags(91, 540, 130), '#3a93b4', '#7ccdd2'),
    ridge(hills(92, 690, 60), '#216f96', '#5db4c4'),
    mist(800, 60, '#a9e6e2'),
    viaduct(700, '#0b3154', '#e8f4f4', 780),
    lining(foot, 22, (at, size) => fir(at, 0.8 * size, '#061c36')),
    ridge(foot, '#061c36'),
    birds([620, 90], 5, '#d5f3f3'),
  ];
}

function desert(): Marks {
  const track = hills(24, 790, 36, 760, 0.12);
  return [
    sky(660, '#2e0d2c', '#8f1f36', '#ee6238'),
    stars(60, 200),
    crescent([700, 70], 20, '#ffd9b0'),
    sun([690, 620], 104, '#ffb864', '#ff7a3c'),
    clouds(6, 330, 560, '#f2764e', 0.35),
    dunes(hills(22, 668, 30, 430, 0.12), '#c9482f', '#8a2530'),
    dunes(hills(23, 730, 34, 560, 0.12), '#e06a35', '#8a2530'),
    dunes(track, '#7d2230', '#3a1024'),
    [640, 706, 772, 60, 130].map((x) => camel([x, track(x) + 2], 0.85, '#260a1c')),
    dunes(hills(27, 890, 30, 700, 0.12), '#3a1024', '#1d0818'),
  ];
}

function cave(): Marks {
  const between = chance(9);
  const teeth = (y: number, way: number, longest: number, colour: string): Marks => [
    shape(box(LEFT, y, RIGHT - LEFT, -way * 400), colour),
    along(LEFT, RIGHT, 34, (x) => {
      const [half, long] = [between(18, 38), way * longest * between(0.3, 1) ** 2.5];
      return shape(
        `M${x - half},${y - way}Q${x - 5},${y + long / 5} ${x},${y + long}Q${x + 5},${y + long / 5} ${x + half},${y - way}z`,
        colour,
      );
    }),
  ];
  const floor: Ground = valley(hills(4, 850, 16, 220), 400, 190, 110);
  return [
    sky(740, '#3a2012', '#96582a', '#d4923c'),
    lake(740, '#9a5f2a', '#150c0c', [teeth(170, 1, 380, '#643618'), teeth(715, -1, 330, '#6d3c1a')]),
    rays([760, -120], '#ffd98a', 380, 520, 640),
    teeth(70, 1, 330, '#38200f'),
    teeth(10, 1, 170, '#190e0b'),
    [glow([700, 780], 220, '#4fe3d0', 0.5), glow([90, 800], 160, '#ffb347', 0.5)],
    crystals([705, 862], 1.75, '#8ff5e4', '#249c9c'),
    crystals([630, 880], 0.8, '#8ff5e4', '#249c9c', -20),
    crystals([90, 860], 1.2, '#ffd98a', '#c9772a'),
    [-260, 1020].map((x) => crystals([x, 866], 1.4, '#d9a8ff', '#7d4ac0')),
    ridge(floor, '#120a0a'),
    drifting(60, 200, 800, firefly('#ffcf7a')),
  ];
}

function storm(): Marks {
  const rock: Rock = { lit: '#5a3f96', shade: '#2c1f5e', haze: '#6a4aa6' };
  const bolt = 'M742,-10L706,56L728,66L672,150L696,158L640,290M706,56L660,80L640,124M696,158L744,214L738,262';
  return [
    sky(700, '#120b30', '#35206e', '#7d52b4'),
    glow([700, 90], 360, '#c9a8ff', 0.55),
    [line(bolt, '#c9a8ff', 9, 0.25), line(bolt, '#f6eeff', 2.4)],
    clouds(3, 20, 110, '#1a1040', 0.75),
    clouds(11, 130, 330, '#4d3390', 0.6),
    [-320, -60, 200, 480, 760, 1060].map((x, index) => peak([x, 370 + 70 * (index % 2)], 460, rock)),
    mist(740, 70, '#9a74d0'),
    ridge(crags(5, 770, 50, 500), '#2a1c5c', '#120b30'),
    [tower([40, 600], 150, 960, '#170f3a', '#0d0826'), tower([730, 720], 170, 980, '#170f3a', '#0d0826')],
    pagoda([730, 728], 0.8, '#170f3a', 4),
    pine([40, 606], -1, '#170f3a'),
    rain(500, '#cdb8ff'),
  ];
}

function kites(): Marks {
  return [
    sky(720, '#2a1a52', '#8a3a78', '#ee8a86'),
    stars(80, 200),
    sun([405, 690], 70, '#ffd9b0', '#ff9a8a'),
    clouds(13, 60, 520, '#f09aa8'),
    ridge(crags(17, 690, 80), '#a04f84', '#dc8088'),
    mist(780, 60, '#f5a8a4', 0.6),
    ridge(hills(18, 830, 24), '#4d2258', '#1c0f30', 130),
    [tower([-40, 560], 170, 960, '#2c1642', '#1c0f30'), tower([850, 560], 170, 960, '#2c1642', '#1c0f30')],
    [pavilion([-40, 566], 1, '#2c1642'), pavilion([850, 566], 1, '#2c1642')],
    [kite([96, 70], [-30, 540], '#4fd8e8', '#e6fbff'), kite([722, 66], [840, 540], '#ffc247', '#ff6a4a')],
    birds([330, 560], 5, '#4d2258'),
  ];
}

function pond(): Marks {
  const between = chance(8);
  const pinks = ['#d9709c', '#ec92b4', '#f9bbd0', '#ffdde6'];
  return [
    sky(560, '#0b2630', '#17504e', '#5a9a7a'),
    stars(90, 260),
    lake(590, '#3f8570', '#07222a', [
      ridge(hills(14, 470, 60), '#27685e', '#52947a', 150),
      ridge(hills(16, 565, 18), '#174a48'),
      pavilion([110, 580], 1, '#0d3036'),
      archBridge([700, 591], 0.6, '#0d3036'),
    ]),
    mist(596, 20, '#a5d6b0', 0.3),
    skiff([-170, 660], 0.7, '#07222a'),
    times(56, (index) =>
      lilyPad([between(LEFT, RIGHT), 640 + 5.4 * index], 0.45 + index / 55, index % 3 ? '#1c6650' : '#2f8460'),
    ),
    [koi([660, 730], 1, '#ff8a4a', -14), koi([110, 760], -0.9, '#ff8a4a', 10)],
    [
      lotus([738, 880], 1.35, '#1c6650', pinks),
      lotus([660, 900], 0.85, '#1c6650', pinks),
      lotus([60, 900], 1.1, '#1c6650', pinks),
    ],
    reeds([900, 950], 200, 220, '#061a20'),
    willow(640, RIGHT, 250, '#0a2c28'),
    drifting(40, 300, 800, firefly('#e6ff9a')),
  ];
}

export const MODE_SCENES: Record<Exclude<Scene, Place>, () => Marks> = {
  home,
  classic: garden,
  sprint: express,
  ultra: desert,
  dig: cave,
  versus: storm,
  duel: kites,
  practice: pond,
};
