import type {
  LemmingsInput,
  LemmingsPreview,
  LemmingsSignal,
  LemmingsView,
} from '../../../shared/games/lemmings/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import styles from './lemmings.css?url';
import { fields } from './lobby/fields.ts';
import { Lobby } from './lobby/lobby.tsx';
import { Match } from './match.tsx';
import { sounds } from './sounds.ts';
import { verdict } from './verdict.ts';
import { words } from './words/words.ts';

const client: GameClient<LemmingsView, LemmingsInput, LemmingsPreview, LemmingsSignal> = {
  words,
  styles,
  sharesKeyboard: false,
  pausesItself: true,
  playNow: { options: { rules: 'rescue' } },
  fields,
  brief: ({ rules }) => words.briefs[rules],
  sounds,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch: (element, table) => mount(element, <Match table={table} />),
  verdict,
};

export default client;
