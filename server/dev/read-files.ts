import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from 'rolldown';

/** The files that one build has read. They are polled, since file events miss editors that rename, and shared folders. */
export class ReadFiles {
  readonly #stamps = new Map<string, string>();

  /** Notes each module before it is read, so that an edit during the build counts as a change. */
  readonly plugin: Plugin = {
    name: 'read-files',
    load: (id) => void (id.startsWith('\0') || id.includes('node_modules') || this.add(id)),
  };

  /** Its folder counts too, where a file that an import lacks may appear. */
  add(file: string): void {
    for (const path of [file, dirname(file)]) if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  get haveChanged(): boolean {
    return [...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return '';
  }
}
