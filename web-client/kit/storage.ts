/** Settings are saved in local storage. Where that is blocked, this map holds them until the page closes. */
const fallback = new Map<string, string>();

export type SettingKey =
  | 'name'
  | 'look'
  | 'language'
  | 'sound'
  | 'music'
  | 'controller'
  | 'pad'
  | 'keys'
  | 'layout'
  | 'device'
  | 'wumpus-tips'
  | 'maze-draft'
  | 'painting'
  | `token:${string}`
  | `display:${string}`;

type Area = 'localStorage' | 'sessionStorage';

export function readSetting(key: SettingKey, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(`lantern:${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function writeSetting(key: SettingKey, value: string, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(`lantern:${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
