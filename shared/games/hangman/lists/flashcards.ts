/** Anki's "Notes in Plain Text", which starts with lines such as `#separator:tab`. */
import { headOf, type Row, rowsOf } from './rows.ts';
import type { Table } from './table.ts';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
/** The headings given to the columns that are no fields of a note. */
const EXTRAS = { guid: 'id', notetype: 'type', deck: 'deck', tags: 'tags' };
const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function ankiTableOf(text: string): Table | undefined {
  const settings = new Map<string, string>();
  let count = 0;
  for (const line of text.split('\n', 20)) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name === undefined) break;
    settings.set(name.toLowerCase(), value);
    count++;
  }
  if (count === 0) return undefined;
  const separator = settings.get('separator')?.trim().toLowerCase() ?? '';
  const delimiter = SEPARATORS.get(separator) ?? (separator[0] || '\t');
  function* rows(): Generator<Row> {
    for (const row of rowsOf(text, delimiter)) if (row.line > count) yield row;
  }
  const head = headOf(rows());
  const given = settings.get('columns')?.split(delimiter);
  const sides = ['front', 'back'];
  const names = (head[0]?.cells ?? []).map((_, index) => {
    const extra = Object.entries(EXTRAS).find(
      ([name]) => parseInt(settings.get(`${name} column`) ?? '', 10) === index + 1,
    );
    return extra?.[1] ?? given?.[index] ?? sides.shift() ?? '';
  });
  return { head, rows, names };
}

/** A card's side without its formatting, pictures and sounds. The result is still shown only as text. */
export function withoutMarkup(side: string): string {
  if (!/[<&[]/.test(side)) return side;
  return side
    .replace(/<\/?(br|div|p|li|ul|ol|hr)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
    .replace(/<\/?(a|b|i|u|em|strong|span|font|img|sub|sup)(\s[^<>]*)?>/gi, '')
    .replace(
      /&(?:(nbsp|amp|lt|gt|quot|apos)|#(x[\da-fA-F]{1,4}|\d{1,5}));/g,
      (_, name: string, code: string) => ENTITIES[name] ?? String.fromCodePoint(Number(`0${code}`)),
    );
}

/** Escapes a text that `withoutMarkup` would otherwise change. */
export function escapeMarkup(text: string): string {
  return withoutMarkup(text) === text ? text : text.replace(/[&<[]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
