import { setMaxListeners } from 'node:events';
import { watchOperators } from '../app/admin/watch.ts';
import type { App, Settings } from '../app/app.ts';
import { jobHandlers } from '../app/catalogue.ts';
import type { HeartbeatTimes } from '../app/clocks/heartbeat.ts';
import { createApp } from '../app/create-app.ts';
import { runJobs } from '../app/jobs/runner.ts';
import { scheduleSweep } from '../app/jobs/sweep.ts';
import { prepareNames } from '../app/players/naming.ts';
import { countShared } from '../app/players/shared-limit.ts';
import { drainer } from './http/drain.ts';
import { Limits } from './http/limits.ts';
import { cannotListen, checkAddress, urlOf, type Address } from './http/port.ts';
import { Readers, type ReaderLimits } from './http/readers.ts';
import { createLogger, type LogSettings } from './monitoring/logger.ts';
import { createServer, type ServerOptions } from './server.ts';

export interface ServiceOptions extends Address, Settings, ServerOptions {
  /** Called once the port is known to be free. The service closes what it gives. */
  readonly openDatabase: () => Promise<App['database']>;
  readonly log: LogSettings;
  readonly now?: () => Date;
  readonly readerLimits?: ReaderLimits;
  readonly heartbeatTimes?: Partial<HeartbeatTimes>;
}

export interface Service {
  readonly url: string;
  readonly app: App;
  /** Ends streams and sockets, finishes the commands and jobs in flight, and closes the database. */
  close(): Promise<void>;
}

/** Starts one instance. If it cannot, it leaves nothing open. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const { host, port, rateLimit, dailyAllowance, allowPrivateWebhooks, publicUrl, signup, revocationsFile } =
    options;
  if (!options.sumsWorkers) await checkAddress(options);
  const database = await options.openDatabase();
  const logger = createLogger(options.log);
  let boundPort = port;
  const app = createApp(
    database,
    {
      rateLimit,
      dailyAllowance,
      publicUrl,
      signup,
      revocationsFile,
      allowPrivateWebhooks,
      boundPort: () => boundPort,
    },
    logger,
    options.now,
    options.heartbeatTimes,
  );
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const running: (() => Promise<void>)[] = [];
  async function stop(): Promise<void> {
    closing.abort();
    await Promise.all(running.map((stopOne) => stopOne().catch(app.report)));
    await app.close();
    await database.close();
  }

  try {
    const context = {
      app,
      limits: new Limits(rateLimit, app.now, (key) => countShared(app, key)),
      readers: new Readers(closing.signal, options.readerLimits),
      closing: closing.signal,
    };
    const server = await createServer(context, logger, options);
    running.push(drainer(server));
    await scheduleSweep(app);
    await prepareNames(app);
    await app.keys.publicKeys();
    running.push(await app.revocations.start());
    running.push(await app.heartbeat.start(app.report));
    await server
      .listen({ host, port })
      .catch((error: unknown) => Promise.reject(cannotListen(error, options)));
    const [bound] = server.addresses();
    if (typeof bound === 'object') boundPort = bound.port;
    running.push(runJobs(app, jobHandlers), watchOperators(app));
    let stopped: Promise<void> | undefined;
    return {
      url: urlOf({ host, port: boundPort }),
      app,
      close: () => (stopped ??= stop()),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
