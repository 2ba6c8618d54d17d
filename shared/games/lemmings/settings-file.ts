/** Parses and formats a map file's header: the title and the `key: value` lines. */

import type { Line } from '../../drawings/lines.ts';
import { Refusal } from '../../refusal.ts';
import { clip, tidyLine } from '../../text.ts';
import { LEMMINGS_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';
import { type LevelSettings, type SettingChanges, SKILLS, type SkillCounts } from './view.ts';

export const SETTING_LIMITS = {
  name: 60,
  lemmings: LEMMINGS_LIMITS.rescueLemmings,
  minutes: 60,
  interval: 40,
  skill: 99,
} as const;

export function eachSkill<Value>(make: (skill: (typeof SKILLS)[number]) => Value): Record<keyof SkillCounts, Value> {
  return Object.fromEntries(SKILLS.map((skill) => [skill, make(skill)])) as Record<keyof SkillCounts, Value>;
}

/** Defaults for settings that a file omits. If it gives `lemmings` but no `goal`, the goal is half of them. */
export const DEFAULT_SETTINGS: LevelSettings = {
  name: '',
  lemmings: 20,
  goal: 10,
  time: 300,
  interval: 8,
  skills: eachSkill(() => 5),
};

type Place = { readonly line: number; readonly column: number };

const PAIR = /^(\s*(\p{L}[^:=]*)[:=]\s*)(.*)$/u;

const KEYS: Readonly<Record<keyof LevelSettings, RegExp>> = {
  name: /^(name|title)$/,
  lemmings: /^(number of )?lemmings$/,
  goal: /^goal$/,
  time: /^time( limit)?$/,
  interval: /^interval$/,
  skills: /^skills$/,
};

export function isPair(line: string): boolean {
  return PAIR.test(line);
}

export interface Header {
  readonly terms: LevelSettings;
  /** The first line that is not a setting, unless a setting gives the name. */
  readonly title: Line | undefined;
  /** The lines that have no effect, such as an author's name or a setting that is given again. */
  readonly skipped: readonly Line[];
}

export function parseSettings(lines: readonly Line[]): Header | Refusal {
  let terms: Partial<LevelSettings> = {};
  const used: Partial<Record<keyof LevelSettings | 'title', Line>> = {};
  let goalAt: Place = { line: 1, column: 1 };
  for (const line of lines) {
    const [, head = '', typedKey = '', value = ''] = PAIR.exec(line.text) ?? [];
    const key = (Object.keys(KEYS) as (keyof LevelSettings)[]).find((known) =>
      KEYS[known].test(typedKey.trim().toLowerCase()),
    );
    const place = { line: line.number, column: head.length + 1 };
    const read = key ? readValue(key, value.toLowerCase(), value, place) : undefined;
    if (read instanceof Refusal) return read;
    if (key) terms = { ...terms, [key]: read };
    if (key) used[key] = line;
    else if (/[\p{L}\d]/u.test(line.text)) used.title ??= line;
    if (key === 'goal') goalAt = place;
  }
  const lemmings = terms.lemmings ?? Math.max(DEFAULT_SETTINGS.lemmings, terms.goal ?? 0);
  const title = used.name ? undefined : used.title;
  const { name = title?.text ?? '', goal = Math.ceil(lemmings / 2) } = terms;
  if (goal > lemmings) return refuse('map-goal', { ...goalAt, lemmings });
  const kept = Object.values({ ...used, title });
  const skipped = lines.filter((line) => line.text !== '' && !kept.includes(line));
  return { terms: { ...DEFAULT_SETTINGS, ...terms, name: tidyName(name), lemmings, goal }, title, skipped };
}

export function changeSettings(before: LevelSettings, changes: SettingChanges): LevelSettings | Refusal {
  const terms = { ...before, ...changes, skills: { ...before.skills, ...changes.skills } };
  if (terms.goal > terms.lemmings) return refuse('goal-too-high', { lemmings: terms.lemmings });
  return { ...terms, name: tidyName(terms.name) };
}

function tidyName(typed: string): string {
  return clip(tidyLine(typed.slice(0, 4 * SETTING_LIMITS.name)), SETTING_LIMITS.name).trim();
}

function readValue(
  key: keyof LevelSettings,
  value: string,
  asTyped: string,
  place: Place,
): LevelSettings[keyof LevelSettings] | Refusal {
  if (key === 'name') return asTyped;
  if (key === 'time') return readTime(value) ?? refuse('map-time', { ...place, most: SETTING_LIMITS.minutes });
  if (key === 'skills') {
    return (
      readSkills(value) ?? refuse('map-skills', { ...place, skills: SKILLS.join(', '), most: SETTING_LIMITS.skill })
    );
  }
  const most = key === 'interval' ? SETTING_LIMITS.interval : SETTING_LIMITS.lemmings;
  return /^\d+$/.test(value) && within(Number(value), most)
    ? Number(value)
    : refuse('map-number', { ...place, key, most });
}

function within(number: number, most: number): boolean {
  return number >= 1 && number <= most;
}

/** `150`, `150 s`, `2:30` or `3 min`. */
function readTime(value: string): number | undefined {
  const [, number, seconds, unit] = /^(\d+)(?::([0-5]\d)|\s*(s|secs?|seconds?|m|mins?|minutes?))?$/.exec(value) ?? [];
  const time = seconds || unit?.startsWith('m') ? Number(number) * 60 + Number(seconds ?? 0) : Number(number);
  return within(time, SETTING_LIMITS.minutes * 60) ? time : undefined;
}

/** `digger 2, builder 5`, or `2 diggers; 5 builders`, with any punctuation between. */
function readSkills(value: string): SkillCounts | undefined {
  const tokens = (value.match(/\p{L}+|-?\d+/gu) ?? []).filter((token) => !['x', 'and', 'none'].includes(token));
  const counts = eachSkill(() => 0);
  for (let index = 0; index < tokens.length; index += 2) {
    const pair = tokens.slice(index, index + 2);
    const skill = SKILLS.find((known) => pair.includes(known) || pair.includes(`${known}s`));
    const count = pair.find((token) => /^\d+$/.test(token));
    if (!skill || !count) return undefined;
    counts[skill] += Number(count);
    if (counts[skill] > SETTING_LIMITS.skill) return undefined;
  }
  return counts;
}

export function formatSettings({ name, lemmings, goal, time, interval, skills }: LevelSettings): string[] {
  const stock = SKILLS.filter((skill) => skills[skill] > 0).map((skill) => `${skill} ${skills[skill]}`);
  return [
    ...(name ? [`name: ${name}`] : []),
    `lemmings: ${lemmings}`,
    `goal: ${goal}`,
    `time: ${time}`,
    `interval: ${interval}`,
    `skills: ${stock.join(', ') || 'none'}`,
  ];
}
