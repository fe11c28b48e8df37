import { describe, expect, test } from 'vitest';
import { runCase } from '../tools/headless/case';
import { readCases } from './support';

describe.each(['classic', 'modern'])('%s cases', (name) => {
  test.each(readCases(name))('$name', ({ expect: expected, ...input }) => {
    expect(runCase(input)).toMatchObject(expected);
  });
});

test.each([
  [{ rules: 'tetra', queue: 'I' }, /rules/],
  [{ rules: 'classic', queue: '' }, /queue/],
  [{ rules: 'classic', queue: 'I', board: ['XX'] }, /row 1 has 2 cells/],
  [{ rules: 'classic', queue: 'I', board: ['XXXX?XXXX'] }, /"\?"/],
  [{ rules: 'modern', queue: 'I', inputs: 'left jump' }, /jump/],
  [7, /Object/],
])('a bad case names its fault: %j', (input, message) => {
  expect(() => runCase(input)).toThrow(message);
});

test('an action that Classic lacks does nothing', () => {
  const base = { rules: 'classic', queue: 'TO' };
  expect(runCase({ ...base, inputs: 'soft hold flip' })).toEqual(runCase({ ...base, inputs: 'soft' }));
});
