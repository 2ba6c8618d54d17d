import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Fixture } from './fixtures.ts';
import type { FixtureReport } from './play-fixture.ts';

/** `matches.jsonl`: one line for each final result, appended as the match ends, so that a stopped run can resume. */
export class Journal {
  readonly #path: string;
  readonly #reports = new Map<string, FixtureReport>();

  constructor(path: string) {
    this.#path = path;
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
    for (const line of text.split('\n')) {
      try {
        const { key, report } = JSON.parse(line);
        this.#reports.set(key, report);
      } catch {
        // The line is incomplete because the run was killed while writing it. Its match will be played again.
      }
    }
    if (text && !text.endsWith('\n')) appendFileSync(path, '\n');
  }

  reportOf({ key }: Fixture): FixtureReport | undefined {
    return this.#reports.get(key);
  }

  add({ key, maze, pacman, ghost, player }: Fixture, report: FixtureReport): void {
    appendFileSync(this.#path, `${JSON.stringify({ key, maze, pacman, ghost, player, report })}\n`);
    this.#reports.set(key, report);
  }
}
