/** What this browser keeps between visits. Where storage is blocked, it is kept until the page closes. */
const thisPage = new Map<string, string>();

export type Key = 'name' | 'language' | 'sound' | 'controller' | 'keys' | 'layout' | `token:${string}`;

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`lantern:${key}`) ?? thisPage.get(key);
  } catch {
    return thisPage.get(key);
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`lantern:${key}`, value);
  } catch {
    thisPage.set(key, value);
  }
}
