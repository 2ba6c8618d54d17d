import type { WumpusInput, WumpusPreview, WumpusSignal, WumpusView } from '../../../shared/games/wumpus/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { prefersReducedMotion } from '../../kit/media-queries.ts';
import { mount } from '../../kit/mount.ts';
import { withPending } from '../../kit/pending.ts';
import { durationOf, stepsOf } from './animation/steps.ts';
import { loadMessages, messages } from './i18n/messages.ts';
import { expectationOf } from './input/expectations.ts';
import { sounds } from './sounds.ts';
import styles from './styles/wumpus.css?url';
import { Lobby } from './ui/lobby.tsx';
import { mountMatch } from './ui/match.tsx';

/** Time to study the revealed cave before the result card covers it. */
const REVEAL_MS = 5000;

const client = (): GameClient<WumpusView, WumpusInput, WumpusPreview, WumpusSignal> => ({
  words: messages,
  styles,
  format: 3,
  sharesKeyboard: false,
  playNow: {},
  rankedBy: ({ variant }) => (variant === 'descent' ? messages.descent.rankedBy : messages.rankedBy),
  fields: ({ variant }) => ({
    main: variant === 'descent' ? ['variant'] : ['variant', 'rooms'],
    more: ['hints', 'deadline', 'sameCave'],
  }),
  brief: ({ descent }) => (descent ? { ...messages.brief, goal: messages.descent.goal } : messages.brief),
  goal: ({ descent }) => (descent ? messages.descent.goal : messages.blurb),
  sounds,
  music: async () => (await import('./music.ts')).music,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch: (element, table) => mountMatch(element, withPending(table, expectationOf)),
  verdict({ variant, result, reveal, round, log, descent }) {
    const reached = descent && messages.descent.reached(descent.depth, descent.depths);
    if (!result) return { ...messages.cutShort, ...(reached && { detail: reached }), afterMs: 0 };
    const { headlines, won, lost } = messages.variants[variant];
    const quarryRoom = reveal?.atEnd.quarry[0] ?? 0;
    return {
      headline: headlines[result],
      detail: result === 'won' ? won(quarryRoom, round) : (reached ?? lost(quarryRoom)),
      afterMs:
        (prefersReducedMotion() ? 0 : durationOf(stepsOf(log.filter((entry) => entry.round === round)))) + REVEAL_MS,
      rematches: [
        { label: messages.rematches.fresh, options: { sameCave: false } },
        { label: messages.rematches.same, options: { sameCave: true } },
      ],
    };
  },
});

export default loadMessages().then(client);
