// A bare server on `ws`, with no game: it takes the inputs off the sockets, and sends a ready-made frame with `ws.send`.
import { WebSocketServer } from 'ws';
import { report } from './report.js';

const BEATS = 5;
const BEAT_MS = 25;

const frame = Buffer.alloc(Number(process.argv[2]));
const groups = Array.from({ length: BEATS }, () => []);
const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }, () => report(server.address().port));
server.on('connection', (socket, { url }) => {
  socket.on('error', () => {});
  groups[Number(url.slice(1)) % BEATS].push(socket);
});

const start = performance.now();
function beat(count) {
  for (const socket of groups[count % BEATS]) socket.send(frame);
  setTimeout(beat, Math.max(0, Math.ceil(start + (count + 1) * BEAT_MS - performance.now())), count + 1);
}
beat(0);
