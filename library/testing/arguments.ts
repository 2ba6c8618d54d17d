/** Clear errors for what a test in plain JavaScript may pass by mistake. */
import { z } from 'zod';
import { problemOf } from '../../shared/client-messages.ts';
import type { Registration } from '../../shared/game.ts';

const MEMBERS = 'options input preview seats setup act tick reseat next eyes view outcome bots'.split(' ');

export const aFunction = z.custom((value) => typeof value === 'function', 'give a function');
export const someOptions = z.record(z.string(), z.unknown());

export function checkRegistration(caller: string, game: Registration): void {
  if (!game?.rules) throw new TypeError(`${caller}: give it what register(id, titles, rules, screen) returns.`);
  const missing = MEMBERS.filter((name) => !Reflect.get(game.rules, name));
  if (missing.length > 0) throw new TypeError(`${caller}: the rules of "${game.id}" lack ${missing.join(', ')}.`);
}

export function checkSettings(caller: string, settings: unknown, shape: z.ZodRawShape): void {
  const { error } = z.strictObject(shape).partial().safeParse(settings);
  if (!error) return;
  const isUnknown = error.issues[0]?.code === 'unrecognized_keys';
  const known = isUnknown ? `. The settings are ${Object.keys(shape).join(', ')}.` : '';
  throw new TypeError(`${caller}: ${problemOf(error).problem}${known}`);
}
