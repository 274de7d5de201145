import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { exportInstallation } from '../../../src/app/installation/export.ts';
import { FORMAT } from '../../../src/app/installation/format.ts';
import { importInstallation } from '../../../src/app/installation/import.ts';
import { readExport } from '../../../src/app/installation/reader.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { TABLE_ROLES } from '../../../src/store/installation/tables.ts';
import { soon } from '../../support/competition.ts';
import { DATABASES, SERVER_URL } from '../../support/database.ts';
import { gameOf, ok } from '../../support/games.ts';
import { serviceOn, type TestService } from '../../support/service.ts';
import { startReceiver } from '../notices/receiver.ts';
import { answersOf, liveIn, quietly, rowsOf, tamper } from './lived-in.ts';

const KEPT = readFileSync(new URL('export-1.jsonl', import.meta.url), 'utf8');
const TABLES = [...TABLE_ROLES.derived, ...TABLE_ROLES.carried.keys()].filter((table) => table !== 'job');

async function started(kind, options = {}) {
  const service = await serviceOn(kind, { allowPrivateWebhooks: true, ...options });
  onTestFinished(service.close);
  return service;
}

async function exported({ app }, whileWriting = async () => undefined) {
  let file = '';
  await exportInstallation(app, (text) => ((file += text), whileWriting()), quietly);
  return file;
}

async function imported({ app }, file: string) {
  return (await importInstallation(app.database, readExport(file.split('\n')), quietly)).counts;
}

const ROUTES = SERVER_URL
  ? [
      ['embedded', 'server'],
      ['server', 'embedded'],
    ]
  : [['embedded', 'embedded']];

test.each(ROUTES)('a move from %s to %s keeps every answer, and play carries on', async (from, to) => {
  const receiver = await startReceiver();
  const old = await started(from);
  const life = await liveIn(old, receiver.url);
  const answers = await answersOf(old, life);
  const rows = await rowsOf(old.app.database, TABLES);
  const file = await exported(old);
  await old.stop();

  let ahead = 0;
  const moved = await started(to, { now: () => new Date(Date.now() + ahead) });
  await imported(moved, file);
  expect(await rowsOf(moved.app.database, TABLES)).toEqual(rows);
  // This makes a service that was running during the import take up its key at once.
  await ok(moved.get('/v1/keys'));
  expect(await answersOf(moved, life)).toEqual(answers);

  const as = ({ token }) => moved.as(token);
  const { ann, zoe, solo, planned, againstBot, clocked } = life;
  const read = async ({ path }) => ok(as(ann).get(path));
  expect(await ok(life.deploy(as(zoe)))).toEqual(life.deployed);
  for (const type of ['end-turn', 'concede']) await ok(solo.send('squad', { type }, {}, as(zoe)));
  expect(verify(await ok(as(zoe).get(`${solo.path}/record`))).verdict).toBe('sound');

  const deployed = await ok(againstBot.send('red', { type: 'deploy' }, {}, as(ann)));
  await soon(async () => (await read(againstBot)).seq).toBeGreaterThan(deployed.seq);
  const passed = await ok(planned.send(planned.first.side, { type: 'pass' }, {}, as(planned.first.player)));
  await soon(async () => (await read(planned)).seq).toBeGreaterThan(passed.seq);

  ahead = Date.parse((await read(clocked)).deadline) - Date.now();
  await soon(async () => (await read(clocked)).result?.reason).toBe('timed-out');
  await soon(async () => JSON.parse(receiver.received.at(-1).body)).toMatchObject({
    type: 'game-ended',
    gameId: clocked.id,
  });
});

const edit = (pattern: RegExp, change: (line: string) => string[]) => () => {
  const lines = KEPT.split('\n');
  const index = lines.findIndex((line) => pattern.test(line));
  return { file: lines.toSpliced(index, 1, ...change(lines[index])).join('\n'), line: index + 1 };
};
const swap = (pattern: RegExp, text: string) => edit(pattern, (line) => [line.replace(pattern, text)]);
const LAST = KEPT.trimEnd().split('\n').length;
const atEnd =
  (spoil, shift = 0) =>
  () => ({ ...spoil(), line: LAST + shift });

const SPOILED = [
  [
    'is not an export',
    () => ({ file: '{"format":1}', line: 1 }),
    'not how a file from "umpire export" starts',
  ],
  [
    'is of a later format',
    swap(/"format":1/, `"format":${FORMAT + 1}`),
    `in format ${FORMAT + 1}, and this release reads none above ${FORMAT}`,
  ],
  ['has a format that is no number', swap(/"format":1/, '"format":"1"'), '/export/format'],
  [
    'has no closing line',
    atEnd(
      edit(/^\{"end"/, () => []),
      -1,
    ),
    'cut short',
  ],
  ['stops in mid-line', () => ({ file: KEPT.slice(0, -30), line: LAST }), 'cut short'],
  ['has more after its end', () => ({ file: KEPT + KEPT, line: LAST + 1 }), 'Nothing may follow'],
  ['has an edited event', swap(/"entropy":"heads"/, '"entropy":"x"'), /at seq \d+: its hash does not match/],
  ['has lost an event', edit(/^\{"event":\{"seq":3,/, () => []), 'event 3 should come next'],
  ['has an edited secret', swap(/"salt":"/, '"salt":"0'), 'its secret does not match its seal'],
  ['has lost a secret', swap(/"secret":\{[^}]*\}/, '"secret":null'), 'its secret is missing'],
  ['has an edited seed', swap(/(?<=^\{"stream".*)"seed":"/, '"seed":"0'), 'does not match its commitment'],
  ['has lost a seed', swap(/(?<=^\{"stream".*)"seed":"\w+"/, '"seed":null'), 'its seed is missing'],
  [
    'withholds the seed of a game that has ended',
    swap(/(?<=^\{"stream".*)"seed":"\w+"/, '"seed":null,"seedWithheld":true'),
    'its seed is missing',
  ],
  ['has an edited name', atEnd(swap(/"name":"Ann"/, '"name":"Amy"')), 'The digest does not match'],
  [
    'has lost a plan',
    atEnd(
      edit(/^\{"plan"/, () => []),
      -1,
    ),
    'counts 1 of "plan", and the file has 0',
  ],
  ['has a field of another type', swap(/"name":"Ann"/, '"name":7'), '/player/name: '],
  ['has an unknown line', swap(/^\{"plan"/, '{"constructor"'), 'no kind of line'],
] as const;

describe.each(DATABASES)('on the %s database', (kind) => {
  describe('an import', () => {
    let service: TestService;
    let untouched;
    beforeAll(async () => {
      service = await serviceOn(kind);
      untouched = await rowsOf(service.app.database, TABLES);
      expect(Object.keys(untouched).filter((table) => untouched[table].length > 0)).toEqual(['signing_key']);
      return service.close;
    });

    test.each(SPOILED)(
      'refuses a file that %s, names the line, and leaves nothing',
      async (_, spoil, why) => {
        const { file, line } = spoil();
        const { message } = await imported(service, file).catch((error) => error);
        expect(message).toMatch(new RegExp(`^Line ${line}: `));
        expect(message).toMatch(why);
        expect(await rowsOf(service.app.database, TABLES)).toEqual(untouched);
      },
    );

    test('undoes what it had written when the database refuses a row', async () => {
      const lines = KEPT.trimEnd().split('\n');
      const { counts } = JSON.parse(lines.pop()).end;
      const body = [...lines, lines.find((line) => line.startsWith('{"plan"')), ''].join('\n');
      const end = { counts: { ...counts, plan: 2 }, sha256: createHash('sha256').update(body).digest('hex') };
      await expect(imported(service, body + JSON.stringify({ end }))).rejects.toThrow(
        /^Lines \d+ to \d+: The database refused a row of "plan".*duplicate key/s,
      );
      expect(await rowsOf(service.app.database, TABLES)).toEqual(untouched);
    });

    test('leaves no table or column unaccounted for', async () => {
      const columns = await service.app.database.prisma.$queryRaw`
        SELECT table_name::text AS "table", column_name::text AS "column"
        FROM information_schema.columns WHERE table_schema = current_schema()`;
      const unaccounted = columns
        .filter(({ table }) => ![...TABLE_ROLES.derived, ...TABLE_ROLES.left].includes(table))
        .filter(({ table, column }) => !TABLE_ROLES.carried.get(table)?.includes(column))
        .map(({ table, column }) => `${table}.${column}`);
      // These say only how one installation's disk is faring, and how its workers are getting on with a job.
      expect(unaccounted.sort()).toEqual([
        'heartbeat.storage_failing',
        'job.failures',
        'job.leased_until',
        'job.wakings',
        'scenario_use.matched',
      ]);
    });
  });

  test.each([
    ['0.1.0', 'export-1.jsonl', /^..(signingKey|webhook|requestKey|job)":/],
    [
      '0.2.0',
      'export-2.jsonl',
      /^..requestKey":|^..(notice|webhookDelivery)":(?!.*"side":"\w)(?!.*"public")/,
    ],
  ])('a file of %s imports for ever, and loses no line', async (_, name, upgraded) => {
    const kept = readFileSync(new URL(name, import.meta.url), 'utf8');
    const body = (file: string) => file.split('\n').slice(1, -2);
    const unchanged = (file: string) =>
      body(file).filter((line) => !upgraded.test(line) && !line.startsWith('{"ratingCutover'));
    const service = await started(kind, { now: () => new Date(0) });
    const counts = await imported(service, kept);
    const again = await exported(service);
    expect(unchanged(again)).toEqual(unchanged(kept));
    // 0.1.0 had no signing key, so the installation keeps its own.
    expect(JSON.parse(again.trim().split('\n').at(-1)).end.counts).toEqual({
      signingKey: 1,
      ratingCutover: 1,
      ...counts,
    });
    expect(JSON.parse(again.split('\n')[0]).export.format).toBe(FORMAT);
  });

  test('an installation with data of its own refuses an import', async () => {
    const service = await started(kind);
    await service.signUp('Someone');
    await expect(imported(service, KEPT)).rejects.toThrow('This installation is not empty.');
  });

  test('an export refuses a wrong seed or a broken chain', async () => {
    const service = await started(kind);
    const { id } = await gameOf(await service.signUp('Ann'));
    await tamper(service.app.database, 'seed', `UPDATE seed SET seed = 'other'`);
    await expect(exported(service)).rejects.toThrow(`${id} is broken at seq 1: its seed does not match`);
    await tamper(service.app.database, 'event', 'DELETE FROM event WHERE seq = 2');
    await expect(exported(service)).rejects.toThrow(`${id} is broken at seq 2`);
  });
});

test.skipIf(!SERVER_URL)('an export from a server is of one moment, while play goes on', async () => {
  const service = await started('server');
  await gameOf(await service.signUp('Ann'));
  let [writes, newcomers] = [0, 0];
  const file = await exported(service, async () => {
    // The opening line comes before anything is read.
    if (++writes > 1) await gameOf(await service.signUp(`Newcomer ${++newcomers}`));
  });
  expect(newcomers).toBeGreaterThan(2);
  expect(await imported(await started('server'), file)).toEqual({
    player: 1,
    token: 1,
    scenarioUse: 1,
    notice: 2,
    signingKey: 1,
    stream: 1,
    event: 4,
  });
});
