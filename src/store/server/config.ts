import { userInfo } from 'node:os';
import pg from 'pg';
import pgpass from 'pgpass';
import { connect, type ConnectionConfig } from '../connection.ts';
import { DatabaseUnusable, lacksTls, reasonOf } from '../failures.ts';
import { choiceOf, parametersOf, type Parameters } from './parameters.ts';
import { encryptionsOf } from './tls.ts';

const CONNECT_SECONDS = 5;

export interface Server {
  readonly config: ConnectionConfig;
  /** The schema that the URL asks for, as Prisma's users write it. */
  readonly schema: string | undefined;
}

/**
 * Finds how the server at `url` lets us in, with TLS or without, or throws `DatabaseUnusable`. Every later connection
 * is made in that way, so none can be talked down to plain text.
 */
export async function findServer(url: string, environment: Parameters): Promise<Server> {
  const env = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parameters = parametersOf(url, env);
  const [first, second] = configsOf(parameters, env);
  const config = second ? await eitherOf(first, second) : first;
  return { config, schema: parameters.schema };
}

function configsOf(
  parameters: Parameters,
  env: Parameters,
): [ConnectionConfig, ConnectionConfig | undefined] {
  const { host, hostaddr, port, user, password, dbname, options, application_name } = parameters;
  const binding = choiceOf(parameters, 'channel_binding', ['disable', 'prefer', 'require']);
  const negotiation = choiceOf(parameters, 'sslnegotiation', ['postgres', 'direct']);
  const milliseconds = (name: string): number | undefined => Number(parameters[name]) || undefined;
  const configWith = (ssl: ConnectionConfig['ssl']): ConnectionConfig => ({
    host: hostaddr ?? host,
    port: Number(port) || undefined,
    user: user ?? env.USER ?? userInfo().username,
    password: password ?? storedPassword,
    database: dbname,
    options,
    application_name,
    fallback_application_name: 'skirmish-umpire',
    statement_timeout: milliseconds('statement_timeout'),
    lock_timeout: milliseconds('lock_timeout'),
    idle_in_transaction_session_timeout: milliseconds('idle_in_transaction_session_timeout'),
    connectionTimeoutMillis: 1000 * Math.max(Number(parameters.connect_timeout) || 0, CONNECT_SECONDS),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    ssl,
    sslnegotiation: (ssl && negotiation) || 'postgres',
    enableChannelBinding: Boolean(ssl) && (binding === 'prefer' || binding === 'require'),
    requireChannelBinding: binding === 'require',
  });
  const [first, second] = encryptionsOf(parameters, env);
  return [configWith(first), second === undefined ? undefined : configWith(second)];
}

/** pg would read the password file too, but with a warning that breaks the log's JSON. */
function storedPassword(connection?: unknown): Promise<string> {
  return new Promise((resolve, reject) => {
    pgpass(connection, (found) => (found ? resolve(found) : reject(new Error('no password was given'))));
  });
}

async function eitherOf(first: ConnectionConfig, second: ConnectionConfig): Promise<ConnectionConfig> {
  const failure = await failureWith(first);
  if (!failure) return first;
  if (!blamesEncryption(failure.cause)) throw failure;
  const other = await failureWith(second);
  if (!other) return second;
  // Where both fail, the one that got further says more.
  const unheard = lacksTls(other.cause) || /pg_hba/.test(reasonOf(other.cause));
  throw unheard && !lacksTls(failure.cause) ? failure : other;
}

async function failureWith(config: ConnectionConfig): Promise<DatabaseUnusable | undefined> {
  try {
    await (await connect(config)).end();
    return undefined;
  } catch (error) {
    if (error instanceof DatabaseUnusable) return error;
    throw error;
  }
}

/** A wrong password or a bad certificate is not one of these, so neither leads to a password sent in the clear. */
function blamesEncryption(error: unknown): boolean {
  // Postgres refuses by its pg_hba.conf with 28000. Poolers and hosts' proxies each have a code of their own.
  if (error instanceof pg.DatabaseError) return error.code === '28000' || /ssl|tls/i.test(error.message);
  return (
    lacksTls(error) || /SSL routines|before secure TLS connection|establishing an SSL/.test(reasonOf(error))
  );
}
