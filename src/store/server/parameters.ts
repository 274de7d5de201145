import { DatabaseUnusable } from '../failures.ts';

/** A connection's settings, by libpq's names. */
export type Parameters = Readonly<Record<string, string | undefined>>;

/**
 * libpq's grammar, in which a password may hold `#` and `?`. It may hold `@` too, as it can for other drivers.
 *
 * `pg-connection-string` is not used, because the same URL must serve `psql` and `pg_dump`, and it reads a web URL: it
 * cuts a password at `#` or `?`, takes `+` for a space, refuses a port with no host, and opens `sslrootcert=system` as a
 * file.
 */
const URL_PARTS =
  /^postgres(?:ql)?:\/\/(?:(?<user>[^:/?]*?)(?::(?<password>[^@/]*(?:@[^@/?]*)*))?@)?(?<place>[^@/?]*)(?:\/(?<dbname>[^?]*))?(?:\?(?<query>.*))?$/is;
const PLACE = /^(?:\[(?<address>[^\]]+)\]|(?<name>[^:]*))(?::(?<port>\d*))?$/;

const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  channel_binding: 'PGCHANNELBINDING',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  user: 'PGUSER',
  password: 'PGPASSWORD',
};

/** To ignore one of these would connect elsewhere, or with fewer checks than the operator asked for. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  service: 'Write its host, user and database into the URL.',
  passfile: 'Remove it, and name the file in PGPASSFILE.',
  sslcrldir: 'Remove it, and name one file of revoked certificates in sslcrl.',
  require_auth: 'Remove it. With channel_binding=require, only SCRAM is accepted.',
  requirepeer: "Remove it, and rely on the permissions of the socket's folder.",
};

/** Reads a URL as `psql` does, with the `PG` variables for what it leaves out. No refusal quotes the URL. */
export function parametersOf(url: string, env: Parameters): Parameters {
  const parts = URL_PARTS.exec(url.trim())?.groups;
  if (!parts)
    throw new DatabaseUnusable(
      'The database URL must look like postgres://user:password@host:5432/database.',
    );
  const { user, password, place = '', dbname, query = '' } = parts;
  const at = PLACE.exec(place)?.groups;
  // A / in a password ends the host early, so that "user:pass" is read as the host and port.
  if (user === undefined && place.includes(':') && (at ? dbname : `${dbname}${query}`)?.includes('@'))
    throw new DatabaseUnusable('The database URL seems to have a / in its password. Write that as %2F.');

  const fields = { user, password, dbname, host: at ? (at.address ?? at.name) : place, port: at?.port };
  const given = [...Object.entries(fields), ...query.split('&').map(pairOf)];
  const parameters = {
    ...present(Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]])),
    ...withSslMode(present(given.map(([name, value]) => [name, value && decoded(value)]))),
  };
  refuseUnsupported(parameters);
  if (!at || !/^\d{0,5}$/.test(parameters.port ?? '') || Number(parameters.port) > 65_535)
    throw new DatabaseUnusable('The database URL has a port that is not a number up to 65535.');
  return parameters;
}

function pairOf(text: string): [string, string] {
  const [name = '', ...rest] = text.split('=');
  const value = rest.join('=');
  // A + is itself to libpq. In `options`, where it would mean nothing, other drivers have written it for a space.
  return [decoded(name), name === 'options' ? value.replaceAll('+', ' ') : value];
}

/** A % that starts no escape is taken as itself. */
function decoded(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
}

function present(entries: readonly (readonly [string, string | undefined])[]): Parameters {
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** `ssl` and `requiressl` are older ways to give `sslmode`. */
function withSslMode(given: Parameters): Parameters {
  const { ssl, requiressl, sslmode } = given;
  if (sslmode) return given;
  if (ssl === '0' || ssl === 'false') return { ...given, sslmode: 'disable' };
  if (ssl === 'no-verify') return { ...given, sslmode: ssl };
  return ssl || requiressl === '1' ? { ...given, sslmode: 'require' } : given;
}

function refuseUnsupported(parameters: Parameters): void {
  const refusal = (what: string, remedy: string): DatabaseUnusable =>
    new DatabaseUnusable(`The database URL has ${what}, which is not supported. ${remedy}`);
  for (const [name, remedy] of Object.entries(UNSUPPORTED)) if (parameters[name]) throw refusal(name, remedy);
  if (parameters.gssencmode === 'require') throw refusal('gssencmode=require', 'Use sslmode=verify-full.');
  if (`${parameters.host}${parameters.hostaddr}`.includes(','))
    throw refusal('several hosts', 'Name one, that always leads to the primary server.');
}

/** A parameter that must be one of `values`, if it is given. */
export function choiceOf<const Value extends string>(
  parameters: Parameters,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const given = parameters[name];
  const value = values.find((each) => each === given);
  if (given === value) return value;
  throw new DatabaseUnusable(`The database's ${name} must be one of ${values.join(', ')}.`);
}
