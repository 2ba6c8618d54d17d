/** Settings are saved in local storage. Where that is blocked, this map holds them until the page closes. */
const fallback = new Map<string, string>();

export type SettingKey = 'name' | 'language' | 'sound' | 'controller' | 'keys' | 'layout' | `token:${string}`;

export function readSetting(key: SettingKey): string | undefined {
  try {
    return localStorage.getItem(`lantern:${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function writeSetting(key: SettingKey, value: string): void {
  try {
    localStorage.setItem(`lantern:${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
