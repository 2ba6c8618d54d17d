/** Keeps users' text as text in a CSV file. */

const MONTH_MS = 30.4 * 24 * 60 * 60_000;
const FORMULA = /^[\s\p{Cf}]*[=+\-@#＝＋－＠]/u;
/** A digit before any word, as in `007`, `3/4`, `(5)` or `R$ 5`. */
const NUMBER = /^(\p{L}{1,2}\p{Sc})?\P{L}*\p{Nd}/u;
const TRUTH = /^\s*(true|false|vrai|faux|verdadero|verdadeiro|falso|cert|fals|wahr|falsch|истина|ложь)\s*$/i;

/** A leading apostrophe keeps a spreadsheet in `locale` from taking text for a formula, a number, a date or a truth value. */
export function asTextCell(text: string, locale = 'en'): string {
  const isMisread = FORMULA.test(text) || NUMBER.test(text) || TRUTH.test(text) || startsAsDate(text, locale);
  return isMisread ? `'${text}` : text;
}

/** Such as `Jan 2`, which is the name that a room gives its second Jan. */
function startsAsDate(text: string, locale: string): boolean {
  const word = /^\s*(\p{L}{3,})\P{L}*\p{Nd}/u.exec(text)?.[1]?.toLowerCase();
  return word !== undefined && ['en', locale].flatMap(monthsIn).some((month) => month.startsWith(word));
}

function monthsIn(locale: string): string[] {
  const names = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC', calendar: 'gregory' });
  return Array.from({ length: 12 }, (_, month) => names.format((month + 0.5) * MONTH_MS).toLowerCase());
}
