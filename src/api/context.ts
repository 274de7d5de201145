import type { App } from '../app/app.ts';
import type { Limits } from './http/limits.ts';
import type { Readers } from './http/readers.ts';

/** What REST and GraphQL are each registered with. */
export interface ApiContext {
  readonly app: App;
  readonly limits: Limits;
  readonly readers: Readers;
  /** Aborts when the service starts to close. Streams and sockets then end, and commands in flight finish. */
  readonly closing: AbortSignal;
}
