// The marks that every scene is made of, as SVG. The window shows x from 0 to 810, and a wide display the rest.
import alea from 'alea';
import { STAGE } from '../../../shared/stage';

export const [LEFT, RIGHT] = [-435, 1245];
export const FOOT: number = STAGE.height;

export type Point = readonly [x: number, y: number];
/** Marks are drawn in their order, so the farthest come first. */
export type Marks = string | readonly Marks[];
export type Between = (least: number, most: number) => number;

/** The same seed draws the same picture. */
export function chance(seed: number): Between {
  const next = alea(seed);
  return (least, most) => least + next() * (most - least);
}

export const times = <Each>(count: number, make: (index: number) => Each): Each[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** From one place to another, both included. */
export const along = <Each>(from: number, to: number, step: number, make: (at: number) => Each): Each[] =>
  times(Math.ceil((to - from) / step) + 1, (index) => make(from + index * step));

export const joined = (marks: Marks): string => (typeof marks === 'string' ? marks : marks.map(joined).join(''));

export const outline = (points: readonly Point[]): string => `M${points.join('L')}`;

export const shape = (path: string, fill: string, opacity = 1): string =>
  `<path d="${path}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const line = (path: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" stroke-opacity="${opacity}"/>`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x},${y}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across},${y}a${across},${down} 0 1 0 ${2 * across},0a${across},${down} 0 1 0 ${-2 * across},0z`;

/** A thing that was drawn around its own foot, put in its place. A negative size faces it the other way. */
export const placed = ([x, y]: Point, size: number, marks: Marks, turn = 0): string =>
  `<g transform="translate(${x},${y}) rotate(${turn}) scale(${size},${Math.abs(size)})">${joined(marks)}</g>`;

export const faint = (opacity: number, marks: Marks): string => `<g opacity="${opacity}">${joined(marks)}</g>`;

let ids = 0;

const stops = (colours: readonly string[]): string =>
  joined(colours.map((colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`));

/** A shape whose colours run from the height `top` down to `foot`. */
export function washed(path: string, colours: readonly string[], top: number, foot: number): string {
  const id = `wash${ids++}`;
  const wash = `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="${top}" y2="${foot}">`;
  return `${wash}${stops(colours)}</linearGradient>${shape(path, `url(#${id})`)}`;
}

export function glow([x, y]: Point, radius: number, colour: string, opacity: number, down = radius): string {
  const id = `glow${ids++}`;
  const fading = stops(['ff', '8c', '40', '14', '00'].map((alpha) => colour + alpha));
  return `<radialGradient id="${id}">${fading}</radialGradient>${shape(oval(x, y, radius, down), `url(#${id})`, opacity)}`;
}

export function within(path: string, marks: Marks): string {
  const id = `clip${ids++}`;
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${joined(marks)}</g>`;
}

/** From −1 to 1. It rises and falls about once in `length`, with finer ripples on that. */
export function wobble(seed: number, length: number, roughness = 0.45): (at: number) => number {
  const between = chance(seed);
  const waves = times(5, (octave) => ({
    turns: (2 * Math.PI * 2.13 ** octave * between(0.85, 1.15)) / length,
    from: between(0, 2 * Math.PI),
    share: roughness ** octave * (1 - roughness),
  }));
  return (at) => waves.reduce((sum, { turns, from, share }) => sum + share * Math.sin(from + at * turns), 0);
}

export function picture(marks: Marks): string {
  const [width, height] = [RIGHT - LEFT, FOOT];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${LEFT} 0 ${width} ${height}">${joined(marks)}</svg>`;
}
