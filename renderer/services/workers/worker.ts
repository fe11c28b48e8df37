import { type JobRequest, runJob } from './jobs';

// The lock is held for life, so the page learns of this worker's end by getting it.
void navigator.locks.request(self.name, () => {
  postMessage('alive');
  return new Promise(() => {});
});

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => postMessage({ answer: runJob(data) }));
