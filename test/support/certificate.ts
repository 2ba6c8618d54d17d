import { execFileSync } from 'node:child_process';

/** Writes `privkey.pem` and the self-signed `fullchain.pem`, for party.test and 127.0.0.1, into a folder. */
export function writeCertificate(folder: string, user = {}) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'privkey.pem'];
  const subject = ['-subj', '/CN=party.test', '-addext', 'subjectAltName=DNS:party.test,IP:127.0.0.1'];
  const flags = ['req', '-x509', ...key, ...subject, '-out', 'fullchain.pem'];
  execFileSync('openssl', flags, { ...user, cwd: folder, stdio: 'pipe' });
}
