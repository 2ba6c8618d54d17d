/** Makes a frame into a device of its own. The page in it is the ordinary one, and calls this before it runs. */
import { send, snapshot } from '../link.ts';
import { reportThrows } from './errors.ts';
import { followFocus } from './focus.ts';
import { slowSockets } from './sockets.ts';
import { separateStorage } from './storage.ts';

type FrameWindow = Window & typeof globalThis;

/** The page's own card would hide the board, which is what an author pauses to see. */
const BARE_PAUSE = '.match[data-phase=paused] .board-overlay { display: none }';

export function attachDevice(frame: FrameWindow): void {
  const id = frame.frameElement?.getAttribute('data-player');
  const player = snapshot.peek()?.players.find((one) => one.id === id);
  const identity = player && { name: player.name, [`token:${snapshot.peek()?.code}`]: player.token };
  separateStorage(frame, id ?? 'tv', identity ?? {});
  slowSockets(frame, () => {
    const { lagMs = 0, players = [] } = snapshot.value ?? {};
    return { lagMs, dropped: players.some((one) => one.id === id && one.dropped) };
  });
  reportThrows(frame, player ? `${player.name}’s phone` : 'the big screen');
  followFocus(frame, player?.id);

  const sheet = new frame.CSSStyleSheet();
  sheet.replaceSync(BARE_PAUSE);
  frame.document.adoptedStyleSheets = [sheet];
  frame.addEventListener('click', ({ target }) => {
    if ((target as Element).matches?.('.match[data-phase=paused] > main')) send({ type: 'play' });
  });
}
