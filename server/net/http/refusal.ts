import type { FastifyReply } from 'fastify';
import type { Refusal } from '../../../shared/refusal.ts';

const STATUS: Readonly<Record<string, number>> = {
  'wrong-password': 401,
  'wrong-origin': 403,
  'host-only': 403,
  'no-such-file': 404,
  'no-such-replay': 404,
  'no-such-room': 404,
  'too-many-rooms': 429,
  'too-many-guesses': 429,
  'too-many-requests': 429,
};

export function statusOf({ code }: Refusal): number {
  return STATUS[code] ?? 503;
}

export function sendRefusal(reply: FastifyReply, why: Refusal): FastifyReply {
  return reply.code(statusOf(why)).send({ type: 'error', ...why });
}
