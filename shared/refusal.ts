export type Details = Readonly<Record<string, string | number>>;

const BRAND = Symbol.for('lantern-arcade.Refusal');

/** An expected failure, as a value. Browsers translate `code` and `details`; `message` is English, for programs. */
export class Refusal {
  readonly code: string;
  readonly details: Details;
  readonly message: string;

  constructor(code: string, details: Details, message: string) {
    this.code = code;
    this.details = details;
    this.message = message;
  }
}

// A game may bring its own copy of Lantern, and so its own copy of this class. `instanceof` therefore checks a brand,
// or the class's name for a copy that is older than the brand. A subclass keeps the usual check.
Object.defineProperty(Refusal.prototype, BRAND, { value: true });
Object.defineProperty(Refusal, Symbol.hasInstance, {
  value(this: unknown, value: unknown): boolean {
    if (this !== Refusal) return Function.prototype[Symbol.hasInstance].call(this, value);
    if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) === Object.prototype) return false;
    return BRAND in value || value.constructor?.name === 'Refusal';
  },
});

/** The message for each code, in one language. */
export type RefusalWords = Readonly<Record<string, (details: never) => string>>;

type Refuse<Words extends RefusalWords> = <Code extends keyof Words & string>(
  code: Code,
  ...details: Parameters<Words[Code]>
) => Refusal;

/** Makes a `refuse(code, details)` that takes only the catalogue's codes, each with the details that it needs. */
export function refuser<Words extends RefusalWords>(words: Words): Refuse<Words> {
  return (code, ...[details]) => new Refusal(code, details ?? {}, (words[code] as Words[string])(details as never));
}
