import { readMap } from '../../../shared/games/lemmings/map-file.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Description } from '../description.ts';
import { plural } from '../plural.ts';

export function describeMap(text: string): Description | Refusal {
  const { result: level, notices } = readMap(text);
  if (level instanceof Refusal) return level;
  const { rows, entrance, terms } = level;
  const exits = plural(rows.join('').split('O').length - 1, 'exit');
  const named = terms.name ? `named "${terms.name}", ` : '';
  const summary = `${named}${plural(rows.length, 'row')} of ${rows[0]?.length ?? 0}, with ${exits} and the entrance at row ${entrance.row}, column ${entrance.col}, counting from 0.`;
  return { summary, notices: notices.map(({ message }) => message) };
}
