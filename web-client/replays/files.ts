/** Loads a replay from the server or from a file, and saves one. */
import { Refusal } from '../../shared/refusal.ts';
import type { Replay } from '../../shared/replay/replay.ts';
import { checkReplaySize, parseReplay } from '../../shared/replay/replay-file.ts';
import { serverInfo } from '../api.ts';
import { errorText } from '../i18n/messages.ts';
import { type LoadedGame, loadGame, loadProblem } from '../load-game.ts';
import { saveFile } from '../save-file.ts';
import { replayMessages } from './i18n/messages.ts';
import { fetchText, type Problem } from './requests.ts';

export interface LoadedReplay {
  readonly text: string;
  readonly replay: Replay;
  readonly game: LoadedGame;
}

export async function fetchReplay(id: string): Promise<LoadedReplay | Problem> {
  const answer = await fetchText(`api/replays/${id}`);
  return 'problem' in answer ? answer : loadReplay(answer.text);
}

export async function openReplay(file: File): Promise<LoadedReplay | Problem> {
  const tooLarge = checkReplaySize(file.size);
  if (tooLarge) return problemFrom(tooLarge);
  return file.text().then(loadReplay, () => ({ problem: replayMessages.unreadable }));
}

async function loadReplay(text: string): Promise<LoadedReplay | Problem> {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return problemFrom(replay);
  try {
    const { games } = await serverInfo();
    if (!games.some(({ id }) => id === replay.game)) return { problem: replayMessages.noSuchGame(replay.game) };
    const game = await loadGame(replay.game);
    if (replay.gameFormat > (game.client.format ?? 1)) return { problem: replayMessages.newerGame(game.title) };
    return { text, replay, game };
  } catch (error) {
    return { problem: loadProblem(error) };
  }
}

function problemFrom(refusal: Refusal): Problem {
  return { problem: errorText({ type: 'error', ...refusal }, replayMessages.refusals) };
}

export function saveReplay({ text, replay }: LoadedReplay): void {
  saveFile(text, 'application/json', replay.game, new Date(replay.endedAt), '.lantern.json');
}
