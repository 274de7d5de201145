import type { Competition } from '../competitions/competition.ts';
import type { Game } from '../engine/game/game.ts';
import type { TokenFinder } from '../store/players/tokens.ts';
import type { Heartbeat } from './clocks/heartbeat.ts';
import type { Threads } from './concurrency/threads.ts';
import type { Seeds } from './games/seeds.ts';
import type { Pictures } from './games/views/pictures.ts';
import type { KeyStore } from './keys/key-store.ts';
import type { Allowance } from './players/allowance.ts';
import type { SignupMode } from './players/signup-modes.ts';
import type { RevocationCopier } from './restore/revocation-copier.ts';
import type { Services } from './services.ts';
import type { EventStore } from './streams/event-store.ts';

export interface Settings {
  /** Requests a minute for each token. 0 turns off every rate limit, and the limits on streams and unfinished games. */
  readonly rateLimit: number;
  /** Megabytes that each account may store in a day. There is no limit without it, or if it or `rateLimit` is 0. */
  readonly dailyAllowance?: number | undefined;
  /** Whether webhooks may go to private, loopback and link-local addresses. */
  readonly allowPrivateWebhooks: boolean;
  /** The origin at which people reach the service. Without it, each request's own is taken. */
  readonly publicUrl?: string | undefined;
  /** The port that the service listens on, which is chosen only as it starts. A command that does not serve has none. */
  readonly boundPort?: () => number;
  /** The absolute path of the file of acts that a restore must not undo. Without it, they stay in the database. */
  readonly revocationsFile?: string | undefined;
  /** The default is `open`. */
  readonly signup?: SignupMode | undefined;
}

/**
 * One instance of the service, without its HTTP server. Instances share nothing but the database. A function names
 * the members that it needs, as `Pick<App, 'database' | 'now'>`.
 */
export interface App extends Services {
  readonly settings: Settings;
  readonly games: EventStore<Game>;
  readonly competitions: EventStore<Competition>;
  readonly seeds: Seeds;
  readonly keys: KeyStore;
  readonly revocations: RevocationCopier;
  readonly findToken: TokenFinder;
  readonly heartbeat: Heartbeat;
  readonly allowance: Allowance;
  readonly pictures: Pictures;
  /** For work that a request is waiting for. */
  readonly threads: Threads;
  /** Bots have their own, so that no request queues behind them. */
  readonly botThreads: Threads;
  /** Leaves the database open: whoever opened it closes it. */
  close(): Promise<void>;
}
