import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { exportData } from '../../server/store/transfer/transfer.ts';
import { folderWith } from './folder.ts';
import { createRoom, serve } from './site.ts';
import { SocketClient } from './socket-client.ts';

export const STORED = readdirSync(packageFile('test', 'stored'));
export const storedExport = (name) => packageFile('test', 'stored', name, 'export.lantern');
export const STORED_EXPORTS = STORED.filter((name) => existsSync(storedExport(name)));

export const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n').map(JSON.parse);
export const fileOf = (lines) => gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

export async function exported(location) {
  const file = folderWith({})('export');
  await exportData(location, file, {});
  return file;
}

/** Each table's rows, in an order that is the same for both databases, and without who has which room. */
export async function contentsOf(location) {
  const tables = {};
  let heading = {};
  for (const line of linesOf(await exported(location))) {
    if (line.table) heading = Object.assign(line, { rows: [] });
    if (line.table) tables[line.table] = heading.rows;
    if (!Array.isArray(line) || heading.table === 'nodes') continue;
    const { owner, claimed, ...row } = Object.fromEntries(heading.columns.map((name, place) => [name, line[place]]));
    heading.rows.push(JSON.stringify(row));
  }
  for (const rows of Object.values(tables)) rows.sort();
  return tables;
}

/** An export that is whole, but whose last row the database refuses. */
export function withRowTwice(file) {
  const lines = linesOf(file);
  const last = lines.findLastIndex(Array.isArray);
  lines.splice(last, 0, lines[last]);
  lines.at(-1).rows++;
  return folderWith({ export: fileOf(lines) })('export');
}

/** A running server, in which Zoë has guessed the first letter of MOTH. */
export async function halfPlayed(options) {
  const server = await serve(options);
  const { code, token } = await createRoom(server);
  const zoe = await SocketClient.join(server, code, { name: 'Zoë 🦉', token });
  zoe.send({ type: 'choose', game: 'hangman', options: { words: ['moth'], rounds: 1 } });
  zoe.send({ type: 'start' });
  await zoe.until(() => zoe.view);
  await guess(zoe, 'm');
  return { server, code, token };
}

/** Zoë comes back to that match on another server, and guesses on. */
export async function playOn(options, { code, token }, letter) {
  const server = await serve(options);
  const zoe = await SocketClient.join(server, code, { token });
  await zoe.until(() => zoe.view && zoe.room.phase === 'playing');
  expect([zoe.room.host, zoe.member(zoe.id).name]).toEqual([zoe.id, 'Zoë 🦉']);
  await guess(zoe, letter);
  return { server, tried: triedBy(zoe) };
}

const triedBy = ({ view }) => view.hits.join('');

async function guess(client, letter) {
  const before = triedBy(client);
  client.send({ type: 'input', seat: client.seats[0], input: { type: 'guess', letter } });
  await client.until(() => triedBy(client) !== before);
}
