// What a user of the library might write. install.test.ts checks it against the types that are shipped.
import { createServer, type Game, type GameClient, playerSeats, refuser, register, z } from 'lantern-arcade';
import { createRoom } from 'lantern-arcade/client';
import { Party } from 'lantern-arcade/testing';

type Count = { count: number };
const refuse = refuser({ 'too-much': ({ most }: { most: number }) => `At most ${most}.` });

const rules: Game<{ most: number }, Count, { add: number }, Count> = {
  options: z.object({ most: z.int().default(3) }),
  input: z.object({ add: z.int() }),
  preview: () => null,
  seats: () => playerSeats(['one']),
  setup: () => ({ count: 0 }),
  act: ({ count }, _seat, { add }) => (add > 3 ? refuse('too-much', { most: 3 }) : { count: count + add }),
  tick: (state) => state,
  reseat: (state) => state,
  next: () => ({ waitingFor: [], realTime: false }),
  eyes: () => [],
  view: (state) => state,
  outcome: () => undefined,
  bots: { one: (_view, _seat, _memory, random) => ({ input: { add: random.below(3) } }) },
};

export const screen: GameClient<Count, { add: number }> = {
  words: { blurb: 'Count.' },
  mountMatch: (element, table) => table.view.subscribe(({ count }) => element.replaceChildren(String(count))),
};

// Registrations of different games have one type, as in the first release.
declare const other: Game<object, string, boolean, null>;
[register('count', { en: 'Count' }, rules)].push(register('other', { en: 'Other' }, other));

const { host } = await Party.of(register('count', { en: 'Count' }, rules), { most: 2 });
await host.play({ add: host.view.count });
// @ts-expect-error: not this game's input.
await host.play({ take: 1 });

const server = await createServer({ games: [register('count', { en: 'Count' }, rules, new URL(import.meta.url))] });
const client = await createRoom<Count, { add: number }>(server.localLink);
client.act({ add: (await client.until(() => client.view)).count });
client.on('refusal', ({ code }) => code.toUpperCase());

// @ts-expect-error: URLs are strings.
await createServer({ publicUrl: 80 });
// @ts-expect-error: not this game's input.
client.act({ take: 1 });
// @ts-expect-error: `sit` needs a seat.
client.send({ type: 'sit' });
// @ts-expect-error: only the entries are public.
await import('lantern-arcade/dist/server/server.js');
