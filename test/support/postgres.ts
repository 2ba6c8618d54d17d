import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { writeCertificate } from './certificate.ts';
import { freePort } from './ports.ts';
import { describeWith, findProgram } from './programs.ts';

/** PostgreSQL and PgBouncer will not run as root. */
export function unprivileged() {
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

  /** With `tls`, it has a self-signed certificate, and only its own `postgres` database can be reached without. */
  static async create({ tls = false } = {}) {
    const postgres = new Postgres();
    const [folder, user] = [postgres.#folder, postgres.#user];
    if (user.uid) chownSync(folder, user.uid, user.gid);
    const flags = ['--username=lantern', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync', folder];
    await promisify(execFile)(join(postgres.#programs, 'initdb'), flags, { ...user, cwd: folder });
    if (tls) {
      writeCertificate(folder, user);
      const settings = ['ssl = on', "ssl_cert_file = 'fullchain.pem'", "ssl_key_file = 'privkey.pem'"];
      writeFileSync(join(folder, 'postgresql.auto.conf'), settings.join('\n'));
      writeFileSync(join(folder, 'pg_hba.conf'), 'host postgres all all trust\nhostssl all all all trust\n');
    }
    postgres.#port = await freePort();
    await postgres.start();
    return postgres;
  }

  get certificate() {
    return join(this.#folder, 'fullchain.pem');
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
  async newDatabase(encoding = 'UTF8') {
    const name = `lantern${++this.#databases}`;
    await query(this.#url('postgres'), `create database ${name} encoding '${encoding}' template template0`);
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
export function describeWithPostgres(title: string, body: (postgres: () => Postgres) => void, options = {}) {
  describeWith('postgres', title, () => {
    let postgres: Postgres;
    beforeAll(async () => {
      postgres = await Postgres.create(options);
    });
    afterAll(() => postgres?.remove());
    body(() => postgres);
  });
}
