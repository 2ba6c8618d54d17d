/** Getting a replay from the server or from disk, and saving it. */
import { Refusal } from '../../shared/refusal.ts';
import type { Replay } from '../../shared/replay/replay.ts';
import { checkReplaySize, parseReplay } from '../../shared/replay/replay-file.ts';
import { type LoadedGame, loadGame, serverInfo } from '../api.ts';
import { errorText, messages } from '../i18n/messages.ts';
import { replayMessages } from './i18n/messages.ts';
import { ask, type Problem } from './requests.ts';

export interface Showing {
  readonly text: string;
  readonly replay: Replay;
  readonly game: LoadedGame;
}

export async function fetchReplay(id: string): Promise<Showing | Problem> {
  const answer = await ask(`api/replays/${id}`);
  return 'problem' in answer ? answer : prepare(answer.text);
}

export async function openReplay(file: File): Promise<Showing | Problem> {
  const tooLarge = checkReplaySize(file.size);
  if (tooLarge) return worded(tooLarge);
  return file.text().then(prepare, () => ({ problem: replayMessages.unreadable }));
}

async function prepare(text: string): Promise<Showing | Problem> {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return worded(replay);
  try {
    const { games } = await serverInfo();
    if (!games.some(({ id }) => id === replay.game)) return { problem: replayMessages.noSuchGame(replay.game) };
    const game = await loadGame(replay.game);
    if (replay.gameFormat > (game.client.format ?? 1)) return { problem: replayMessages.newerGame(game.title) };
    return { text, replay, game };
  } catch {
    return { problem: messages.states.unreachable };
  }
}

function worded(refusal: Refusal): Problem {
  return { problem: errorText({ type: 'error', ...refusal }, replayMessages.refusals) };
}

export function save({ text, replay }: Showing): void {
  const ended = new Date(replay.endedAt);
  const day = [ended.getFullYear(), ended.getMonth() + 1, ended.getDate()].map((part) => `${part}`.padStart(2, '0'));
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${replay.game}-${day.join('-')}.lantern.json`,
  }).click();
  URL.revokeObjectURL(href);
}
