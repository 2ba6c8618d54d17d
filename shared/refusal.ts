export type Details = Readonly<Record<string, string | number>>;

/** An expected failure, as a value. Browsers word it from `code` and `details`; `message` is English, for programs. */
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

/** How each code is worded in one language. */
export type RefusalWords = Readonly<Record<string, (details: never) => string>>;

type Refuse<Words extends RefusalWords> = <Code extends keyof Words & string>(
  code: Code,
  ...details: Parameters<Words[Code]>
) => Refusal;

/** Makes a `refuse(code, details)` that takes only the catalogue's codes, each with the details that it needs. */
export function refuser<Words extends RefusalWords>(words: Words): Refuse<Words> {
  return (code, ...[details]) => new Refusal(code, details ?? {}, (words[code] as Words[string])(details as never));
}
