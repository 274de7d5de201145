import { appender } from '../store/log/appender.ts';
import type { Database } from '../store/database.ts';
import { isDiskFailure, isUnavailable } from '../store/failures.ts';
import { tokenFinder } from '../store/players/tokens.ts';
import type { App, Settings } from './app.ts';
import { Heartbeat, type HeartbeatTimes } from './clocks/heartbeat.ts';
import { competitionStream } from './competitions/stream.ts';
import { LargeRequests } from './concurrency/large-requests.ts';
import { Threads } from './concurrency/threads.ts';
import { Wakeup } from './concurrency/wakeup.ts';
import { Seeds } from './games/seeds.ts';
import { gameStream } from './games/stream.ts';
import { Pictures } from './games/views/pictures.ts';
import { KeyStore } from './keys/key-store.ts';
import { RevocationCopier } from './restore/revocation-copier.ts';
import { Allowance } from './players/allowance.ts';
import type { Logger, Services } from './services.ts';
import { EventStore } from './streams/event-store.ts';
import { PubSub } from './streams/pub-sub.ts';

/** Long enough for a bot's thread to last between the moves of a brisk game. */
const BOT_IDLE_MS = 15_000;

export function createApp(
  database: Database,
  settings: Settings,
  logger: Logger,
  now = (): Date => new Date(),
  heartbeatTimes?: Partial<HeartbeatTimes>,
): App {
  const report = (error: unknown): undefined => {
    if (isDiskFailure(error))
      logger.warn({}, "The database's disk is full or failing. Free some space on it.");
    else if (isUnavailable(error)) logger.warn({}, 'The database is away.');
    else logger.error({ err: error }, 'Background work failed.');
  };
  const pubSub = new PubSub(database.changes);
  const heartbeat = new Heartbeat({ database, now }, heartbeatTimes);
  const append = appender(database);
  const findToken = tokenFinder(database.prisma, now, report);
  const allowance = new Allowance(
    { database, now, report },
    settings.rateLimit === 0 ? 0 : (settings.dailyAllowance ?? 0),
  );
  const services: Services = {
    database,
    async append(change) {
      const outcome = await heartbeat.noteFailure(append(change));
      allowance.countAppend(change, outcome);
      if (change.jobs?.some(({ kind }) => kind === 'timeout')) heartbeat.noteNewClock();
      return outcome;
    },
    pubSub,
    jobsDue: new Wakeup(),
    largeRequests: new LargeRequests(heartbeat),
    now,
    report,
  };
  const [threads, botThreads, pictures] = [
    new Threads(),
    new Threads({ idleMs: BOT_IDLE_MS }),
    new Pictures(),
  ];
  return {
    ...services,
    settings,
    games: new EventStore(services, gameStream),
    competitions: new EventStore(services, competitionStream),
    seeds: new Seeds(database),
    keys: new KeyStore(database, now),
    revocations: new RevocationCopier(database, logger, settings.revocationsFile),
    findToken: (hash) => heartbeat.noteFailure(findToken(hash)),
    heartbeat,
    allowance,
    pictures,
    threads,
    botThreads,
    async close() {
      pubSub.close();
      await Promise.all([threads.close(), botThreads.close(), pictures.close(), allowance.saveAll()]);
    },
  };
}
