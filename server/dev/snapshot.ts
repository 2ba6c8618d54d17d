/** All that the page shows, but for the pages in its frames. */
import type { DevMatch, DevSeat, DevSnapshot } from '../../shared/dev-protocol.ts';
import type { Game } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { memberOf, type Room } from '../rooms/state/room.ts';
import { viewsOf } from './checked-step.ts';
import type { Followed } from './dev-room.ts';
import type { Workbench } from './workbench.ts';

export function snapshotOf(bench: Workbench): DevSnapshot {
  const { game, sources, reports, rejection, lagMs, showsForms, edition, form } = bench;
  const { live, players, followed, rules } = bench.room;
  const room = live.latest;
  return {
    title: game.titles.en,
    code: room.code,
    edition,
    phase: !room.round ? 'lobby' : room.round.over ? 'over' : room.round.pausedBy ? 'paused' : 'playing',
    lagMs,
    hasScreen: sources.screen.has('client.js'),
    showsForms,
    players: players.list(room, live.context),
    seats: seatsOf(room),
    options: room.choice.options,
    form,
    match: followed ? matchOf(followed, rules) : null,
    broken: [...sources.broken, ...(rejection ? [rejection] : [])],
    fault: reports.fault,
    notice: reports.notice,
  };
}

function seatsOf(room: Room): DevSeat[] {
  return room.tables[0].seats.map(({ id, holder, required, bots, placedBot }) => {
    return { id, holder: memberOf(room, holder?.member)?.name ?? null, required, bots, bot: placedBot };
  });
}

function matchOf({ history, latest }: Followed, rules: Game): DevMatch {
  const { present, first, last } = history;
  return {
    state: latest.state as Json,
    before: history.find(present.step - 1)?.match.state as Json | undefined,
    views: viewsIfAny(latest, rules),
    now: latest.now,
    step: present.step,
    first,
    last,
    steps: history.list(),
  };
}

/** With several tables an edit is taken untried. The match itself reports a throw, at its next step. */
function viewsIfAny(match: Followed['latest'], rules: Game): DevMatch['views'] {
  try {
    return viewsOf(match, rules);
  } catch {
    return [];
  }
}
