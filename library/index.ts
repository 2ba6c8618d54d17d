/** The entry point of `lantern-arcade`. Everything exported here is public API. */
export { z } from 'zod';
export type {
  Bot,
  Demo,
  Eyes,
  Feat,
  Game,
  Kept,
  MatchTime,
  Next,
  Outcome,
  ProfileRules,
  Registration,
  Returning,
  Roster,
  Seat,
  SeatId,
} from '../shared/game.ts';
export { playerSeats, register, unchangedSeats } from '../shared/game.ts';
export type { Json, JsonObject } from '../shared/json.ts';
export type { ShelfFile } from '../shared/profile.ts';
export { Random, type RandomState } from '../shared/random.ts';
export { Refusal, refuser } from '../shared/refusal.ts';
export type { Rating, Report, TablePlan, TableRules, TableStatus } from '../shared/table-rules.ts';
export type { Desk, GameClient, Music, Occupant, Table } from '../web-client/kit/game-client.ts';
export {
  createServer,
  type LanternServer,
  type PartyOptions,
  type PartyRoom,
  type ServerOptions,
} from './create-server.ts';
