import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

export const haul = (room) => ({ type: 'haul', room });

export const DESCENT = wumpus.options.parse({ variant: 'descent', deadline: 15 });

/** `kinds` has one letter for each seat: `p` is a person, `a` one who is away, `b` a bot, and `-` nobody. */
export function rosterOf(kinds: string) {
  return [...kinds].flatMap((letter, index) =>
    letter === '-' ? [] : { seat: `player${index + 1}`, kind: letter === 'b' ? 'bot' : 'person', away: letter === 'a' },
  );
}

/** A cave with the classic layout and only the dangers that are named, which the team enters in room 1. */
export function caveWith({ loot = [], ...dangers }) {
  const placement = { quarry: [20], pit: [], bats: [], lusers: [], ...dangers };
  return { variant: 'descent', rooms: 20, start: 1, placement, loot };
}

/** A descent that has reached the cave described. Each cave above it took one round and, before `arrows` is set, one arrow. */
export function descentOf({ team = 'ppp', depth = 1, seed = 1, oil = 10, arrows = 4, ...cave } = {}) {
  const [first, ...below] = [1, 2, 3].map((at) => caveWith(at < depth ? { quarry: [2] } : at === depth ? cave : {}));
  let match = wumpus.setup({ ...DESCENT, sameCave: true }, rosterOf(team), seed, { ...first, below });
  for (let at = 1; at < depth; at++) match = round(match, { type: 'shoot', path: [2] });
  return { ...match, hunt: { ...match.hunt, arrows, descent: { ...match.hunt.descent, oil } } };
}

export function choose(match, seat, input) {
  const next = wumpus.act(match, seat, wumpus.input.parse(input), 0);
  if (next instanceof Refusal) throw new Error(`${seat}: ${next.message}`);
  return next;
}

/** Plays a round with the choices of the first seats, in order. The rest wait. */
export function round(match, ...choices) {
  const chosen = choices.reduce(
    (next, input, index) => (input ? choose(next, `player${index + 1}`, input) : next),
    match,
  );
  return wumpus.tick(chosen, 0);
}

export const rounds = (match, ...all) => all.reduce((next, choices) => round(next, ...choices), match);

export const viewOf = (match) => wumpus.view(match, []);

/** Such as `1 (2) 5`: each hunter's room, in brackets if they are down. */
export function places({ hunt }) {
  return hunt.hunters.map(({ room, alive }) => (alive ? room : `(${room})`)).join(' ');
}

/** Returns every state at the start of a round, and the last. `play` makes a choice from a view. */
export function playOut(first, play, seed = 1) {
  const [states, random] = [[first], Random.fromSeed(seed)];
  for (let match = first; !match.hunt.result; ) {
    const [seat] = wumpus.next(match).waitingFor;
    match = seat ? choose(match, seat, play(viewOf(match), seat, random)) : wumpus.tick(match, 0);
    if (!seat) states.push(match);
  }
  return states;
}
