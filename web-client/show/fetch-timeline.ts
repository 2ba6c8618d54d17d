import { ReplayTimeline } from '../replays/timeline.ts';

/** Of a replay or a demo on this server. It rejects if there is none, and does not try again. */
export async function fetchTimeline(path: string): Promise<ReplayTimeline> {
  const response = await fetch(path);
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}.`);
  return new ReplayTimeline((await response.json()).changes);
}
