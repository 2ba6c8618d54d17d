import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/refusals.ts';
import { RELAYED } from '../socket/relay.ts';
import { onEnd } from './read-budget.ts';
import { sendRefusal } from './refusal.ts';

/** An owner that has not begun to answer by now is taken to be frozen. */
const ANSWER_MS = 10_000;
const KEPT_HEADERS = ['content-type', 'content-length', 'content-disposition', 'content-security-policy'];

/** Answers a GET request with what the node that owns its room says. The body is passed on as the client takes it. */
export async function relayRequest(request: FastifyRequest, reply: FastifyReply, owner: URL): Promise<FastifyReply> {
  const answer = request.headers[RELAYED] ? undefined : await ask(request, reply, owner).catch(() => undefined);
  if (!answer) return sendRefusal(reply, refuse('room-moving'));
  for (const name of KEPT_HEADERS) if (answer.headers[name]) reply.header(name, answer.headers[name]);
  answer.setTimeout(LIMITS.answerIdleMs);
  reply.raw.setTimeout(LIMITS.answerIdleMs);
  return reply.code(answer.statusCode ?? 503).send(answer);
}

async function ask(request: FastifyRequest, reply: FastifyReply, owner: URL): Promise<IncomingMessage> {
  const headers = { authorization: request.headers.authorization ?? '', 'x-forwarded-for': request.ip, [RELAYED]: '1' };
  const outgoing = get(owner, { path: request.raw.url, headers, agent: false, timeout: ANSWER_MS });
  outgoing.on('timeout', () => outgoing.destroy()).on('error', () => {});
  onEnd(request, reply, () => outgoing.destroy());
  const [answer] = await once(outgoing, 'response');
  return answer;
}
