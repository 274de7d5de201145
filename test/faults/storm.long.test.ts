import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { verify } from '../../src/rulesets/verify.ts';
import { HAS_POSTGRES } from '../support/postgres.ts';
import type { Held } from './checker/history.ts';
import { check } from './checker/index.ts';
import { Clients } from './clients.ts';
import { luckOf } from './luck.ts';
import { PLANTED } from './planted.ts';
import { embeddedSite, moreCommands, serverSite, type Site } from './sites.ts';
import { startPlay } from './workload.ts';

/** `npm run test:faults` sets this mode. A seed fixes the faults and their order, though not the deal or the timing. */
const LONG = process.env.MODE === 'long';
const SEED = process.env.FAULT_SEED || (LONG ? randomBytes(4).toString('hex') : 'usual');
/** A round has each fault once. */
const ROUNDS = Number(process.env.FAULT_ROUNDS || (LONG ? 20 : 1));
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error('FAULT_ROUNDS must be a whole number from 1.');

async function weather(site: Site, clients: Clients) {
  const luck = luckOf(SEED);
  const play = await startPlay(clients, luck.fork('play'));
  async function havoc() {
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of luck.shuffled(Object.keys(site.faults))) {
        await moreCommands(clients, 30 + luck.below(40));
        await site.faults[name](luck, clients).catch((cause) => {
          throw new Error(`Round ${round + 1} stuck at "${name}".`, { cause });
        });
      }
    }
    await moreCommands(clients, 50);
  }
  await Promise.race([havoc(), play.tables]);
  await play.finish();

  // A killed instance's jobs wait for their leases to end. What is still wrong after this, the tests report.
  let held: Held;
  const atRest = async () => check(clients.told, (held = await play.held())).length === 0;
  await vi.waitUntil(atRest, { timeout: 30_000 + 2000 * ROUNDS, interval: 500 }).catch(() => undefined);
  return held;
}

describe.for([
  ['two instances on a Postgres server', serverSite, HAS_POSTGRES],
  ['the embedded database', embeddedSite, true],
] as const)('%s', ([, open, possible]) => {
  describe.skipIf(!possible)(`with FAULT_SEED=${SEED} FAULT_ROUNDS=${ROUNDS}`, () => {
    let site: Site;
    let clients: Clients;
    let held: Held;
    let complaints: string[];
    beforeAll(async () => (site = await open()).close);
    beforeAll(async () => {
      clients = new Clients(site.urls, luckOf(SEED).fork('routes'));
      held = await weather(site, clients).finally(() => clients.leave());
      complaints = check(clients.told, held);
      const figures = { ...clients.counts, games: Object.keys(held.records).length };
      if (LONG) console.log({ seed: SEED, faults: ROUNDS * Object.keys(site.faults).length, ...figures });
    }, 300_000 * ROUNDS);

    test('nothing is lost or doubled, streams are whole, records are sound, and results count once', () => {
      expect(complaints).toEqual([]);
    });

    test('the faults were felt, in both games and the league', () => {
      expect(clients.counts.retries).toBeGreaterThan(0);
      expect(clients.counts.resumed).toBeGreaterThan(0);
      const rulesets = Object.values(held.records).map(([created]) => created.data.ruleset);
      expect(new Set(rulesets)).toEqual(new Set(['countdown', 'grasshoppers']));
      expect(clients.told.matches.filter(({ game }) => game).length).toBeGreaterThan(1);
    });

    test('every game kept to its rules, and no instance logged a bug', () => {
      for (const [gameId, events] of Object.entries(held.records))
        expect(verify({ format: 1, gameId, events }), gameId).toMatchObject({ verdict: 'sound' });
      expect(site.errors()).toEqual([]);
    });

    test.for(PLANTED)('the checker catches %s', ([, kind, plant]) => {
      const copy = structuredClone({ told: clients.told, held });
      plant(copy.held, copy.told);
      const fresh = check(copy.told, copy.held).filter((complaint) => !complaints.includes(complaint));
      expect(fresh.map((complaint) => complaint.split(':')[0])).toContain(kind);
    });
  });
});

test('the checker imports nothing but itself and Node', () => {
  const folder = new URL('checker/', import.meta.url);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  expect(new Set(source.join().match(/(?<=from ')[^']+/g))).toEqual(
    new Set(['node:crypto', './history.ts', './record.ts']),
  );
});
