import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { formatReplay } from '../shared/replay/format';
import { parseJournal } from '../shared/replay/journal';
import { Recorder } from '../shared/replay/recorder';
import { Timeline } from '../shared/replay/timeline';
import { record } from './support';

// A later release, in which a hard drop pays more and pieces fall at another pace.
vi.mock('../shared/rules/versions', async (original) => {
  const { RULEBOOKS } = await original();
  const changed = (rules) => ({
    ...rules,
    scoring: { ...rules.scoring, perHardRow: 50 },
    timing: { ...rules.timing, gravityMs: [123] },
  });
  const { classic, modern } = RULEBOOKS.at(-1);
  return { RULEBOOKS: [...RULEBOOKS, { classic: changed(classic), modern: changed(modern) }] };
});

test.each(readdirSync('tests/fixtures/replay-1'))('%s plays under the rules it was recorded with', (file) => {
  const timeline = Timeline.open(readFileSync(`tests/fixtures/replay-1/${file}`, 'utf8'));
  expect(timeline.seek(timeline.end).game.players[0].position.score).toBe(timeline.replay.result.score);
});

test('a saved game goes on under its own rules, and ends as a replay of them', () => {
  const text = readFileSync('tests/fixtures/stored-1/unfinished/20260101120000000-sprint-2.jsonl', 'utf8');
  const recorder = Recorder.resume(parseJournal(text).game);
  const before = recorder.game.players[0].position.score;
  recorder.tap(recorder.game.time, 'hard');
  expect(recorder.game.players[0].position.score - before).toBeLessThan(50);
  expect(Timeline.open(formatReplay(recorder.toReplay())).replay.rulesVersion).toBe(1);
});

test('a new game is played and recorded under the newest rules', () => {
  const recorder = record({ mode: 'sprint' });
  recorder.tap(0, 'hard');
  const { replay } = Timeline.open(formatReplay(recorder.toReplay()));
  expect([replay.rulesVersion, replay.result.score]).toEqual([2, 19 * 50]);
});
