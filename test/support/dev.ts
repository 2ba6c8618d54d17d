import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { joinRoom } from '../../client/index.ts';
import { startLantern } from './cli.ts';
import { folderWith } from './folder.ts';

/** Anyone adds to a total at any time, and each seat has a secret. With `live`, it ticks. */
export const SUMS = {
  'package.json': JSON.stringify({ type: 'module', source: 'src/game.ts', exports: './dist/game.js' }),
  'src/game.ts': `import { refuser, register, z } from 'lantern-arcade';
import { added } from './sum.ts';

const refuse = refuser({ zero: () => 'That adds nothing.' });
const rules = {
  options: z.object({ goal: z.int().default(100), live: z.boolean().default(false) }),
  input: z.discriminatedUnion('type', [
    z.object({ type: z.literal('add'), amount: z.int().min(0) }),
    z.object({ type: z.literal('clear') }),
  ]),
  preview: () => null,
  seats: () => ['a', 'b'].map((id) => ({ id, required: true, bots: ['one'], standIn: false })),
  setup: (options) => ({ ...options, total: 0, at: 0 }),
  act: (state, _seat, input) => (input.amount === 0 ? refuse('zero') : added(state, input.amount ?? -state.total)),
  next: ({ live, at }) => (live ? { waitingFor: [], realTime: true, wakeAt: at + 50 } : { waitingFor: ['b'], realTime: false }),
  tick: (state, at) => ({ ...state, at }),
  reseat: (state) => state,
  eyes: (_state, seats) => seats,
  view: (state, eyes) => ({ total: state.total, secret: eyes.length === 1 ? 'for ' + eyes[0] : null }),
  outcome: ({ total, goal }) => (total >= goal ? { standings: [{ seat: 'a', rank: 1, score: total }] } : undefined),
  bots: { one: () => ({ input: { type: 'add', amount: 1 } }) },
};
export default register('sums', { en: 'Sums' }, rules, new URL('screen', import.meta.url));
`,
  'src/sum.ts': `type State = { total: number };

export function added(state: State, amount: number): State {
  if (amount === 13) throw new Error('unlucky');
  return { ...state, total: state.total + amount };
}
`,
};

export const SUMS_SCREEN = `const label: string = 'Total';
export default {
  words: { blurb: 'Add up.' },
  mountMatch(element, table) {
    const button = element.appendChild(document.createElement('button'));
    button.onclick = () => table.send(table.occupants.value.find(({ mine }) => mine).seat, { type: 'add', amount: 5 });
    return table.view.subscribe(({ total }) => {
      if (total === 17) throw new Error('cannot draw it');
      button.textContent = label + ' ' + total;
    });
  },
};
`;

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 10 });

/** `lantern dev` in a project of these files. `listening` resolves to its root URL. */
export function startDev(files, args: string[] = []) {
  const path = folderWith(files);
  const run = startLantern(['dev', '--port', '0', ...args], {}, path());
  return {
    run,
    path,
    listening: async () => (await until(() => /Open (http:\S+\/)dev\//.exec(run.stdout)))[1],
    edit(name: string, before: string, after: string) {
      const text = readFileSync(path(name), 'utf8');
      expect(text).toContain(before);
      writeFileSync(path(name), text.replace(before, after));
    },
  };
}

/** Stands in for the page. */
export async function openTab(root: string) {
  const socket = new WebSocket(`${root}dev/ws`);
  onTestFinished(() => socket.terminate());
  const tab = {
    socket,
    dev: undefined,
    send: (type: string, fields = {}) => socket.send(JSON.stringify({ type, ...fields })),
    /** Waits for a snapshot that matches. */
    shows: (expected) => expect.poll(() => tab.dev, { interval: 10 }).toMatchObject(expected),
    async phone(index: number) {
      const phone = await joinRoom(`${root}r/${tab.dev.code}`, { token: tab.dev.players[index].token });
      onTestFinished(() => phone.leave());
      return phone;
    },
  };
  socket.on('message', (data) => {
    tab.dev = JSON.parse(String(data));
  });
  await once(socket, 'message');
  return tab;
}
