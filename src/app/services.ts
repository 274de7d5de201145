import type { Appender } from '../store/log/append.ts';
import type { Database } from '../store/database.ts';
import type { LargeRequests } from './concurrency/large-requests.ts';
import type { Wakeup } from './concurrency/wakeup.ts';
import type { PubSub } from './streams/pub-sub.ts';

export interface Logger {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** The infrastructure that an event store is built on. It knows nothing of games or competitions. */
export interface Services {
  readonly database: Database;
  readonly append: Appender;
  readonly pubSub: PubSub;
  /** Signal it after committing a job, which otherwise waits for the next poll. */
  readonly jobsDue: Wakeup;
  readonly largeRequests: LargeRequests;
  readonly now: () => Date;
  /** Logs an error that no caller is waiting for. */
  readonly report: (error: unknown) => undefined;
}
