import { Command, InvalidArgumentError, Option } from 'commander';
import ipaddr from 'ipaddr.js';
import cluster from 'node:cluster';
import { availableParallelism } from 'node:os';
import { LOG_LEVELS, type LogLevel } from '../../api/monitoring/log-level.ts';
import { SIGNUP_MODES, type SignupMode } from '../../app/players/signup-modes.ts';
import {
  databaseSettings,
  dataOption,
  revocationsOption,
  revocationsPath,
  type PlaceFlags,
} from '../database-options.ts';
import { limitMemory } from '../memory.ts';
import type { WorkerReport } from '../workers.ts';

interface ServeFlags extends PlaceFlags {
  readonly port: number;
  readonly host: string;
  readonly workers: number;
  readonly rateLimit: number;
  readonly dailyAllowance: number;
  readonly trustProxy: number | string[];
  readonly publicUrl: string | undefined;
  readonly signup: SignupMode;
  readonly logLevel: LogLevel;
  readonly allowPrivateWebhooks: boolean;
}

interface Running {
  readonly url: string;
  close(): Promise<void>;
}

const LINGER_MS = 1000;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

const ENVIRONMENT_HELP = `
Environment only, since they hold passwords:
  DATABASE_URL         a Postgres server, in place of the embedded database
  DATABASE_LISTEN_URL  a direct way to that server, if DATABASE_URL is a pooler
  METRICS_TOKEN        a bearer token of your choice, which opens /metrics and nothing else`;

export function serveCommand(): Command {
  return new Command('serve')
    .description('migrate the database, then serve the API and the web client')
    .addOption(setting('--port <number>', 'PORT', 'the port, or 0 for any that is free', port, 4000))
    .addOption(
      setting('--host <address>', 'HOST', 'the address to listen on, or 0.0.0.0 for all', host, '127.0.0.1'),
    )
    .addOption(dataOption())
    .addOption(revocationsOption())
    .addOption(
      setting(
        '--workers <number>',
        'WORKERS',
        'processes on one Postgres server, or "auto" for one to a core',
        workers,
        1,
      ),
    )
    .addOption(
      setting(
        '--rate-limit <number>',
        'RATE_LIMIT',
        'requests a minute for each token, or 0 for no limits',
        rate,
        6000,
      ),
    )
    .addOption(
      setting(
        '--daily-allowance <megabytes>',
        'DAILY_ALLOWANCE',
        'what each account may store in a day, or 0 for no limit',
        megabytes,
        50,
      ),
    )
    .addOption(
      setting(
        '--trust-proxy <proxies>',
        'TRUST_PROXY',
        'how many proxies stand in front, or their addresses',
        proxies,
        0,
      ),
    )
    .addOption(
      setting<string | undefined>(
        '--public-url <url>',
        'PUBLIC_URL',
        'where people reach the service, such as https://umpire.example.org',
        origin,
        undefined,
      ),
    )
    .addOption(
      setting('--signup <mode>', 'SIGNUP', `who may sign up: ${SIGNUP_MODES.join(', ')}`, signup, 'open'),
    )
    .addOption(setting('--log-level <level>', 'LOG_LEVEL', LOG_LEVELS.join(', '), logLevel, 'info'))
    .addOption(
      setting(
        '--allow-private-webhooks [boolean]',
        'ALLOW_PRIVATE_WEBHOOKS',
        'let webhooks go to private and loopback addresses',
        yesOrNo,
        false,
      ),
    )
    .addHelpText('after', ENVIRONMENT_HELP)
    .action(serve);
}

async function startInstance({ data, logLevel: level, ...flags }: ServeFlags): Promise<Running> {
  const database = { ...databaseSettings({ data }), listenUrl: process.env.DATABASE_LISTEN_URL || undefined };
  if (database.listenUrl && !database.url)
    throw new Error('DATABASE_LISTEN_URL is of no use without DATABASE_URL.');
  limitMemory(database.url ? 'server' : 'embedded');
  // Imported here, so that the other commands do not pay for loading a server.
  const { startService } = await import('../../api/service.ts');
  const { gathered } = await import('../../api/monitoring/logger.ts');
  const { openDatabase } = await import('../../store/database.ts');
  return startService({
    ...flags,
    publicUrl: flags.publicUrl || undefined,
    revocationsFile: revocationsPath({ data, ...flags }),
    metricsToken: process.env.METRICS_TOKEN?.trim() || undefined,
    sumsWorkers: flags.workers > 1,
    log: { level, destination: gathered(process.stderr) },
    openDatabase: () => openDatabase({ ...database, embedded: 'share' }),
  });
}

async function startPrimary({ data, logLevel: level, workers: count }: ServeFlags): Promise<Running> {
  if (!databaseSettings({ data }).url)
    throw new Error(
      'The embedded database serves one process, so --workers needs a Postgres server in DATABASE_URL.',
    );
  const [{ startWorkers }, { createLogger }] = await Promise.all([
    import('../workers.ts'),
    import('../../api/monitoring/logger.ts'),
  ]);
  const logger = createLogger({ level, destination: process.stderr });
  return startWorkers(count, (message) => logger.error({}, message));
}

/** The primary speaks for its workers. */
async function serveAsWorker(flags: ServeFlags, stopAsked: Promise<unknown>): Promise<void> {
  const tell = (report: WorkerReport): unknown => process.send?.(report);
  const service = await startInstance(flags).catch((error: Error) => void tell({ failure: error.message }));
  if (service) {
    tell({ url: service.url });
    await stopAsked;
    await service.close();
  }
  cluster.worker?.disconnect();
}

async function serve(flags: ServeFlags): Promise<void> {
  // Under npm, Ctrl-C arrives twice, so a second signal must not cut the first one's work short.
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  if (cluster.isWorker && flags.workers > 1) await serveAsWorker(flags, stopAsked);
  else {
    const service = await (flags.workers > 1 ? startPrimary : startInstance)(flags);
    console.log(`Skirmish Umpire is listening on ${service.url}`);
    await stopAsked;
    await service.close();
  }
  // Everything is stored by now. Unread log output must not keep the process alive.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/** An empty variable, as Compose passes for one that is not set, means the default. */
function setting<Value>(
  flags: string,
  variable: string,
  help: string,
  read: (text: string) => Value,
  usual: Value,
): Option {
  const option = new Option(flags, help).env(variable).default(usual);
  return option.argParser((text) => (text.trim() === '' ? usual : read(text.trim())));
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function workers(text: string): number {
  if (text.toLowerCase() === 'auto') return availableParallelism();
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of workers from 1 to 999, or auto.');
}

function host(text: string): string {
  const bare = text.replace(/^\[(.*)\]$/, '$1');
  if (ipaddr.IPv6.isValid(bare) || /^[\w.-]+$/.test(bare)) return bare;
  throw new InvalidArgumentError('A host is a name or an address, with no scheme or port.');
}

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(
    'Give http:// or https:// and a host, with no path, such as https://umpire.example.org.',
  );
}

function rate(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of requests a minute, or 0 for no limits.');
}

function megabytes(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of megabytes, or 0 for no limit.');
}

/** `true` means one proxy. Trusting any number of them would let a client forge its address. */
function proxies(text: string): number | string[] {
  if (/^(true|false)$/i.test(text)) return Number(yesOrNo(text));
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const networks = text.split(',').map((each) => each.trim());
  if (networks.every(isNetwork)) return networks;
  throw new InvalidArgumentError(
    'Give the number of proxies, or their addresses with commas between, such as 10.0.0.0/8.',
  );
}

function isNetwork(text: string): boolean {
  if (NAMED_NETWORKS.includes(text)) return true;
  return /[.:]/.test(text) && (ipaddr.isValid(text) || (ipaddr.isValidCIDR(text) && !text.endsWith('/0')));
}

function signup(text: string): SignupMode {
  const mode = SIGNUP_MODES.find((each) => each === text.toLowerCase());
  if (mode) return mode;
  throw new InvalidArgumentError(`The modes are ${SIGNUP_MODES.join(', ')}.`);
}

function logLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((each) => each === text.toLowerCase());
  if (level) return level;
  throw new InvalidArgumentError(`The levels are ${LOG_LEVELS.join(', ')}.`);
}

function yesOrNo(text: string): boolean {
  if (/^(true|1|false|0)$/i.test(text)) return /^(true|1)$/i.test(text);
  throw new InvalidArgumentError('Give true or false.');
}
