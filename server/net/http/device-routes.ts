/** Routes that act for a device, which gives its secret in a header. */
import type { FastifyRequest, HTTPMethods, RouteShorthandOptions } from 'fastify';
import type { ZodType } from 'zod';
import { deviceSecret, problemOf } from '../../../shared/client-messages.ts';
import { DEVICE_HEADER } from '../../../shared/profile.ts';
import { refuseProfile } from '../../../shared/profile-refusals.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Denial } from '../../store/profiles/types.ts';
import { hashToken } from '../../tokens.ts';
import { type Answer, asJson, asText, type DatabaseRoutes, type Request } from './database-routes.ts';

/** A string is sent as plain text, and nothing as `{}`. */
export type Result = object | string | undefined | Denial | Refusal;

/** `Input` is the route's parameters with its query or its JSON body. */
export type DeviceRoute = <Input>(
  method: HTTPMethods,
  url: string,
  schema: ZodType<Input>,
  act: (device: string, input: Input, request: Request) => Promise<Result>,
  options?: RouteShorthandOptions & { readonly isUpload?: boolean },
) => void;

/** The hash of the request's device secret. */
export function deviceOf({ headers }: FastifyRequest): string | null {
  const { data } = deviceSecret.safeParse(headers[DEVICE_HEADER]);
  return data ? hashToken(data) : null;
}

/** The answers are one device's own, so no cache may keep them. */
export const PRIVATE: RouteShorthandOptions = {
  onSend: async (_request, reply) => void reply.header('cache-control', 'no-store'),
};

export function deviceRoutes(routes: DatabaseRoutes): DeviceRoute {
  return (method, url, schema, act, { isUpload, ...options } = {}) => {
    const handle = async (request: Request): Promise<Answer | Refusal> => {
      const device = deviceOf(request);
      if (!device) return refuseProfile('bad-request', { problem: `it needs a ${DEVICE_HEADER} header.` });
      const fields = isUpload ? request.query : readJson(request.body || '{}');
      if (typeof fields !== 'object')
        return refuseProfile('bad-request', { problem: 'its body is not a JSON object.' });
      const { data, error } = schema.safeParse({ ...fields, ...request.params });
      return error ? refuseProfile('bad-request', problemOf(error)) : answerWith(await act(device, data, request));
    };
    routes.add(method, url, handle, { ...PRIVATE, ...options });
  };
}

export function answerWith(result: Result = {}): Answer | Refusal {
  if (typeof result === 'string') return asText(result);
  if (!isDenial(result)) return result instanceof Refusal ? result : asJson(result);
  const { code, details, message } = result.refusal;
  return new Refusal(code, details, message);
}

export function isDenial(result: unknown): result is Denial {
  return typeof result === 'object' && result !== null && 'refusal' in result;
}

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
