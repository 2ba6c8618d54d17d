import { expect, test } from 'vitest';
import { explain } from '../../../server/store/errors.ts';
import { withPsqlTls } from '../../../server/store/postgres-url.ts';

test.each([
  ['', {}, ''],
  ['?host=/run/postgresql', {}, '?host=/run/postgresql'],
  ['?sslmode=no-verify', {}, '?sslmode=no-verify'],
  ['?sslmode=disable', { PGSSLMODE: 'require' }, '?sslmode=disable'],
  ['?ssl=true', { PGSSLMODE: 'require' }, '?ssl=true'],
  ['?sslmode=require', {}, '?sslmode=require&uselibpqcompat=true'],
  [
    '?sslmode=verify-full&sslrootcert=/etc/ca.pem',
    {},
    '?sslmode=verify-full&sslrootcert=/etc/ca.pem&uselibpqcompat=true',
  ],
  ['?sslmode=verify-ca', {}, '?sslmode=verify-full&uselibpqcompat=true'],
  ['?sslmode=require&sslrootcert=system', {}, '?sslmode=verify-full&uselibpqcompat=true'],
  [
    '',
    { PGSSLMODE: 'verify-ca', PGSSLROOTCERT: 'ca.pem' },
    '?sslrootcert=ca.pem&sslmode=verify-ca&uselibpqcompat=true',
  ],
])('"%s" with the variables %j becomes "%s"', (query, env, rewritten) => {
  expect(withPsqlTls(`postgres://ann@/lantern${query}`, env)).toBe(`postgres://ann@/lantern${rewritten}`);
});

test('a certificate that may not be read is named, and the data folder is not blamed', () => {
  const error = Object.assign(new Error('permission denied, open ca.pem'), { code: 'EACCES', path: 'ca.pem' });
  expect(explain(error, { url: 'postgres://db/lantern' })).toBe(
    'the database db/lantern failed: permission denied, open ca.pem',
  );
});
