import { packSteer } from '../../../shared/games/pacman/packed-steer.ts';
import type { AnyView, PacmanInput, PacmanPreview } from '../../../shared/games/pacman/view.ts';
import type { Fields, GameClient } from '../../kit/game-client.ts';
import { lazy } from '../../kit/lazy.tsx';
import { mount } from '../../kit/mount.ts';
import { loadMessages, messages, refusals } from './i18n/messages.ts';
import { keysLine } from './input/key-names.ts';
import { keySetsOf } from './input/keys.ts';
import { isVersus, roleOf, rulesOf } from './roles.ts';
import { sounds } from './sounds.ts';
import styles from './styles/pacman.css?url';
import { goalOf } from './ui/hud.tsx';
import { mountMatch } from './ui/match.tsx';
import { verdict } from './ui/verdict.ts';

const FIELDS: Readonly<Record<ReturnType<typeof rulesOf>, Fields>> = {
  lab: { main: ['rules', 'maze', 'ghosts'], more: ['pace', 'maxTurns', 'timeout'] },
  arcade: { main: ['rules', 'maze', 'ghosts'], more: [] },
  versus: { main: ['rules', 'maze'], more: ['target'] },
};

/** "Play now" has no lobby. */
const Lobby = lazy(async () => (await import('./ui/lobby.tsx')).loadLobby());
const MazeFiles = lazy(async () => (await import('./ui/lobby.tsx')).loadFiles());

const client = (): GameClient<AnyView, PacmanInput, PacmanPreview> => ({
  words: { ...messages, refusals },
  styles,
  sharesKeyboard: true,
  playNow: { bot: 'smart-random' },
  fields: (options) => FIELDS[rulesOf(options)],
  goal: (view) => messages.howTo['rules' in view ? view.rules : 'lab'],
  brief: (view, seat, occupants) => ({
    keys: keysLine(
      occupants
        .filter((one) => one.seat === seat)
        .flatMap((one) =>
          keySetsOf(
            one,
            occupants.filter(({ mine }) => mine),
          ),
        ),
    ),
    touch: messages.touch,
    ...(isVersus(view) && { role: messages.roles[roleOf(view, seat)] }),
    goal: goalOf(view, seat),
  }),
  sounds,
  music: async () => (await import('./music.ts')).music,
  packInput: packSteer,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountFiles: (element, desk) => mount(element, <MazeFiles desk={desk} />),
  mountMatch,
  verdict,
});

export default loadMessages().then(client);
