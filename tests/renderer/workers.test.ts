import { expect, test } from 'vitest';
import { WorkerPool } from '../../renderer/services/workers/pool';
import { manualClock } from './support';

/** Workers that answer only when the test says so. */
function pool(cores = 2) {
  const threads = [];
  const clock = manualClock();
  const spawn = (answer, die) => {
    const thread = { answer, die, asked: [], ended: false };
    threads.push(thread);
    return { post: ({ args }) => thread.asked.push(args[0]), end: () => Object.assign(thread, { ended: true }) };
  };
  return { workers: new WorkerPool(spawn, clock, cores), threads, clock };
}

test.each([
  [1, 2],
  [2, 2],
  [8, 7],
])('%i cores give %i workers', (cores, count) => {
  const { workers, threads } = pool(cores);
  for (let job = 0; job < 20; job++) workers.ask('move', [job]);
  expect(threads).toHaveLength(count);
});

test('a live game’s job goes before a request, and that before bulk work', () => {
  const { workers, threads } = pool();
  for (const priority of ['bulk', 'bulk', 'bulk', 'request', 'game']) workers.ask('move', [priority], { priority });
  for (let turn = 0; turn < 3; turn++) threads[0].answer();
  expect(threads[0].asked).toEqual(['bulk', 'game', 'request', 'bulk']);
});

test('a long job is left to finish', async () => {
  const { workers, threads, clock } = pool();
  const answer = workers.ask('move', [1]);
  clock.pass(600_000);
  threads[0].answer('late');
  expect([await answer, threads[0].ended]).toEqual(['late', false]);
});

test('a cancelled job is dropped if it waits, and its worker is ended if it runs on', async () => {
  const { workers, threads, clock } = pool();
  const cancel = new AbortController();
  const answers = Promise.allSettled([1, 2, 3].map((job) => workers.ask('move', [job], { signal: cancel.signal })));
  cancel.abort();
  threads[0].answer();
  clock.pass(1000);
  expect((await answers).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(threads).toMatchObject([
    { asked: [1], ended: false },
    { asked: [2], ended: true },
  ]);
});

test('a job outlives two dead workers, and fails with the third', async () => {
  const { workers, threads } = pool();
  const answer = workers.ask('move', [1]);
  for (let death = 0; death < 3; death++) threads[death].die(new Error('gone'));
  await expect(answer).rejects.toThrow('gone');
  expect(threads).toHaveLength(3);
});
