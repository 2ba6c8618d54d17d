import { queries } from '../server/store/queries.ts';
import { describeWithPostgres } from '../support/postgres.ts';

describeWithPostgres('PostgreSQL', (postgres) => queries(async () => ({ url: await postgres().newDatabase() })));
