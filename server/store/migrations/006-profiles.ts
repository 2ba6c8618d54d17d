import { type Kysely, sql } from 'kysely';

/** Profiles, with their shelves and seasons. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table profiles (
      id text primary key, device text not null unique, settings text not null, used_at double precision not null,
      move_code text unique, move_until double precision)`,
    `create table solved (
      profile text not null, game text not null, level text not null, primary key (profile, game, level))`,
    `create table bests (
      profile text not null, board text not null, score double precision not null, match_id text not null,
      ended_at double precision not null, primary key (profile, board))`,
    `create table visits (
      device text not null, room text not null, joined_at double precision not null, primary key (device, room))`,
    'create index visits_by_room on visits (room)',
    `create table shelf (
      id text primary key, profile text not null, kind text not null, name text not null, bytes integer not null,
      hash text not null, saved_at double precision not null, json text not null)`,
    'create index shelf_by_profile on shelf (profile, bytes)',
    `create table seasons (
      id text primary key, profile text not null, name text not null, began_at double precision not null,
      chosen_at double precision not null)`,
    'create index seasons_by_profile on seasons (profile)',
    `create table nights (
      id text primary key, season text not null, began_at double precision not null, bytes integer not null)`,
    'create index nights_by_season on nights (season)',
    `create table attendance (
      night text not null, member text not null, profile text, player text not null, name text, typed_name text,
      look integer not null, hidden integer not null, primary key (night, member))`,
    'create index attendance_by_profile on attendance (profile)',
    `create table rounds (
      night text not null, number integer not null, game text not null, ended_at double precision not null,
      lines text not null, primary key (night, number))`,
    'create table night_matches (match_id text primary key, night text not null)',
    'create index night_matches_by_night on night_matches (night)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
