import { expect, test } from 'vitest';
import { MAX_SEED } from '../shared/engine/random';
import { readDuration, readWhole } from '../shared/typed-numbers';

test.each([
  ['0', 0],
  [' 42\n', 42],
  ['１２３', 123],
  ['1,234,567', 1_234_567],
  ['4 294 967 295', MAX_SEED],
  ['\ufeff007', 7],
  ['4294967296', null],
  ['1,2', null],
  ['1.5', null],
  ['-1', null],
  ['1e3', null],
  ['0x10', null],
  ['', null],
  ['9'.repeat(1e6), null],
])('seed %#', (text, seed) => {
  expect(readWhole(text, MAX_SEED)).toBe(seed);
});

test.each([
  ['83', 83],
  ['83 MS', 83],
  ['８３毫秒', 83],
  ['83.4', 83],
  ['7f', 117],
  ['6,5 frames', 108],
  ['6。5帧', 108],
  ['0', 0],
  ['500', 500],
  ['501', null],
  ['31f', null],
  ['1,000', null],
  ['-5', null],
  ['fast', null],
  ['', null],
])('the duration "%s"', (text, ms) => {
  expect(readDuration(text, 500)).toBe(ms);
});
