// The least that any server must do for this load: take the inputs off the sockets, and send a ready-made frame.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { packRun } from '../../dist/server/rooms/frame.js';
import { flatten } from '../../dist/shared/patch/positional.js';
import { report } from './report.js';

const BEATS = 5;
const BEAT_MS = 25;

/** A patch of one tick that sets the view to a string, of the size that was asked for. */
const size = Number(process.argv[2]);
const frame = packRun(flatten(null, '.'.repeat(size - 2), 1, []));

let rooms = 0;
const http = createServer((_request, response) => response.end(JSON.stringify({ code: String(rooms++) })));
const groups = Array.from({ length: BEATS }, () => []);
new WebSocketServer({ server: http }).on('connection', (socket, { url }) => {
  socket.send(JSON.stringify({ type: 'welcome' }));
  socket.on('error', () => {});
  groups[Number(url.split('/').at(-1)) % BEATS].push(socket);
});

const start = performance.now();
function beat(count) {
  for (const socket of groups[count % BEATS]) socket.send(frame);
  setTimeout(beat, start + (count + 1) * BEAT_MS - performance.now(), count + 1);
}
beat(0);
http.listen(0, '127.0.0.1', () => report(http.address().port));
