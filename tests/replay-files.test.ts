import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkOf, formatReplay, parseReplay, resultOf } from '../shared/replay/format';
import { Timeline } from '../shared/replay/timeline';
import { RULES_VERSION } from '../shared/rules';
import { sampleGame } from '../tools/sample-games';

const fixture = (mode) => readFileSync(`tests/fixtures/replay-1/${mode}.fangkuai`, 'utf8');

test.each([
  ['classic', { outcome: 'toppedOut', score: 19, lines: 15, pieces: 51, timeMs: 37100 }],
  ['marathon', { outcome: 'toppedOut', score: 142304, lines: 24, pieces: 88, timeMs: 35836 }],
  ['sprint', { outcome: 'finished', score: 9381, lines: 40, pieces: 101, timeMs: 40400 }],
  ['ultra', { outcome: 'finished', score: 21938, lines: 32, pieces: 92, timeMs: 120000 }],
  ['dig', { outcome: 'finished', score: 6968, lines: 35, pieces: 49, timeMs: 19600 }],
  ['versus', { outcome: 'lost', score: 6679, lines: 17, pieces: 40, timeMs: 63700 }],
  ['practice', { outcome: 'abandoned', score: 2491, lines: 3, pieces: 13, timeMs: 31400 }],
  ['practice-league', { outcome: 'abandoned', score: 7282, lines: 22, pieces: 30, timeMs: 12000 }],
])('the recorded %s game still plays to its result', (mode, result) => {
  const timeline = Timeline.open(fixture(mode));
  expect(resultOf(timeline.seek(timeline.end).game)).toMatchObject(result);
});

test('a match under version 2 of the rules still plays to its result', () => {
  const timeline = Timeline.open(readFileSync('tests/fixtures/replay-2/versus-league.fangkuai', 'utf8'));
  expect(resultOf(timeline.seek(timeline.end).game)).toMatchObject({
    outcome: 'won',
    lines: 42,
    pieces: 77,
    timeMs: 86743,
  });
});

const text = fixture('sprint');
const replay = JSON.parse(text);
const sealed = (change) => JSON.stringify({ ...replay, ...change, check: checkOf({ ...replay, ...change }) });

test.each([
  ['empty', '', /cut off/],
  ['cut off in its head', text.slice(0, 12), /cut off/],
  ['cut off in its inputs', text.slice(0, -200), /cut off/],
  ['with one key changed', text.replace('"L"', '"R"'), /altered/],
  ['with its date changed', text.replace('2026-01', '2025-01'), /altered/],
  ['with a better result and a check to match', sealed({ result: { ...replay.result, timeMs: 9000 } }), /altered/],
  ['with keys for a seat that it lacks', sealed({ inputs: [0, '2D', ...replay.inputs] }), /altered/],
  ['of a newer format', JSON.stringify({ ...replay, version: 2, inputs: 'other' }), /newer/],
  ['of newer rules', sealed({ rulesVersion: RULES_VERSION + 1 }), /newer/],
  ['that waits for years', sealed({ inputs: [1e11, 'L'] }), /24 hours/],
  ['that claims to last a week', sealed({ result: { ...replay.result, timeMs: 6e8 } }), /24 hours/],
  ['with a comma too few', text.replace(',"L"', ' "L"'), /altered/],
  ['with a word after its end', `${text}oops`, /altered/],
  ['whose version is no number', text.replace('"version":1', '"version":{"toString":0}'), /altered/],
  ['nested without end', text.replace('"L"', `${'['.repeat(50_000)}${']'.repeat(50_000)}`), /altered/],
  ['of other JSON', '{"version":1,"tables":{}}', /not a Fangkuai replay/],
  ['of prose', 'Dear diary', /not a Fangkuai replay/],
  ['of null', 'null', /not a Fangkuai replay/],
])('a file %s is refused with its cause', (_name, bad, cause) => {
  expect(() => Timeline.open(bad)).toThrow(cause);
});

test('wherever a file is cut off, that is the cause given', () => {
  for (let length = 0; length < 700; length++)
    expect(() => Timeline.open(text.slice(0, length)), `at ${length}`).toThrow(/cut off/);
});

test('an editor may reformat a replay', () => {
  const reordered = Object.fromEntries(Object.entries(replay).reverse());
  expect(Timeline.open(JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')).replay).toEqual(replay);
});

test('a comment or a trailing comma changes nothing', () => {
  expect(Timeline.open(`// my best\n${text.replace(']}\n', ',],}')}`).replay).toEqual(replay);
});

test('stepping goes piece by piece, both ways', () => {
  const timeline = Timeline.open(text);
  const piecesAt = (time) => timeline.seek(time).game.players[0].position.pieces;
  expect([piecesAt(4100), piecesAt(timeline.step(4100, 1)), piecesAt(timeline.step(4000, -1))]).toEqual([10, 11, 9]);
  expect([timeline.step(0, -1), timeline.step(timeline.end, 1)]).toEqual([0, timeline.end]);
});

const headless = (args, input) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'tools/headless/index.ts', ...args], { input, encoding: 'utf8' });

test('headless replay prints the result, or a cause and exit code 1', () => {
  expect(JSON.parse(headless(['replay', 'tests/fixtures/replay-1/sprint.fangkuai']).stdout)).toEqual({
    mode: 'sprint',
    ...replay.result,
  });
  expect(headless(['replay', 'package.json'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'replay: the file is not a Fangkuai replay\n',
  });
});

test('headless cases answers every line, and goes on after a bad one', () => {
  const { stdout, status } = headless(
    ['cases'],
    '\ufeff{"rules":"classic","queue":"IO"}\r\n{oops\r\n\r\n{"rules":"modern","queue":"TS"}',
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ next: 'O' }, { error: expect.stringContaining('not JSON') }, { next: 'S' }]);
  expect(status).toBe(0);
});

test('a replay of too many pieces is refused for that, before it is played', () => {
  const replay = sampleGame({ mode: 'classic' }, { pieces: 3 }).toReplay();
  const drops = Array.from({ length: 501_000 }, () => [1, 'D']).flat();
  for (const long of [{ result: { ...replay.result, pieces: 501_000 } }, { inputs: drops }])
    expect(() => parseReplay(formatReplay({ ...replay, ...long }))).toThrow('more than 500,000 pieces');
});
