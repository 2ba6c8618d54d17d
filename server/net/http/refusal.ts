import type { FastifyReply } from 'fastify';
import type { Refusal } from '../../../shared/refusal.ts';

const STATUS: Readonly<Record<string, number>> = {
  'wrong-password': 401,
  'wrong-origin': 403,
  'host-only': 403,
  'no-such-replay': 404,
  'no-such-room': 404,
  'too-many-rooms': 429,
  'too-many-guesses': 429,
  'too-many-requests': 429,
  'bad-request': 400,
  'not-your-season': 403,
  'no-profile': 404,
  'wrong-move-code': 404,
  'no-such-file': 404,
  'no-such-season': 404,
  'no-such-night': 404,
  'no-such-player': 404,
  'shelf-full': 409,
  'season-full': 409,
  'too-many-seasons': 409,
  'shelf-file-too-large': 413,
  'too-many-profiles': 429,
  'too-many-uploads': 429,
};

export function statusOf({ code }: Refusal): number {
  return STATUS[code] ?? 503;
}

export function sendRefusal(reply: FastifyReply, why: Refusal): FastifyReply {
  return reply.code(statusOf(why)).send({ type: 'error', ...why });
}
