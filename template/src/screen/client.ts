// This runs in the browser, on phones and on the big screen. It draws views and sends inputs.
import type { GameClient, Occupant, Table } from 'lantern-arcade';
import { badge, mountDeadline, nameTag } from 'lantern-arcade/kit';
import type { Input, View } from '../types.ts';

const GOAL = 'Pick a number in secret. You score it if nobody else picks it, and the golden one counts double.';

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className = '',
  textContent = '',
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

/** People can share a device, so this is the first of its seats that has yet to pick. */
function seatToPlay({ stage, players }: View, occupants: readonly Occupant[]): string | undefined {
  const isMine = (seat: string): boolean => occupants.some((one) => one.seat === seat && one.mine);
  return stage === 'picking' ? players.find(({ seat, hasPicked }) => isMine(seat) && !hasPicked)?.seat : undefined;
}

function statusOf(view: View, occupants: readonly Occupant[]): string {
  if (view.stage !== 'picking') return 'A lone number scores';
  if (seatToPlay(view, occupants)) return 'Pick a number';
  return occupants.some(({ mine }) => mine) ? 'Waiting for the others…' : 'Everyone is picking…';
}

function mountMatch(element: HTMLElement, table: Table<View, Input>): () => void {
  const root = add(element, 'div', 'game-lone-number');
  const header = add(root, 'header');
  const round = add(header, 'span', 'muted');
  const status = add(header, 'h2');
  status.setAttribute('aria-live', 'polite');
  const board = add(root, 'div', 'numbers');
  const scores = add(root, 'ul', 'totals');

  const buttons = table.view.value.cards.map(({ number }) => {
    const button = add(board, 'button');
    button.onclick = () => {
      const seat = seatToPlay(table.view.value, table.occupants.value);
      if (seat) table.send(seat, { pick: number });
    };
    return button;
  });

  function draw(): void {
    const [view, occupants] = [table.view.value, table.occupants.value];
    const players = occupants.flatMap((occupant) => {
      const player = view.players.find(({ seat }) => seat === occupant.seat);
      return player ? { ...occupant, ...player } : [];
    });
    round.textContent = `Round ${view.round} of ${view.rounds}`;
    status.textContent = statusOf(view, occupants);

    for (const [index, { number, points }] of view.cards.entries()) {
      const button = buttons[index];
      if (!button) continue;
      const pickers = players.filter(({ pick }) => pick === number);
      const isShown = view.stage !== 'picking';
      const result = !isShown || pickers.length === 0 ? '' : pickers.length === 1 ? 'scored' : 'clashed';
      button.disabled = !seatToPlay(view, occupants);
      button.className = result;
      button.classList.toggle('golden', number === view.golden);
      button.classList.toggle('picked', pickers.length > 0);
      button.textContent = '';
      add(button, 'span', 'digit', String(number));
      add(button, 'span', 'worth', result === 'scored' ? `+${points}` : number === view.golden ? '×2' : '');
      add(button, 'span', 'pickers').append(...pickers.map(({ look }) => badge(look)));
    }

    scores.textContent = '';
    for (const player of players) {
      const row = add(scores, 'li', player.mine ? 'own' : '');
      // A name is a user's text. `nameTag` and `textContent` keep it as text; `innerHTML` would not.
      row.append(nameTag(player));
      add(row, 'span', 'display', String(player.score));
      add(row, 'span', 'tick', view.stage === 'picking' && player.hasPicked ? '✓' : '');
    }
  }

  const stops = [
    table.view.subscribe(draw),
    table.occupants.subscribe(draw),
    mountDeadline(header, table, (view) => (view.stage === 'picking' ? view.deadline : null)),
  ];
  return () => {
    for (const stop of stops) stop();
    root.remove();
  };
}

const client: GameClient<View, Input> = {
  styles: 'screen.css',
  words: {
    blurb: GOAL,
    bots: { magpie: 'Magpie' },
    options: { rounds: { label: 'Rounds' }, seconds: { label: 'Seconds to pick' } },
  },
  mountMatch,
  sounds: (before, after) =>
    before.stage === 'picking' && after.stage === 'showing' ? [{ notes: [3, 7, 10], ms: 90 }] : [],
};

export default client;
