// The bot's eleven faces, weakest first. Each shape is drawn twice, mirrored about x = 0, on a square of 48.

interface Face {
  readonly backdrop: string;
  readonly shapes: readonly (readonly [fill: string, outline: string])[];
}

const INK = '#1b1f33';
const WHITE = '#fffaf0';
const PINK = '#ff9fae';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

export const FACES: readonly Face[] = [
  {
    // Chick
    backdrop: '#4aa8d8',
    shapes: [
      ['#ffd84d', `${oval(0, 30, 17, 16)}M-1 17Q-1 8 5 6Q5 12 2 17Z`],
      [INK, oval(7, 27, 2.1)],
      ['#ffb27a', oval(11, 33, 3, 2)],
      ['#f57c1f', 'M-1 29.5L0 29L4.5 32L0 37L-1 36Z'],
    ],
  },
  {
    // Frog
    backdrop: '#2c6f73',
    shapes: [
      ['#79d05a', oval(0, 31, 20, 14) + oval(10, 17, 7.5)],
      [WHITE, oval(10, 17, 5)],
      [INK, `${oval(9.5, 17.5, 2.6)}M-1 36Q8 36 13 30Q10 39 -1 39Z`],
      ['#3f8f3a', oval(2.5, 27, 1)],
    ],
  },
  {
    // Rabbit
    backdrop: '#c2679a',
    shapes: [
      [WHITE, oval(7, 14, 4.5, 12) + oval(0, 33, 15, 13)],
      [PINK, `${oval(7, 13, 2, 8) + oval(10, 36, 2.6, 1.8)}M-1 34H2.5L0 37.5Z`],
      [INK, oval(6, 31, 1.9, 2.3)],
    ],
  },
  {
    // Panda
    backdrop: '#4f9e63',
    shapes: [
      [INK, oval(13, 13, 6)],
      [WHITE, oval(0, 28, 18, 16)],
      [INK, `M3.5 25Q4 20 9 21Q14 24 13 30Q10 33 6 30Q3.5 28 3.5 25Z${oval(0, 34, 3.2, 2.2)}`],
      [WHITE, oval(7.5, 25.5, 1.6)],
    ],
  },
  {
    // Monkey
    backdrop: '#d9a73c',
    shapes: [
      ['#7a4526', oval(17, 26, 5.5) + oval(0, 26, 16, 17)],
      ['#f6cfa0', oval(18.5, 26, 2.6) + oval(5.5, 23, 6.5, 7) + oval(0, 33, 11, 8)],
      [INK, `${oval(5.5, 23.5, 1.9) + oval(1.5, 30, 0.8)}M-1 35Q4 35 6.5 33Q5 37.5 -1 37.5Z`],
    ],
  },
  {
    // Fox
    backdrop: '#35508f',
    shapes: [
      ['#f58634', 'M-1 15H5L17 4Q20 14 18 23L21 30L0 43H-1Z'],
      [INK, 'M9 15L15.5 9Q17 14 16 19Z'],
      [WHITE, 'M21 30Q8 26 2 38L0 43Q13 40 21 30Z'],
      [INK, `M4.5 28Q7 24 11 24.5Q9 28.5 4.5 28Z${oval(0, 40.5, 2.8, 2.3)}`],
    ],
  },
  {
    // Owl
    backdrop: '#3b2f73',
    shapes: [
      ['#a9825a', 'M-1 12Q8 12 18 6Q16 13 18 22Q21 38 14 48H-1Z'],
      ['#f3e2c0', `${oval(8, 24, 8)}M2 41L6 45L10 41L6 43Z`],
      ['#ffb92e', `${oval(8, 24, 5)}M-1 28H3L0 36Z`],
      [INK, oval(8, 24, 2.8)],
    ],
  },
  {
    // Ox
    backdrop: '#a83b3b',
    shapes: [
      [WHITE, 'M9 19Q23 19 20 4Q18 13 8 12Z'],
      ['#3f3644', `M-1 11H7Q13 13 13 22L11 38H-1Z${oval(16, 23, 5, 2.6)}`],
      ['#c9a592', oval(0, 38, 12, 7.5)],
      [INK, oval(5, 38, 1.7, 2.2)],
      [WHITE, 'M3.5 25L10.5 22Q9.5 28 3.5 25Z'],
    ],
  },
  {
    // Wolf
    backdrop: '#22405c',
    shapes: [
      ['#8f9db5', 'M-1 13H5L14 3L18 20L22 29L17 30L19 35L7 42H-1Z'],
      ['#465069', 'M8.5 14L13.5 8L15 17ZM-1 13H4L2 30H-1Z'],
      ['#eef2f8', 'M-1 31L4 29L17 30L7 41L3 45H-1Z'],
      ['#ffd84d', 'M4 26L12.5 21.5Q11 27.5 4 26Z'],
      [INK, `${oval(8, 25, 1.3)}M-1 35H4L0 40Z`],
    ],
  },
  {
    // Tiger, with 王 on its brow
    backdrop: '#1f5c4a',
    shapes: [
      ['#fb9a2b', oval(14, 12, 5.5) + oval(0, 27, 19, 17)],
      [WHITE, `${oval(14, 12, 2.4) + oval(4.5, 37, 6.5, 5.5)}M3.5 27L12.5 23Q11.5 29.5 3.5 27Z`],
      [INK, 'M-1 12.5H4.5V14H-1ZM-1 16H3.5V17.5H-1ZM-1 19.5H5V21H-1ZM0 13H.8V21H0Z'],
      [INK, `${oval(8, 26.2, 1.5)}M19 26V29.5L13.5 29ZM18 32.5L16.5 35.5L12 33ZM-1 31.5H3.5L0 36Z`],
    ],
  },
  {
    // Dragon
    backdrop: '#8c1f2f',
    shapes: [
      ['#ffd166', 'M5 15L9 7L8 2L11 5.5L15 1L13.5 7L18 6L12 11L10 17Z'],
      ['#f0783c', 'M10 14L22 15L17 20L23 24L17 27L21 33L10 35Z'],
      ['#2fc2a5', 'M-1 12H7Q15 16 14 25L9 32V40H-1Z'],
      ['#9af0d5', oval(0, 37, 10.5, 6)],
      [WHITE, 'M3 25L12 19.5Q11.5 27 3 25ZM4 42L7.5 41L6 46.5Z'],
      ['#ffd166', 'M9 35Q16 33 17 39Q18 44 23 43Q17 47 15.5 40Q14.5 35.5 9 36.5Z'],
      [INK, oval(8, 23.8, 1.4) + oval(4.5, 35.5, 1.5, 1.1)],
    ],
  },
];
