// This runs in the browser, on phones, on the big screen and in replays. It has the layout, the words and the sounds.
import type { GameClient, Occupant, SeatId, Table } from 'lantern-arcade';
import { type Cue, type Frame, mountCanvas, mountDeadline, mountPad, nameTag, onSwipe } from 'lantern-arcade/kit';
import { EDGE } from '../garden.ts';
import type { Input, View } from '../types.ts';
import { glider } from './glide.ts';
import { paint } from './paint.ts';

const GOAL = 'Fly sparks home to the lantern. A long trail scores far more, but whoever crosses it steals its end.';

function add(parent: Element, tag: string, className: string, textContent = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

function ranked({ moths }: View, occupants: readonly Occupant[]): (Occupant & { score: number })[] {
  return occupants
    .map((occupant) => ({ ...occupant, score: moths.find(({ seat }) => seat === occupant.seat)?.score ?? 0 }))
    .sort((one, other) => other.score - one.score);
}

function mountMatch(element: HTMLElement, table: Table<View, Input>): () => void {
  const root = add(element, 'div', 'game-moth-dash');
  const garden = add(root, 'div', 'garden');
  const scores = add(root, 'ol', 'totals');
  const glide = glider(table.view.value);
  let listed = '';

  function draw(pen: CanvasRenderingContext2D, { time, elapsed }: Frame): void {
    paint(pen, glide(table.view.value, elapsed), table.occupants.value, time);
  }

  // This is called on every tick, so it leaves the page alone unless the list has changed.
  function listScores(): void {
    const players = ranked(table.view.value, table.occupants.value);
    if (JSON.stringify(players) === listed) return;
    listed = JSON.stringify(players);
    scores.textContent = '';
    for (const player of players) {
      const row = add(scores, 'li', player.mine ? 'own' : player.away ? 'muted' : '');
      row.append(nameTag(player));
      add(row, 'span', 'display', String(player.score));
    }
  }

  const stops = [
    table.view.subscribe(listScores),
    table.occupants.subscribe(listScores),
    mountCanvas(garden, table, draw, { size: { width: 2 * EDGE, height: 2 * EDGE }, label: 'The garden' }),
    mountDeadline(root, table, ({ endsAt }) => endsAt),
    mountPad(root, table, ({ seat, held: [steer] }) => steer && table.send(seat, { steer })),
    onSwipe(garden, table, ({ seat, direction }) => table.send(seat, { steer: direction })),
  ];
  return () => {
    for (const stop of stops) stop();
    root.remove();
  };
}

/** A player hears their own moth. A page with no seat, such as the big screen, hears every haul and theft. */
function sounds(before: View, after: View, mine: readonly SeatId[]): Cue[] {
  return after.moths.flatMap(({ seat, trail, deed }): Cue[] => {
    const isMine = mine.includes(seat);
    if (deed && deed.at > before.time && (isMine || mine.length === 0)) {
      return [deed.kind === 'haul' ? { notes: [3, 7, 10, 15], ms: 70 } : { notes: [[0, 19]], ms: 160, buzzMs: 30 }];
    }
    const had = before.moths.find((moth) => moth.seat === seat)?.trail.length ?? 0;
    if (!isMine || trail.length === had) return [];
    if (trail.length < had) return [{ notes: [[0, -14]], ms: 260, wave: 'sawtooth', loudness: 0.5, buzzMs: 120 }];
    return [{ notes: [Math.min(24, 2 * trail.length)], ms: 60, wave: 'sine' }];
  });
}

const client: GameClient<View, Input> = {
  styles: 'screen.css',
  words: {
    blurb: GOAL,
    bots: { flutter: 'Flutter' },
    options: { seconds: { label: 'Seconds' } },
    feats: {
      haul: { title: 'Brightest haul', detail: (points) => `${points} points in one flight` },
      theft: { title: 'Boldest theft', detail: (sparks) => `${sparks} sparks at one swoop` },
    },
  },
  mountMatch,
  sounds,
  brief: () => ({
    // The card puts "You are" before this.
    role: 'the moth in the white ring',
    goal: GOAL,
    keys: 'Steer with the arrows or WASD.',
    touch: 'Swipe the garden, or use the pad.',
  }),
  verdict(view, occupants) {
    const players = ranked(view, occupants);
    const best = players[0]?.score ?? 0;
    const winners = players.filter(({ score }) => score === best);
    const names = winners.map(({ name }) => name).join(' and ');
    const headline = winners.length !== 1 ? 'A tie' : winners[0]?.mine ? 'You win!' : `${names} wins`;
    // A round of several tables shows the detail without the headline.
    return { headline, detail: `${names} lit this lantern with ${best} points.`, afterMs: 800 };
  },
};

export default client;
