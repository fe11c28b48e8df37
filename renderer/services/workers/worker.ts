import { type JobRequest, runJob } from './jobs';

/** Held for life: a port that is collected counts as closed. */
const lifelines: MessagePort[] = [];

addEventListener('message', ({ data, ports }: MessageEvent<JobRequest | null>) => {
  if (data) postMessage({ answer: runJob(data) });
  else lifelines.push(...ports);
});
