/** The part of JSON Schema that a form can be drawn from. */
import type { Json, JsonObject } from '../../../shared/json.ts';

export interface Schema {
  readonly type?: string | readonly string[];
  readonly const?: Json;
  readonly enum?: readonly Json[];
  readonly default?: Json;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly prefixItems?: readonly Schema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
}

/** The alternatives of a union, or else the schema alone. */
export function variantsOf(schema: Schema): Schema[] {
  const types = Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : undefined;
  return (schema.oneOf ?? schema.anyOf ?? types)?.flatMap(variantsOf) ?? [schema];
}

/** The values that it allows, if they can be listed. */
export function choicesOf(schema: Schema): readonly Json[] | undefined {
  const lists = variantsOf(schema).map((one) => {
    if (one.const !== undefined) return [one.const];
    return one.enum ?? (one.type === 'null' ? [null] : one.type === 'boolean' ? [false, true] : undefined);
  });
  return lists.every(Boolean) ? (lists.flat() as Json[]) : undefined;
}

/** A variant's constant, such as the `type` of an input. */
export function nameOf(schema: Schema): string | undefined {
  const tag = [schema, ...Object.values(schema.properties ?? {})].find((one) => one.const !== undefined);
  return tag && labelOf(tag.const as Json);
}

export function labelOf(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What a form holds at first. */
export function firstValue(schema: Schema): Json {
  if (schema.default !== undefined) return schema.default;
  const [one = {}] = variantsOf(schema);
  const [choice] = choicesOf(one) ?? [];
  if (choice !== undefined) return choice;
  switch (one.type) {
    case 'integer':
    case 'number': {
      const least = one.exclusiveMinimum === undefined ? (one.minimum ?? 0) : one.exclusiveMinimum + 1;
      return Math.min(Math.max(0, least), one.maximum ?? Infinity);
    }
    case 'string':
      return '';
    case 'array':
      return (one.prefixItems ?? []).map(firstValue);
    case 'object': {
      const fields = Object.entries(one.properties ?? {});
      const given = fields.filter(([name, field]) => one.required?.includes(name) || field.default !== undefined);
      return Object.fromEntries(given.map(([name, field]) => [name, firstValue(field)])) as JsonObject;
    }
    default:
      return null;
  }
}
