/** The routes of `--shelf`. Only a room's host may use them, since the other players must not read the words. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import type { FolderFile } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import { memberWithToken } from '../../rooms/state/members.ts';
import type { Room } from '../../rooms/state/room.ts';
import { hashToken } from '../../tokens.ts';
import { AddressLimiter } from '../address-limiter.ts';
import type { RoomLocator } from '../room-locator.ts';
import { onEnd, REQUEST_BYTES, ReadBudget } from './read-budget.ts';
import { sendRefusal } from './refusal.ts';
import { relayRequest } from './relay-request.ts';

type Route = { Params: { code: string; id: string } };

interface Folder {
  list(): Promise<readonly FolderFile[]>;
  read(id: string): Promise<{ name: string; bytes: Uint8Array } | undefined>;
}

interface ShelfDeps {
  readonly folder: Folder | undefined;
  readonly locator: RoomLocator;
  readonly clock: Clock;
}

interface Answer {
  readonly body: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

const NO_SUCH_FILE = new Refusal('no-such-file', {}, 'That file is not on the server’s shelf.');
const TOO_MANY = refuse('too-many-requests', { limit: LIMITS.recordsPerSecond });

export function serveShelfFolder(app: FastifyInstance, { folder, locator, clock }: ShelfDeps): void {
  const limiter = new AddressLimiter(clock, LIMITS.recordsBurst, LIMITS.recordsPerSecond);
  const budget = new ReadBudget(clock);

  function route(path: string, read: (id: string) => Promise<Answer | Refusal>): void {
    app.get<Route>(path, async (request, reply): Promise<FastifyReply> => {
      const { ip, params, log } = request;
      const memory = budget.reserve(ip);
      let isOpen = true;
      onEnd(request, reply, () => {
        isOpen = false;
        memory.resize(0);
      });
      reply.header('cache-control', 'no-store');
      const found = await locator.locate(params.code, ip);
      if (found instanceof Refusal) return sendRefusal(reply, found);
      if (found instanceof URL) return relayRequest(request, reply, found);
      if (!isFromHost(request, found.room)) return sendRefusal(reply, refuse('host-only'));
      if (!isOpen || !memory.resize(REQUEST_BYTES)) return sendRefusal(reply, TOO_MANY);

      const readAndCharge = async (): Promise<Answer | Refusal> => {
        if (!isOpen || limiter.isExhausted(ip)) return TOO_MANY;
        const answer = await read(params.id);
        const bytes = answer instanceof Refusal ? 0 : answer.body.length;
        limiter.charge(ip, 1 + Math.floor(bytes / LIMITS.bytesPerRequest));
        return isOpen && memory.resize(bytes) ? answer : TOO_MANY;
      };
      const answer = await budget.inTurn(readAndCharge).catch(({ message }) => {
        log.error(`The shelf could not be read: ${message}`);
        return refuse('not-loaded');
      });
      if (answer instanceof Refusal) return sendRefusal(reply, answer);
      reply.raw.setTimeout(LIMITS.answerIdleMs);
      return reply.headers(answer.headers).send(answer.body);
    });
  }

  route('/api/rooms/:code/shelf', async () => ({
    body: Buffer.from(JSON.stringify((await folder?.list()) ?? [])),
    headers: { 'content-type': 'application/json; charset=utf-8' },
  }));
  route('/api/rooms/:code/shelf/:id', async (id) => {
    const file = await folder?.read(id);
    if (!file) return NO_SUCH_FILE;
    const { buffer, byteOffset, length } = file.bytes;
    return { body: Buffer.from(buffer, byteOffset, length), headers: downloadHeaders(file.name) };
  });
}

function isFromHost({ headers }: FastifyRequest, room: Room): boolean {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  const member = token && memberWithToken(room, hashToken(token));
  return Boolean(member && member.id === room.host);
}

function downloadHeaders(name: string): Answer['headers'] {
  // RFC 8187 forbids these four characters, which `encodeURIComponent` leaves.
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
    'content-security-policy': "default-src 'none'; sandbox",
  };
}
