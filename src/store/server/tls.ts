import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, createSecureContext, type ConnectionOptions } from 'node:tls';
import { DatabaseUnusable, reasonOf } from '../failures.ts';
import { choiceOf, type Parameters } from './parameters.ts';

/** One way to connect: in the clear, or with TLS. */
type Encryption = false | ConnectionOptions;

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
type Mode = (typeof MODES)[number];

/** Where Debian and Alpine, Red Hat, and macOS keep the CAs that the system trusts. */
const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/** The ways to try, in libpq's order. `docs/postgres.md` has the table of what each mode checks. */
export function encryptionsOf(parameters: Parameters, env: Parameters): [Encryption, Encryption?] {
  const mode = modeOf(parameters);
  const bound = parameters.channel_binding === 'require';
  // Postgres offers no TLS on a Unix socket.
  if (mode === 'disable' || parameters.host?.startsWith('/')) return [false];
  const tls = tlsOptions(parameters, mode, env);
  if (bound || (mode !== 'allow' && mode !== 'prefer')) return [tls];
  return mode === 'allow' ? [false, tls] : [tls, false];
}

function modeOf(parameters: Parameters): Mode {
  if (parameters.sslmode === 'no-verify') return 'require';
  const mode = choiceOf(parameters, 'sslmode', MODES);
  if (mode) return mode;
  if (parameters.sslrootcert === 'system') return 'verify-full';
  return parameters.sslnegotiation === 'direct' ? 'require' : 'prefer';
}

function tlsOptions(parameters: Parameters, mode: Mode, env: Parameters): ConnectionOptions {
  const file = (name: string, usual: string): string | undefined => {
    const path = parameters[name] ?? [join(env.HOME ?? homedir(), '.postgresql', usual)].find(existsSync);
    return path && readPem(name, path);
  };
  const isSystem = parameters.sslrootcert === 'system';
  const ownRoot = isSystem ? undefined : file('sslrootcert', 'root.crt');
  const systemRoots = isSystem ? (env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync)) : undefined;
  const cert = file('sslcert', 'postgresql.crt');
  const files = {
    ca: systemRoots ? readPem('SSL_CERT_FILE', systemRoots) : ownRoot,
    crl: file('sslcrl', 'root.crl'),
    cert,
    key: cert && file('sslkey', 'postgresql.key'),
    passphrase: parameters.sslpassword,
    minVersion: choiceOf(parameters, 'ssl_min_protocol_version', ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3']),
  };

  // libpq's `require` checks no certificate. Ours does unless the operator says otherwise, since installations rely on that.
  const asLibpq =
    choiceOf(env, 'DATABASE_TLS_VERIFY', ['true', 'false']) === 'false' ||
    parameters.uselibpqcompat === 'true';
  const strict = mode === 'verify-full' || (mode === 'require' && !asLibpq);
  const verifies = strict || mode === 'verify-ca' || isSystem || ownRoot !== undefined;
  // A public CA vouches for anyone's server, so without the name its word means nothing.
  const checksName = strict || ownRoot === undefined;
  const name = parameters.host;
  try {
    return {
      secureContext: createSecureContext(files),
      rejectUnauthorized: verifies && parameters.sslmode !== 'no-verify',
      checkServerIdentity: (host, peer) => (checksName ? checkServerIdentity(name ?? host, peer) : undefined),
    };
  } catch (error) {
    throw new DatabaseUnusable(
      `The database's sslcert, sslkey or sslcrl cannot be used (${reasonOf(error)}). Check them, and sslpassword.`,
    );
  }
}

function readPem(name: string, path: string): string {
  let text;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new DatabaseUnusable(`Cannot read the database's ${name} (${reasonOf(error)}). Correct its path.`);
  }
  if (text.includes('-----BEGIN ')) return text;
  throw new DatabaseUnusable(`The database's ${name}, ${path}, is not in PEM format. Name a file that is.`);
}
