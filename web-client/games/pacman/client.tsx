import type { AnyView, PacmanInput, PacmanPreview } from '../../../shared/games/pacman/view.ts';
import type { Fields, GameClient } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import { goalOf } from './hud.tsx';
import { keysLine } from './key-names.ts';
import { Lobby, rulesOf } from './lobby.tsx';
import { mountMatch } from './match.tsx';
import styles from './pacman.css?url';
import { isVersus, roleOf } from './roles.ts';
import { sounds } from './sounds.ts';
import { verdict } from './verdict.ts';
import { words } from './words/words.ts';

const FIELDS: Readonly<Record<ReturnType<typeof rulesOf>, Fields>> = {
  lab: { main: ['rules', 'maze', 'ghosts'], more: ['pace', 'maxTurns', 'timeout'] },
  arcade: { main: ['rules', 'maze', 'ghosts'], more: [] },
  versus: { main: ['rules', 'maze'], more: ['target'] },
};

const client: GameClient<AnyView, PacmanInput, PacmanPreview> = {
  words,
  styles,
  sharesKeyboard: true,
  playNow: { bot: 'smart-random' },
  fields: (options) => FIELDS[rulesOf(options)],
  brief: (view, seat) => ({
    keys: keysLine(),
    touch: words.touch,
    ...(isVersus(view) && { role: words.roles[roleOf(view, seat)] }),
    goal: goalOf(view, seat),
  }),
  sounds,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch,
  verdict,
};

export default client;
