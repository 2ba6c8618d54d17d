import { parseMap } from '../../../shared/games/lemmings/map-file.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { plural } from '../plural.ts';

export function describeMap(text: string): string | Refusal {
  const level = parseMap(text);
  if (level instanceof Refusal) return level;
  const { rows, entrance, terms } = level;
  const exits = plural(rows.join('').split('O').length - 1, 'exit');
  const named = terms.name ? `named "${terms.name}", ` : '';
  return `${named}${plural(rows.length, 'row')} of ${rows[0]?.length ?? 0}, with ${exits} and the entrance at row ${entrance.row}, column ${entrance.col}, counting from 0.`;
}
