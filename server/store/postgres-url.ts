/**
 * Rewrites a URL so that `pg` checks the server's certificate as psql would. By default it takes every `sslmode` for
 * `verify-full`, and ignores `PGSSLROOTCERT`.
 */
export function withPsqlTls(url: string, env: NodeJS.ProcessEnv = process.env): string {
  // `new URL` rejects a URL with a user and no host, which is how a Unix socket is named.
  const [address, ...query] = url.split('?');
  const settings = new URLSearchParams(query.join('?'));
  const mode = settings.get('sslmode') ?? (settings.has('ssl') ? undefined : env.PGSSLMODE);
  if (mode === undefined || !['prefer', 'require', 'verify-ca', 'verify-full'].includes(mode)) return url;
  const root = settings.get('sslrootcert') ?? env.PGSSLROOTCERT;
  const hasOwnRoot = Boolean(root) && root !== 'system';
  if (root && hasOwnRoot) settings.set('sslrootcert', root);
  else settings.delete('sslrootcert');
  // Anyone can get a certificate from a public authority, so with those the host's name must match too.
  const usesPublicRoots = root === 'system' || (mode === 'verify-ca' && !hasOwnRoot);
  settings.set('sslmode', usesPublicRoots ? 'verify-full' : mode);
  settings.set('uselibpqcompat', 'true');
  // `pg` escapes a URL again if it has a bare `%`, as in a password, so paths are left readable.
  return `${address}?${String(settings).replace(/%2F|%3A/g, decodeURIComponent)}`;
}
