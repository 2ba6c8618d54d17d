import type { Page } from 'playwright-core';
import { serve } from './site.ts';
import { SkippingClock } from './skipping-clock.ts';
import { SocketClient } from './socket-client.ts';

/** A server with a `clock` that the test can skip or stop. */
export async function serveSkipping(options = {}) {
  const clock = new SkippingClock();
  return { ...(await serve({ ...options, clock })), clock };
}

/**
 * Ends the countdown of the match that is starting on `page`. A page counts down by itself from its latest news of the
 * room, so a visitor leaves after the skip, which makes the server send the room again.
 */
export async function skipCountdown(server, page: Page) {
  await page.locator('.match').waitFor();
  await skipCountdownIn(server, page.url().slice(-4));
}

export async function skipCountdownIn(server, code: string) {
  const visitor = await SocketClient.join(server, code, { role: 'spectator' });
  await visitor.until(() => visitor.room.match && !visitor.room.pausedBy);
  server.clock.skip(visitor.room.match.countdown);
  visitor.send({ type: 'leave' });
  await visitor.until(() => visitor.closeCode);
}
