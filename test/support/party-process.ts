import { onTestFinished, vi } from 'vitest';
import { joinRoom } from '../../client/index.ts';
import { startLantern } from './cli.ts';

/** `lantern party` on loopback, once it has printed its room's link. */
export async function startParty(port: number, env = {}) {
  const run = startLantern(['party', '--port', `${port}`, '--host', '127.0.0.1'], env);
  const [, code] = await vi.waitUntil(() => /\/r\/([A-Z]{4})\n/.exec(run.stderr), { timeout: 40_000 });
  return Object.assign(run, { code, link: `http://127.0.0.1:${port}/r/${code}` });
}

/** Joins an empty room as a host who has no seat. There are no cards, which would go away by themselves. */
export async function joinAsHost(link: string, settings = {}) {
  const host = await joinRoom(link, { name: 'Host' });
  onTestFinished(() => host.leave());
  host.send({ type: 'settings', settings: { hostPlays: false, keepHost: true, cards: false, ...settings } });
  return host;
}
