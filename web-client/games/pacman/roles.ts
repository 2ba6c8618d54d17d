/** Queries on a view that work under every rule set. */
import type { SeatId } from '../../../shared/game.ts';
import type { AnyView, VersusPlayer, VersusView } from '../../../shared/games/pacman/view.ts';
import type { JsonObject } from '../../../shared/json.ts';

export function isVersus(view: AnyView): view is VersusView {
  return 'rules' in view && view.rules === 'versus';
}

export function roleOf(view: AnyView, seat: SeatId): VersusPlayer['role'] {
  if (isVersus(view)) return view.players.find((player) => player.seat === seat)?.role ?? 'waiting';
  return seat === 'pacman' ? 'pacman' : 'ghost';
}

/** How long the ghosts stay frightened: in turns in `lab`, and otherwise in ms. */
export function powerLeft(view: AnyView): number {
  return 'rules' in view ? Math.max(view.frightEnds - view.now, 0) : view.power;
}

export function rulesOf({ rules }: JsonObject): 'lab' | 'arcade' | 'versus' {
  return rules === 'arcade' || rules === 'versus' ? rules : 'lab';
}
