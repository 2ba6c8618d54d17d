import unhomoglyph from 'unhomoglyph';
import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { clip, isLongerThan, tidyLine } from '../../../shared/text.ts';

export function tidyName(typed: string): string | Refusal {
  const name = tidyLine(typed);
  return isLongerThan(name, LIMITS.nameLength) ? refuse('name-too-long', { limit: LIMITS.nameLength }) : name;
}

/** Trims a typed name, and adds a number if it is blank or looks like one of `others`. */
export function distinctName(typed: string, others: readonly string[]): string | Refusal {
  const name = tidyName(typed);
  if (name instanceof Refusal) return name;
  const taken = new Set(others.flatMap(skeletons));
  const isTaken = (wanted: string): boolean => skeletons(wanted).some((skeleton) => taken.has(skeleton));
  if (name && !isTaken(name)) return name;
  const stem = clip(name, LIMITS.nameLength - 3).trim() || 'Guest';
  let number = name ? 2 : 1;
  while (isTaken(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/**
 * Names that look alike share one of these. Look-alike letters depend on case (I and l, but not i and l), so one form
 * ignores case and the other does not.
 */
function skeletons(name: string): string[] {
  const visible = name.normalize('NFKD').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  return [`lower ${unhomoglyph(visible.toLowerCase())}`, `typed ${unhomoglyph(visible)}`];
}
