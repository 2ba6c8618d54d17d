import type { BaseLogger } from 'pino';
import { z } from 'zod';
import { formatOf, type Game, type Registration } from '../shared/game.ts';
import type { Json, JsonObject } from '../shared/json.ts';
import type { Refusal } from '../shared/refusal.ts';
import { refuse } from '../shared/refusals.ts';

export interface OfferedGame extends Registration {
  /** The JSON Schema of its options. */
  readonly form: JsonObject;
}

type Field = {
  readonly private?: boolean;
  readonly once?: boolean;
  readonly headCount?: boolean;
  readonly examples?: readonly Json[];
};

export class MissingGame extends Error {}

/** The games that a server offers. The first is the one that a new room opens on. */
export class Games {
  readonly all: readonly OfferedGame[];

  readonly #log: Pick<BaseLogger, 'error'> | undefined;

  constructor(registrations: readonly Registration[], log?: Pick<BaseLogger, 'error'>) {
    this.#log = log;
    this.all = registrations.map((game) => ({
      ...game,
      form: z.toJSONSchema(game.rules.options, { io: 'input' }) as JsonObject,
    }));
  }

  find(id: string): OfferedGame | undefined {
    return this.all.find((game) => game.id === id);
  }

  unknown(): Refusal {
    return refuse('no-such-game', { games: this.all.map((game) => game.id).join(', ') });
  }

  rules(id: string): Game {
    const game = this.find(id);
    if (!game) throw new MissingGame(`The game "${id}" is not on this server.`);
    return game.rules;
  }

  /** Calls a game's code outside a match. If that throws, the error is logged and `otherwise` is returned. */
  attempt<Value>(id: string, ask: () => Value, otherwise: Value): Value {
    try {
      return ask();
    } catch (error) {
      this.report(id, error);
      return otherwise;
    }
  }

  report(id: string, error: unknown): undefined {
    this.#log?.error({ err: error, game: id }, 'A game threw');
  }

  format(id: string): number {
    return formatOf(this.rules(id));
  }

  /** The options without those that hold for one match only. */
  lastingOptions(id: string, options: JsonObject): JsonObject {
    const fields = this.#fields(id);
    return Object.fromEntries(Object.entries(options).filter(([name]) => !fields?.[name]?.once));
  }

  /** The names of the options that follow a party's head count although the host has set others. */
  headCountOptions(id: string): string[] {
    return Object.entries(this.#fields(id) ?? {}).flatMap(([name, field]) => (field.headCount ? name : []));
  }

  /** The options without the private ones. */
  publicOptions(id: string, options: JsonObject): JsonObject {
    const fields = this.#fields(id);
    const isPublic = ([name, value]: [string, Json]): boolean => {
      const field = fields?.[name];
      return field !== undefined && (!field.private || (field.examples ?? []).includes(value));
    };
    return Object.fromEntries(Object.entries(options).filter(isPublic));
  }

  #fields(id: string): Record<string, Field> | undefined {
    return this.find(id)?.form.properties as Record<string, Field> | undefined;
  }
}
