import { profiles } from '../server/profiles/profiles.ts';
import { seasons } from '../server/profiles/seasons.ts';
import { shelves } from '../server/profiles/shelves.ts';
import { describeWithPostgres } from '../support/postgres.ts';

describeWithPostgres('profiles, shelves and seasons in PostgreSQL', (postgres) => {
  for (const tests of [profiles, shelves, seasons]) tests(async () => ({ database: await postgres().newDatabase() }));
});
