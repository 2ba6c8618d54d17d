// The most that Pacman sends: five bots that never stand still. The same match is watched in both encodings.
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARY_SUBPROTOCOL } from '../dist/shared/protocol.js';
import { guest, hostMatch } from './support/guest.js';
import { startLantern } from './support/servers.js';

const [ROOMS, SECONDS] = [20, 20];
const server = await startLantern();
const watchers = { binary: [], JSON: [] };
let ticks = 0;
for (let room = 0; room < ROOMS; room++) {
  const host = await hostMatch(server.base, 'pacman', {}, { role: 'spectator' });
  host.socket.on('message', (frame) => {
    const { type, phase } = JSON.parse(frame);
    if (type === 'patch') ticks++;
    if (phase === 'over') host.send({ type: 'start' });
  });
  watchers.JSON.push(host);
  watchers.binary.push(await guest(server.base, host.code, { role: 'spectator' }, [BINARY_SUBPROTOCOL]));
}

const read = () => Object.values(watchers).map((group) => group.reduce((sum, { wire }) => sum + wire.bytesRead, 0));
await sleep(8000);
const [before, ticksBefore] = [read(), ticks];
await sleep(SECONDS * 1000);
const [binary, json] = read().map((bytes, place) => ((bytes - before[place]) / (ticks - ticksBefore)).toFixed(1));
console.log(`Bytes for a client and tick: ${binary} in the binary encoding, and ${json} in JSON.`);
await server.stop();
