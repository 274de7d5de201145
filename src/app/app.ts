import type { Game } from '../engine/game.ts';
import { appender, type Appender } from '../store/append.ts';
import type { Database } from '../store/database.ts';
import { isUnavailable } from '../store/failures.ts';
import { tokenFinder, type TokenFinder } from '../store/players.ts';
import { Bell } from './bell.ts';
import { competitionStream, type Competition } from './competitions/index.ts';
import { gameStream } from './games/stream.ts';
import { Seeds } from './games/seeds.ts';
import { Hints } from './hints.ts';
import { Log } from './log.ts';
import { Threads } from './threads.ts';

export interface Settings {
  /** Requests a minute for each token. 0 turns off every rate limit, and the limits on streams and unfinished games. */
  readonly rateLimit: number;
  /** Whether webhooks may go to private, loopback and link-local addresses. */
  readonly allowPrivateWebhooks: boolean;
}

export interface Logger {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** What a log needs. */
export interface Services {
  readonly database: Database;
  readonly append: Appender;
  readonly hints: Hints;
  /** Ring it after committing a job, which is otherwise found by the next poll. */
  readonly jobsDue: Bell;
  readonly now: () => Date;
  /** Logs an error that no caller is waiting for. */
  readonly report: (error: unknown) => undefined;
}

/** One instance of the service, less its sockets. Instances share nothing but the database. */
export interface App extends Services {
  readonly settings: Settings;
  readonly games: Log<Game>;
  readonly competitions: Log<Competition>;
  readonly seeds: Seeds;
  readonly findToken: TokenFinder;
  readonly threads: Threads;
  /** Leaves the database open: it is its opener's to close. */
  close(): Promise<void>;
}

export function createApp(
  database: Database,
  settings: Settings,
  logger: Logger,
  now = (): Date => new Date(),
): App {
  const report = (error: unknown): undefined => {
    if (isUnavailable(error)) logger.warn({}, 'The database is away.');
    else logger.error({ err: error }, 'Background work failed.');
  };
  const hints = new Hints(database.changes);
  const services: Services = {
    database,
    append: appender(database.prisma),
    hints,
    jobsDue: new Bell(),
    now,
    report,
  };
  const threads = new Threads();
  return {
    ...services,
    settings,
    games: new Log(services, gameStream),
    competitions: new Log(services, competitionStream),
    seeds: new Seeds(database),
    findToken: tokenFinder(database.prisma),
    threads,
    async close() {
      hints.close();
      await threads.close();
    },
  };
}
