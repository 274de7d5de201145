import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';

/** For `describe.skipIf`. Only OpenSSL 3 can sign with `req`: LibreSSL, which macOS has, cannot. */
export const HAS_OPENSSL = /-CAkey/.test(
  spawnSync('openssl', ['req', '-help'], { encoding: 'utf8' }).stderr ?? '',
);

/**
 * Fills `folder` with a private CA, its certificates for a `server` called localhost and for a `client` called
 * holder, and an `other` CA that signed neither. Each has a `.crt` and a `.key`.
 */
export async function makeCertificates(folder: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2'.split(' ');
  const make = (file: string, name: string, ...more: string[]) =>
    promisify(execFile)(
      'openssl',
      [...request, '-subj', `/CN=${name}`, '-keyout', `${file}.key`, '-out', `${file}.crt`, ...more],
      { cwd: folder },
    );
  const signed = ['-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  await make('ca', 'Private CA');
  await make('other', 'Other CA');
  await make('server', 'localhost', ...signed, '-addext', 'subjectAltName=DNS:localhost');
  await make('client', 'holder', ...signed);
}
