import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { recordOf } from '../shared/coach/game-record';
import { rulesOf } from '../shared/modes';
import { practiceFrom } from '../shared/modes/practice';
import { situationOfDrill } from '../shared/records/drills';
import { formatReplay } from '../shared/replay/format';
import { parseJournal } from '../shared/replay/journal';
import { Recorder } from '../shared/replay/recorder';
import { Timeline } from '../shared/replay/timeline';
import { roundsIn } from '../shared/replay/turns';
import { drillAt } from '../shared/train/mistakes';
import { finish } from '../shared/work';
import { record } from './support';

// A later release, in which a hard drop pays more and pieces fall at another pace.
vi.mock('../shared/rules/versions', async (original) => {
  const { RULEBOOKS } = await original();
  const changed = (rules) => ({
    ...rules,
    version: RULEBOOKS.length + 1,
    scoring: { ...rules.scoring, perHardRow: 50 },
    timing: { ...rules.timing, gravityMs: [123] },
  });
  const { classic, modern, league } = RULEBOOKS.at(-1);
  return { RULEBOOKS: [...RULEBOOKS, { classic: changed(classic), modern: changed(modern), league: changed(league) }] };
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
  expect([replay.rulesVersion, replay.result.score]).toEqual([3, 19 * 50]);
});

test('an old replay is graded, drilled and played on under its own rules', () => {
  const timeline = Timeline.open(readFileSync('tests/fixtures/replay-1/sprint.fangkuai', 'utf8'));
  const game = finish(recordOf(finish(roundsIn(timeline))));
  const { situation } = game.turns[3];
  const drilled = situationOfDrill(JSON.parse(JSON.stringify(drillAt(game, 3, { id: '1' }))));
  const practised = rulesOf(practiceFrom(situation, false).contest);
  expect([situation.rules, drilled.rules, practised].map(({ version }) => version)).toEqual([1, 1, 1]);
});
