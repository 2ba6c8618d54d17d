import type { PacmanInput, PacmanPreview, PacmanView } from '../../../shared/games/pacman/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import { Lobby } from './lobby.tsx';
import { mountMatch } from './match.tsx';
import { DYING_STEPS } from './motion.ts';
import styles from './pacman.css?url';
import { sounds } from './sounds.ts';
import { words } from './words/words.ts';

/** As long as the style sheet's `pacman-cleared` flashes. */
const WIN_FLASH_MS = 1500;

const client: GameClient<PacmanView, PacmanInput, PacmanPreview> = {
  words,
  styles,
  sharesKeyboard: true,
  playNow: { bot: 'smart-random' },
  fields: () => ({ main: ['maze', 'ghosts'], more: ['pace', 'maxTurns', 'timeout'] }),
  brief: (_view, seat) => ({ ...words.brief, goal: words.goals[seat === 'pacman' ? 'pacman' : 'ghost'].usual }),
  sounds,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch,
  verdict(view) {
    const result = view.result ?? 'unfinished';
    const lastAnimation = { pacman: WIN_FLASH_MS, ghosts: (DYING_STEPS + 1) * view.step, unfinished: 0 }[result];
    return {
      headline: words.headlines[result],
      detail: words.details[result](view),
      afterMs: view.step + lastAnimation,
    };
  },
};

export default client;
