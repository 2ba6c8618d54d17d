/** `--record` in a live room. It polls over HTTP, because joining as a member would keep an empty room from pausing. */
import { setTimeout } from 'node:timers/promises';
import type { PastMatch } from '../../../shared/replay/replay.ts';
import { tidyLine } from '../../../shared/text.ts';
import { saveReplay, withSuffix } from '../../replays/files.ts';

const POLL_MS = 250;

/** Saves the room's first match as `path`, and later ones with a `-matchN` suffix, for as long as the server runs. */
export async function recordLive(base: string, code: string, path: string): Promise<never> {
  const get = (route: string): Promise<string | undefined> =>
    fetch(new URL(route, base))
      .then((answer) => (answer.ok ? answer.text() : undefined))
      .catch(() => undefined);
  const seen = new Set<string>();
  for (;;) {
    await setTimeout(POLL_MS, undefined, { ref: false });
    const history: PastMatch[] = JSON.parse((await get(`api/rooms/${code}/matches`)) ?? '[]');
    const next = history.findLast(({ replay }) => !seen.has(replay));
    const text = next && (await get(`api/replays/${next.replay}`));
    if (!text) continue;
    seen.add(next.replay);
    const file = seen.size === 1 ? path : withSuffix(path, `match${seen.size}`);
    try {
      saveReplay(file, text);
      console.error(tidyLine(`The replay is saved as ${file}.`));
    } catch (error) {
      console.error(`error: ${(error as Error).message} It can still be saved from ${base}replay/${next.replay}`);
    }
  }
}
