/** The only way out for a browser under WebDriver. It leads to the test's server, and refuses every other host. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { linkTo } from '../browser.ts';

const PROBE = readFileSync(new URL('probe.js', import.meta.url));
const ignore = () => {};

/** Returns the proxy's host and port. */
export async function proxyTo(server) {
  const site = new URL(linkTo(server));
  const target = { host: '127.0.0.1', port: server.port };

  const proxy = createServer((asked, reply) => {
    if (!asked.url.startsWith(site.href)) return reply.writeHead(403).end();
    const path = asked.url.slice(site.origin.length);
    if (path === '/probe.js') return reply.writeHead(200, { 'content-type': 'text/javascript' }).end(PROBE);
    const onward = request({ ...target, path, method: asked.method, headers: asked.headers }, (answer) =>
      passOn(answer, reply).catch(() => reply.destroy()),
    );
    asked.pipe(onward).on('error', () => reply.destroy());
  });
  // A WebSocket goes through a tunnel.
  proxy.on('connect', ({ url }, socket) => {
    socket.on('error', ignore);
    if (url !== site.host) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(target), socket, ignore);
  });

  // WebKit asks the proxy itself for the upgrade.
  proxy.on('upgrade', ({ url, headers }, socket) => {
    socket.on('error', ignore);
    if (headers.host !== site.host) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const onward = connect(target);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${new URL(url, site).pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, socket, ignore);
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `127.0.0.1:${proxy.address().port}`;
}

/** A page gets the probe. The server's headers, with its content policy, stay as they are. */
async function passOn(answer, reply) {
  const { statusCode, headers } = answer;
  if (!headers['content-type']?.startsWith('text/html'))
    return pipeline(answer, reply.writeHead(statusCode, headers), ignore);
  const page = (await text(answer)).replace('<head>', '<head><script src="/probe.js"></script>');
  reply.writeHead(statusCode, { ...headers, 'content-length': Buffer.byteLength(page) }).end(page);
}
