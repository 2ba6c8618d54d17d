/** The routes of a device's profile, its shelf and its seasons. docs/protocol.md lists them. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../../../shared/limits.ts';
import { inMebibytes, PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { refuseProfile } from '../../../shared/profile-refusals.ts';
import { LOOKS } from '../../../shared/protocol.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import { drawMoveCode, hashMoveCode } from '../../move-codes.ts';
import type { Database } from '../../store/store.ts';
import { AddressLimiter } from '../address-limiter.ts';
import type { RoomLocator } from '../room-locator.ts';
import { DatabaseRoutes } from './database-routes.ts';
import { answerWith, type DeviceRoute, deviceOf, deviceRoutes, isDenial, PRIVATE } from './device-routes.ts';
import { onEnd } from './read-budget.ts';
import { sendRefusal } from './refusal.ts';

interface ProfileDeps {
  readonly database: Pick<Database, 'profiles' | 'shelves' | 'seasons'>;
  readonly locator: RoomLocator;
  readonly clock: Clock;
}

const DAY_SECONDS = 24 * 60 * 60;

const id = z.string().regex(/^[\w-]{1,64}$/);
const name = z.string().max(1000);
const nothing = z.object({});

export function serveProfiles(app: FastifyInstance, deps: ProfileDeps): void {
  // They have turns of their own, so that a hundred phones that join at once delay no replay.
  const routes = new DatabaseRoutes(app, deps.clock);
  const route = deviceRoutes(routes);
  addProfile(route, deps);
  addShelf(route, routes, deps);
  addSeasons(route, routes, deps);
}

function addProfile(route: DeviceRoute, { database: { profiles }, locator, clock }: ProfileDeps): void {
  const perDay = PROFILE_LIMITS.newProfilesPerAddressAndDay;
  const created = new AddressLimiter(clock, perDay, perDay / DAY_SECONDS);
  const setting = z.string().max(PROFILE_LIMITS.settingLength).optional();
  const look = z.enum(['', ...Array.from({ length: LOOKS }, (_, index) => `${index}`)]).optional();
  const settings = z.object({ name: setting, look, keys: setting });

  route('PUT', '/api/profile', settings, async (device, given, { ip }) => {
    const isNew = await profiles.save(device, given, clock.date(), !created.isExhausted(ip));
    if (isNew === true) created.charge(ip, 1);
    return isDenial(isNew) ? isNew : undefined;
  });
  route('GET', '/api/profile', nothing, (device) => profiles.read(device));
  route('DELETE', '/api/profile', nothing, async (device) => void (await profiles.remove(device)));
  route('POST', '/api/profile/code', nothing, async (device) => {
    const code = drawMoveCode();
    const denial = await profiles.offerMove({ device }, hashMoveCode(code), clock.date());
    return denial ?? { code, left: PROFILE_LIMITS.moveCodeMs };
  });
  route('POST', '/api/profile/move', z.object({ code: name }), async (device, { code }, { ip }) => {
    const moved = locator.checkLimit(ip) ?? (await profiles.move(device, hashMoveCode(code), clock.date()));
    if (isDenial(moved) && moved.refusal.code === 'wrong-move-code') locator.countWrongGuess(ip);
    return moved;
  });
}

function addShelf(route: DeviceRoute, { budget }: DatabaseRoutes, { database: { shelves }, clock }: ProfileDeps): void {
  const { fileBytes, uploadBytesPerAddressAndDay: perDay } = PROFILE_LIMITS;
  const uploaded = new AddressLimiter(clock, perDay, perDay / DAY_SECONDS);

  /** A file is refused, or charged and given its memory, before any of it is read. */
  const admit = async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> => {
    const { ip, headers } = request;
    const bytes = Number(headers['content-length'] ?? fileBytes);
    const memory = budget.reserve(ip);
    if (bytes > fileBytes)
      return sendRefusal(reply, refuseProfile('shelf-file-too-large', { limit: inMebibytes(fileBytes) }));
    if (uploaded.isExhausted(ip))
      return sendRefusal(reply, refuseProfile('too-many-uploads', { limit: inMebibytes(perDay) }));
    if (!memory.resize(bytes))
      return sendRefusal(reply, refuse('too-many-requests', { limit: LIMITS.recordsPerSecond }));
    onEnd(request, reply, () => memory.resize(0));
    uploaded.charge(ip, bytes);
    return undefined;
  };
  const upload = { isUpload: true, bodyLimit: fileBytes, onRequest: admit };

  const path = '/api/profile/shelf';
  route(
    'POST',
    path,
    z.object({ kind: id, name: name.default('') }),
    (device, file, { body = '' }) => shelves.add(device, { ...file, text: body }, clock.date()),
    upload,
  );
  route('GET', `${path}/:id`, z.object({ id }), (device, { id }) => shelves.read(device, id));
  route(
    'PUT',
    `${path}/:id`,
    z.object({ id }),
    (device, { id }, { body = '' }) => shelves.change(device, id, { text: body }, clock.date()),
    upload,
  );
  route('PATCH', `${path}/:id`, z.object({ id, name }), (device, { id, name }) =>
    shelves.change(device, id, { name }, clock.date()),
  );
  route('DELETE', `${path}/:id`, z.object({ id }), (device, { id }) => shelves.remove(device, id));
}

function addSeasons(route: DeviceRoute, routes: DatabaseRoutes, { database: { seasons }, clock }: ProfileDeps): void {
  const path = '/api/seasons/:id';
  const idIn = (typed = ''): string => id.safeParse(typed).data ?? '';
  routes.add(
    'GET',
    path,
    async (request) => answerWith(await seasons.read(idIn(request.params.id), deviceOf(request))),
    PRIVATE,
  );
  routes.add('GET', `${path}/nights/:night/matches`, async ({ params }) =>
    answerWith(await seasons.matches(idIn(params.id), idIn(params.night))),
  );

  route('POST', '/api/seasons', z.object({ name: name.default('') }), (device, { name }) =>
    seasons.begin(device, name, clock.date()),
  );
  route(
    'PATCH',
    path,
    z.object({ id, name: name.optional(), current: z.literal(true).optional() }),
    (device, { id, ...change }) => seasons.change(device, id, change, clock.date()),
  );
  route('DELETE', path, z.object({ id }), (device, { id }) => seasons.remove(device, id));
  route('PATCH', `${path}/nights/:night`, z.object({ id, night: id, season: id }), (device, { id, night, season }) =>
    seasons.moveNight(device, id, night, season),
  );
  route('DELETE', `${path}/nights/:night`, z.object({ id, night: id }), (device, { id, night }) =>
    seasons.removeNight(device, id, night),
  );
  route('POST', `${path}/merge`, z.object({ id, players: z.tuple([id, id]) }), (device, { id, players }) =>
    seasons.merge(device, id, players),
  );
  route('DELETE', `${path}/players/:player`, z.object({ id, player: id }), (device, { id, player }) =>
    seasons.removePlayer(device, id, player),
  );
}
