/** Kysely dialects that keep nothing in a session, since a pooler such as PgBouncer gives each transaction any connection. */
import {
  CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  PostgresAdapter,
  PostgresDialect,
  type PostgresDialectConfig,
  PostgresDriver,
} from 'kysely';

/** A node that freezes in mid-write must not keep its rooms locked past its lease. */
const OPEN_TRANSACTION_MS = 2000;

class TimedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const begin = `begin; set local idle_in_transaction_session_timeout = ${OPEN_TRANSACTION_MS}`;
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** PostgreSQL ends any of its transactions that is left idle. They all have the default isolation level. */
export class TimedDialect extends PostgresDialect {
  readonly #config: PostgresDialectConfig;

  constructor(config: PostgresDialectConfig) {
    super(config);
    this.#config = config;
  }

  override createDriver(): Driver {
    return new TimedDriver(this.#config);
  }
}

class UnlockedAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(): Promise<void> {}

  override async releaseMigrationLock(): Promise<void> {}
}

/** Leaves a migration's transaction and lock to the caller, because Kysely's own lock belongs to the session. */
export class MigratingDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new UnlockedAdapter();
  }
}
