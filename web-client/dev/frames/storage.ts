/** Frames of one origin share their storage, and so would be one person. This gives each a part of the tab's. */
export function separateStorage(frame: Window, device: string, identity: Readonly<Record<string, string>>): void {
  const [local, session] = [partOf(`${device}:local:`), partOf(`${device}:session:`)];
  for (const [key, value] of Object.entries(identity)) local.setItem(`lantern:${key}`, value);
  Object.defineProperties(frame, { localStorage: { value: local }, sessionStorage: { value: session } });
}

function partOf(prefix: string): Storage {
  const keys = (): string[] => Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
  return {
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index]?.slice(prefix.length) ?? null,
    getItem: (key) => sessionStorage.getItem(prefix + key),
    setItem: (key, value) => sessionStorage.setItem(prefix + key, value),
    removeItem: (key) => sessionStorage.removeItem(prefix + key),
    clear() {
      for (const key of keys()) sessionStorage.removeItem(key);
    },
  };
}
