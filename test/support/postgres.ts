import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { freePort } from './ports.ts';
import { describeWith, findProgram } from './programs.ts';

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real PostgreSQL of the tests' own, on loopback. */
export class Postgres {
  #user = unprivileged();
  #folder = mkdtempSync(join(tmpdir(), 'lantern-postgres-'));
  #programs = dirname(realpathSync(findProgram('postgres')));
  #port: number;
  #child;
  #databases = 0;

  static async create() {
    const postgres = new Postgres();
    const [folder, user] = [postgres.#folder, postgres.#user];
    if (user.uid) chownSync(folder, user.uid, user.gid);
    const flags = ['--username=lantern', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync', folder];
    await promisify(execFile)(join(postgres.#programs, 'initdb'), flags, { ...user, cwd: folder });
    postgres.#port = await freePort();
    await postgres.start();
    return postgres;
  }

  async start() {
    const flags = ['-D', this.#folder, '-h', '127.0.0.1', '-p', String(this.#port), '-k', ''];
    this.#child = spawn(join(this.#programs, 'postgres'), flags, { ...this.#user, cwd: this.#folder, stdio: 'ignore' });
    await vi.waitFor(() => query(this.#url('postgres'), 'select 1'), { timeout: 30_000, interval: 50 });
  }

  /** Stops it as a crash would, without telling its clients. */
  async stop() {
    if (this.#child.kill('SIGQUIT')) await once(this.#child, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** Returns the URL of a new, empty database. */
  async newDatabase() {
    const name = `lantern${++this.#databases}`;
    await query(this.#url('postgres'), `create database ${name}`);
    return this.#url(name);
  }

  #url(database: string) {
    return `postgres://lantern:swordfish@127.0.0.1:${this.#port}/${database}`;
  }
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Tests that share one PostgreSQL, which `body` gets through a function. */
export function describeWithPostgres(title: string, body: (postgres: () => Postgres) => void) {
  describeWith('postgres', title, () => {
    let postgres: Postgres;
    beforeAll(async () => {
      postgres = await Postgres.create();
    });
    afterAll(() => postgres?.remove());
    body(() => postgres);
  });
}
