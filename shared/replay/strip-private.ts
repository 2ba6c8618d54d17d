import { Refusal } from '../refusal.ts';
import { isObject } from './patch-cost.ts';
import { parseReplay } from './replay-file.ts';

/**
 * A replay's text without its programs' standard error and commands, for showing to a class. A program that is named by
 * its command takes its seat's name. A replay with no program log is returned as it is.
 */
export function stripPrivate(text: string): string | Refusal {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return replay;
  if (!replay.programLog) return text;
  const { programs, deaths } = replay.programLog;
  const renamed = new Set<unknown>(programs.filter(({ namedByCommand }) => namedByCommand).map(({ seat }) => seat));
  const stripped = programs.map(({ seat, turns }) => ({
    seat,
    namedByCommand: false,
    turns: turns.map(({ stderr: _, ...turn }) => turn),
  }));
  // Names are in the standings, and in the cast of any change that sets one.
  return JSON.stringify({ ...replay, programLog: { programs: stripped, deaths } }, (_key, value: unknown) =>
    isObject(value) && 'name' in value && renamed.has(value.seat) ? { ...value, name: value.seat } : value,
  );
}
