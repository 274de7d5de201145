import { appender } from '../store/log/appender.ts';
import type { Database } from '../store/database.ts';
import { isUnavailable } from '../store/failures.ts';
import { tokenFinder } from '../store/players/tokens.ts';
import type { App, Settings } from './app.ts';
import { Heartbeat, type HeartbeatTimes } from './clocks/heartbeat.ts';
import { competitionStream } from './competitions/stream.ts';
import { LargeRequests } from './concurrency/large-requests.ts';
import { Threads } from './concurrency/threads.ts';
import { Wakeup } from './concurrency/wakeup.ts';
import { Seeds } from './games/seeds.ts';
import { gameStream } from './games/stream.ts';
import { KeyStore } from './keys/key-store.ts';
import { RevocationCopier } from './restore/revocation-copier.ts';
import type { Logger, Services } from './services.ts';
import { EventStore } from './streams/event-store.ts';
import { PubSub } from './streams/pub-sub.ts';

export function createApp(
  database: Database,
  settings: Settings,
  logger: Logger,
  now = (): Date => new Date(),
  heartbeatTimes?: HeartbeatTimes,
): App {
  const report = (error: unknown): undefined => {
    if (isUnavailable(error)) logger.warn({}, 'The database is away.');
    else logger.error({ err: error }, 'Background work failed.');
  };
  const pubSub = new PubSub(database.changes);
  const heartbeat = new Heartbeat({ database, now }, heartbeatTimes);
  const append = appender(database);
  const findToken = tokenFinder(database.prisma, now, report);
  const services: Services = {
    database,
    append: (change) => heartbeat.noteFailure(append(change)),
    pubSub,
    jobsDue: new Wakeup(),
    largeRequests: new LargeRequests(heartbeat),
    now,
    report,
  };
  const [threads, botThreads] = [new Threads(), new Threads()];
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
    threads,
    botThreads,
    async close() {
      pubSub.close();
      await Promise.all([threads.close(), botThreads.close()]);
    },
  };
}
