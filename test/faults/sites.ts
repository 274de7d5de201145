import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { startPostgres } from '../support/postgres.ts';
import { startRelay } from '../support/relay.ts';
import { spawnService } from '../support/service.ts';
import type { Clients } from './clients.ts';
import type { Luck } from './luck.ts';

const PATIENCE = { timeout: 120_000, interval: 20 };

/** Some instances, and what can go wrong with them. Each fault is over by the time that it resolves. */
export interface Site {
  urls(): string[];
  faults: Record<string, (luck: Luck, clients: Clients) => Promise<unknown>>;
  /** What the instances logged as bugs. */
  errors(): string[];
  close(): Promise<void>;
}

/** Resolves once this many more commands have been acknowledged. */
export function moreCommands({ counts }: Clients, more: number) {
  const wanted = counts.commands + more;
  return vi.waitUntil(() => counts.commands >= wanted, PATIENCE);
}

/** One `umpire serve` for each set of settings, all started together. */
async function processesOn(settings: Record<string, string>[]) {
  const started: ReturnType<typeof spawnService>[] = [];
  const everyOne = [];
  const up = [];
  async function start(index: number) {
    started.push(spawnService({ ...settings[index], LOG_LEVEL: 'error' }));
    everyOne.push((up[index] = await started.at(-1)));
  }
  async function close() {
    await Promise.allSettled(started.map(async (starting) => (await starting).kill()));
  }
  await Promise.all(settings.map((_, index) => start(index))).catch((error) =>
    close().then(() => Promise.reject(error)),
  );
  return {
    urls: () => up.flatMap((instance) => instance?.url ?? []),
    errors: () => everyOne.flatMap(({ output }) => output.stderr.match(/^.*"level":"error".*$/gm) ?? []),
    close,
    async kill(index: number) {
      const doomed = up[index];
      up[index] = undefined;
      await doomed.kill('SIGKILL');
      await start(index);
    },
  };
}

export async function embeddedSite(): Promise<Site> {
  const database = await freshDatabase('embedded');
  const { kill, close, ...instance } = await processesOn([database.env]);
  const faults = { 'kill -9': () => kill(0), 'kill -9 again': () => kill(0) };
  return { ...instance, faults, close: () => close().then(database.drop) };
}

/** Two instances and a Postgres of their own. Queries go through one relay, and LISTEN through another. */
export async function serverSite(): Promise<Site> {
  const postgres = await startPostgres();
  const [queries, listening] = [await startRelay(postgres.url), await startRelay(postgres.url)];
  const remove = () => Promise.all([queries.close(), listening.close()]).then(postgres.remove);
  const env = { DATABASE_URL: queries.url, DATABASE_LISTEN_URL: listening.url };
  const { kill, close, ...instances } = await processesOn([env, env]).catch((error) =>
    remove().then(() => Promise.reject(error)),
  );

  const faults: Site['faults'] = {
    // Each is killed in every round, so that whichever a reader chose, it has to resume.
    'kill -9 the first instance': () => kill(0),
    'kill -9 the second instance': () => kill(1),
    'restart Postgres': () => postgres.restart('fast'),
    'crash Postgres': () => postgres.restart('immediate'),
    'cut every connection': async () => queries.cut(),
    // A command is one statement that commits by itself, so it is known by its events.
    async 'cut a command as it commits'(_luck, { counts }) {
      const wanted = counts.recovered + 3;
      await vi.waitUntil(() => counts.recovered >= wanted || queries.cutAfter('"type":"declared"'), {
        ...PATIENCE,
        interval: 300,
      });
    },
    async 'cut a transaction as it commits'(_luck, clients) {
      queries.cutAfter('COMMIT');
      await clients.signUp(`Latecomer ${clients.counts.commands}`);
    },
    async 'cut a match as it is added'(_luck, { told }) {
      const wanted = told.matches.length + 2;
      queries.cutAfter('"type":"match-added"');
      await vi.waitUntil(() => told.matches.length >= wanted, PATIENCE);
    },
    'drop LISTEN': async () => listening.cut(),
    async 'silence LISTEN'(_luck, clients) {
      listening.silence();
      await moreCommands(clients, 40).finally(listening.resume);
    },
    async 'stall readers'(luck, clients) {
      clients.stallReaders(sleep(2000 + luck.below(4000)));
    },
  };
  return { ...instances, faults, close: () => close().then(remove) };
}
