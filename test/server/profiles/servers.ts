import { serveSkipping } from '../../support/countdown.ts';
import { Device, dice } from '../../support/devices.ts';
import { serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';

export const DAY = 24 * 60 * 60_000;

/** A server on an empty database, and a device with a profile for each name. `restart` starts another, that much later. */
export async function gather(place, ...names: string[]) {
  const options = { ...(await place()), games: [dice], trustProxy: ['127.0.0.1'] };
  let server = await serveSkipping(options);
  const devices = await Device.withProfiles(server, ...names);
  async function restart(laterMs: number) {
    const clock = new SkippingClock();
    clock.skip(server.clock.now() + laterMs - clock.now());
    await server.close();
    server = { ...(await serve({ ...options, clock })), clock };
    for (const device of devices) device.server = server;
    return server;
  }
  return { server, devices, restart };
}
