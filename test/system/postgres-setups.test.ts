import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { migrate } from '../../server/store/migrate.ts';
import { openPostgres } from '../../server/store/postgres.ts';
import { queries } from '../server/store/queries.ts';
import { serveCommand } from '../support/cli.ts';
import { throughPgBouncer } from '../support/pgbouncer.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';

async function open(url) {
  const database = await openDatabase({ url });
  onTestFinished(database.close);
  return database;
}

async function storedAndRead(url, text) {
  const { store, leases } = await open(url);
  await store.add({ code: 'BCDF', documents: [{ name: 'room', snapshot: text, delta: '{}' }], listing: null });
  return (await leases.claim('BCDF', true)).documents.room.snapshot;
}

/** `place` gives the URL of an empty database. */
function sessionTests(place) {
  test('nodes that start together migrate once, and leave no lock', async () => {
    const url = await place();
    // This fills a pooler's pool, so that no two statements need get the same connection.
    await Promise.all([1, 2, 3, 4].map(() => query(url, 'select 1')));
    await Promise.all([url, url, url].map(open));
    expect(await query(url, `select * from pg_locks where locktype = 'advisory'`)).toEqual([]);
  });

  test('a migration that fails leaves nothing behind', async () => {
    const url = await place();
    await query(url, 'create table snapshots (mine int)');
    await expect(open(url)).rejects.toThrow('"snapshots" already exists');
    expect(await query(url, `select tablename from pg_tables where schemaname = 'public'`)).toEqual([
      { tablename: 'snapshots' },
    ]);
  });

  test('a transaction may be idle for 2 s, and the limit does not outlast it', async () => {
    const { urgent, close } = await openPostgres(await place());
    onTestFinished(close);
    const limit = async (db) =>
      (await sql`show idle_in_transaction_session_timeout`.execute(db)).rows.flatMap(Object.values);
    expect([await urgent.transaction().execute(limit), await limit(urgent)]).toEqual([['2s'], ['0']]);
  });
}

describeWithPostgres('PostgreSQL', (postgres) => {
  describe('directly', () => sessionTests(() => postgres().newDatabase()));

  for (const mode of ['session', 'transaction']) {
    describeWith('pgbouncer', `behind PgBouncer in ${mode} mode`, () => {
      const place = async () => throughPgBouncer(await postgres().newDatabase(), mode);
      sessionTests(place);
      queries(async () => ({ url: await place() }));
    });
  }

  test.each(['WIN1252', 'LATIN1'])('a database in %s is refused, and left empty', async (encoding) => {
    const url = await postgres().newDatabase(encoding);
    await expect(open(url)).rejects.toThrow(new RegExp(`has the encoding ${encoding}.*createdb --encoding=UTF8`));
    expect(await query(url, `select * from pg_tables where schemaname = 'public'`)).toEqual([]);
  });

  test('a database in WIN1252 still opens if an earlier release has stored a room in it', async () => {
    const url = await postgres().newDatabase('WIN1252');
    const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
    await migrate(db).finally(() => db.destroy());
    await expect(open(url)).rejects.toThrow('has the encoding WIN1252');
    await query(url, `insert into rooms (code, opened_at, checkpoint) values ('BCDF', 0, '"Zoë"')`);
    await open(url);
    expect(await query(url, 'select checkpoint from rooms')).toEqual([{ checkpoint: '"Zoë"' }]);
  });

  test.each(['UTF8', 'SQL_ASCII'])('a database in %s stores any name', async (encoding) => {
    expect(await storedAndRead(await postgres().newDatabase(encoding), '"Маша 🎲"')).toBe('"Маша 🎲"');
  });

  test('asking for TLS where there is none says what to write', async () => {
    await expect(open(`${await postgres().newDatabase()}?sslmode=require`)).rejects.toThrow('write sslmode=disable');
  });
});

describeWithPostgres(
  'PostgreSQL that requires TLS, with a self-signed certificate',
  (postgres) => {
    const urlWith = async (settings) =>
      `${await postgres().newDatabase()}?${settings.replace('FILE', postgres().certificate)}`;

    test.each([
      'sslmode=require',
      'sslmode=prefer',
      'sslmode=no-verify',
      'sslmode=verify-ca&sslrootcert=FILE',
      'sslmode=verify-full&sslrootcert=FILE',
    ])('%s connects', async (settings) => {
      expect(await storedAndRead(await urlWith(settings), '"Ann"')).toBe('"Ann"');
    });

    test.each([
      ['sslmode=verify-full', /not trusted \(self.signed certificate.*sslrootcert=FILE.*sslmode=require/],
      ['sslmode=verify-ca', /not trusted/],
      ['sslmode=require&sslrootcert=system', /not trusted/],
      ['sslmode=disable', /without TLS\. Write sslmode=require/],
      ['', /without TLS\. Write sslmode=require/],
    ])('"%s" is refused, with what to write', async (settings, advice) => {
      await expect(open(await urlWith(settings))).rejects.toThrow(advice);
    });

    test('PGSSLMODE counts too, and nothing is warned of', async () => {
      const { stderr } = await serveCommand(['--database', await postgres().newDatabase()], { PGSSLMODE: 'require' });
      expect(stderr).not.toMatch(/warning/i);
    });
  },
  { tls: true },
);
