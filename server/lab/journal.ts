import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { MatchReport } from '../games/pacman/headless.ts';
import type { Fixture } from './fixtures.ts';

/** The matches that count, a JSON line each, written as they end. It is what lets a run resume. */
export class Journal {
  readonly #path: string;
  readonly #reports = new Map<string, MatchReport>();

  constructor(path: string) {
    this.#path = path;
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
    for (const line of text.split('\n')) {
      try {
        const { key, report } = JSON.parse(line);
        this.#reports.set(key, report);
      } catch {
        // The run was killed as it wrote this line, so that match is played again.
      }
    }
    if (text && !text.endsWith('\n')) appendFileSync(path, '\n');
  }

  reportOf({ key }: Fixture): MatchReport | undefined {
    return this.#reports.get(key);
  }

  add({ key, maze, pacman, ghost }: Fixture, report: MatchReport): void {
    appendFileSync(this.#path, `${JSON.stringify({ key, maze, pacman, ghost, report })}\n`);
    this.#reports.set(key, report);
  }
}
