import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { clip, isLongerThan, tidyLine } from '../../../shared/text.ts';
import type { Member } from './room.ts';

export function tidyName(typed: string): string | Refusal {
  const name = tidyLine(typed);
  return isLongerThan(name, LIMITS.nameLength) ? refuse('name-too-long', { limit: LIMITS.nameLength }) : name;
}

/** Trims a typed name, and adds a number if it is blank or one of `others` has it. */
export function distinctName(typed: string, others: readonly Member[]): string | Refusal {
  const name = tidyName(typed);
  if (name instanceof Refusal) return name;
  const taken = new Set(others.map((member) => folded(member.name)));
  if (name && !taken.has(folded(name))) return name;
  const stem = clip(name, LIMITS.nameLength - 3).trim() || 'Guest';
  let number = name ? 2 : 1;
  while (taken.has(folded(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}
