/** Valid messages, drawn from the schemas themselves, so that a new message, input or option is tried unasked. */
import { z } from 'zod';
import { GAMES } from '../../server/games/built-in.ts';
import { clientMessage } from '../../shared/client-messages.ts';
import type { Random } from '../../shared/random.ts';
import { PLAYS } from '../support/playing.ts';
import { anyText, LISTS, MAPS, MAZES, mutated, ODD_TEXTS } from './texts.ts';

const formOf = (schema) => schema && z.toJSONSchema(schema, { io: 'input' });
const branches = (form) => form.oneOf ?? form.anyOf;

const MESSAGES = Object.fromEntries(branches(formOf(clientMessage)).map((form) => [form.properties.type.const, form]));
export const MESSAGE_TYPES = Object.keys(MESSAGES);

const FORMS = Object.fromEntries(
  GAMES.map(({ id, rules }) => [
    id,
    { options: formOf(rules.options), input: formOf(rules.input), signal: formOf(rules.signal) },
  ]),
);

/** A value that fits a JSON Schema: mostly a plausible one, which `likely` may give by its field's name. */
function draw(form, random: Random, likely = {}, name = '') {
  const extreme = random.below(8) === 0;
  if (likely[name] && !extreme) return likely[name]();
  if (branches(form)) return draw(random.pick(branches(form)), random);
  if ('const' in form) return form.const;
  if (form.enum) return random.pick(form.enum);
  const { minimum = -1e308, maximum = 1e308, minItems = 0, maxItems = 500, maxLength, required = [] } = form;
  switch (Array.isArray(form.type) ? random.pick(form.type) : form.type) {
    case 'boolean':
      return random.below(2) === 0;
    case 'integer':
    case 'number':
      if (extreme) return random.pick([minimum, maximum, Math.max(minimum, -1)]);
      return Math.min(maximum, Math.max(minimum, 0) + random.below(random.pick([3, 12, 40])));
    case 'string':
      if (form.examples && !extreme) return random.pick(form.examples);
      return (random.below(2) ? random.pick(ODD_TEXTS) : anyText(random)).slice(0, maxLength);
    case 'array': {
      const length = extreme ? random.pick([minItems, maxItems]) : 1 + random.below(4);
      return Array.from({ length }, () => draw(form.items, random, likely));
    }
    case 'object': {
      const fields = Object.entries(form.properties ?? {}).filter(([key]) => required.includes(key) || random.below(2));
      return Object.fromEntries(fields.map(([key, field]) => [key, draw(field, random, likely, key)]));
    }
    default:
      return null;
  }
}

export function anyOptions(game: string, random: Random) {
  const options = draw(FORMS[game].options, random, { words: () => random.pick(LISTS).split('\n') });
  const [field, files] = { pacman: ['maze', MAZES], lemmings: ['map', MAPS] }[game] ?? [];
  return files && random.below(4) === 0 ? { ...options, [field]: mutated(random.pick(files), random) } : options;
}

/** An input from a client that has been told of `room` and `view`. */
function anyInput({ room: { game }, view }, seat: string, random: Random) {
  if (view?.[{ wumpus: 'hunters', hangman: 'alphabet' }[game]] && random.below(4) > 0) {
    return PLAYS[game].input(view, seat, random);
  }
  return draw(random.pick(branches(FORMS[game].input)), random, {
    turn: () => view?.turn ?? 0,
    word: () => random.pick(['lantern', 'a b', 'дом']),
    text: () => mutated(random.pick(MAPS), random),
  });
}

/** A message of this type from a client that is in a room. */
export function anyMessage(type: string, client, random: Random) {
  const { room, seats } = client;
  const game = type === 'choose' || type === 'vote' ? random.pick(GAMES).id : room.game;
  const seat = random.pick(
    seats.length > 0 && ['input', 'stand'].includes(type) ? seats : room.seats.map(({ id }) => id),
  );
  return draw(MESSAGES[type], random, {
    game: () => game,
    seat: () => seat,
    member: () => random.pick(room.members).id,
    bot: () => random.pick([...(room.lobby?.bots[seat] ?? []), 'nobody']),
    name: () => random.pick(['Ann', 'ann', 'Bob']),
    text: () => 'Good game',
    options: () => anyOptions(game, random),
    input: () => anyInput(client, seat, random),
    signal: () => draw(FORMS[game].signal ?? {}, random),
  });
}
