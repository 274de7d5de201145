import { describe, expect, onTestFinished, test } from 'vitest';
import { rebuild } from '../../../src/app/installation/rebuild.ts';
import { TABLE_ROLES } from '../../../src/store/installation/tables.ts';
import { concede, organise, soon } from '../../support/competition.ts';
import { DATABASES, SERVER_URL } from '../../support/database.ts';
import { deployedDuel, gameOf, playToEnd } from '../../support/games.ts';
import { serviceOn } from '../../support/service.ts';
import { startReceiver } from '../notices/receiver.ts';
import { answersOf, liveIn, quietly, rowsOf, tamper } from './lived-in.ts';

const SPOILING = [
  `UPDATE game_listing SET is_public = NOT is_public, ruleset = 'chess', created_by = 'x', summary = '{}'`,
  `INSERT INTO game_listing SELECT 'stray', ruleset, status, true, true, null, 'x', '{}', summary FROM game_listing LIMIT 1`,
  `INSERT INTO game_player SELECT DISTINCT game_id, 'nobody', 'active', true, null, now() FROM game_player`,
  `UPDATE game_player SET outcome = 'won', since = now()`,
  `UPDATE competition_listing SET entrants = 99, rated = NOT rated`,
  `INSERT INTO competition_member VALUES ('stray', 'nobody', 'organiser', null)`,
  `UPDATE competition_member SET entrant_id = 'x'`,
  `UPDATE rating_step SET rating = 3000, score = 1 - score`,
  `UPDATE rating SET rating = 3000, provisional = false`,
];

async function started(kind) {
  const service = await serviceOn(kind, { allowPrivateWebhooks: true });
  onTestFinished(service.close);
  return { service, database: service.app.database };
}

describe.each(DATABASES)('a rebuild of the %s database', (kind) => {
  test('restores every public answer, whether the derived tables were emptied or spoiled', async () => {
    const { service, database } = await started(kind);
    const life = await liveIn(service, (await startReceiver()).url);
    const tables = [...TABLE_ROLES.derived, ...TABLE_ROLES.carried.keys()].filter((table) => table !== 'job');
    const [answers, rows] = [await answersOf(service, life), await rowsOf(database, tables)];
    for (const table of tables) expect(rows[table], table).not.toEqual([]);

    for (const damage of [TABLE_ROLES.derived.map((table) => `DELETE FROM ${table}`), SPOILING]) {
      for (const sql of damage) await database.prisma.$executeRawUnsafe(sql);
      const damaged = await rowsOf(database, TABLE_ROLES.derived);
      for (const table of TABLE_ROLES.derived) expect(damaged[table], table).not.toEqual(rows[table]);

      const { games, competitions } = life.ids;
      const counts = {
        games: games.length,
        competitions: competitions.length,
        events: rows.event.length,
        ratedResults: 3,
      };
      expect(await rebuild(database, quietly)).toEqual(counts);
      expect(await rowsOf(database, tables)).toEqual(rows);
      expect(await answersOf(service, life)).toEqual(answers);
    }
  });

  test('names each broken stream and its seq, and changes nothing', async () => {
    const { service, database } = await started(kind);
    const [ann, bob] = [await service.signUp('Ann'), await service.signUp('Bob')];
    const damages = [
      [`UPDATE event SET data = '{}' WHERE seq = 3`, 'its hash does not match'],
      ['DELETE FROM event WHERE seq = 1', 'event 1 should come next'],
      [
        `UPDATE event SET secret = '{"salt":"0"}' WHERE sealed IS NOT NULL`,
        'its secret does not match its seal',
      ],
      ['UPDATE event SET secret = NULL WHERE sealed IS NOT NULL', 'it is sealed, and its secret is missing'],
    ];
    const expected = [];
    for (const [sql, why] of damages) {
      const { id, seq, send, first } = await deployedDuel(ann, bob);
      await send(first.side, { type: 'pass' }, {}, first.player);
      await tamper(database, 'event', `${sql} AND stream_id = '${id}'`);
      expected.push(`${id} is broken at seq ${/seq = (\d)/.exec(sql)?.[1] ?? seq + 1}: ${why}`);
    }
    await gameOf(ann);
    await database.prisma.$executeRawUnsafe(`UPDATE game_listing SET status = 'spoiled'`);
    const before = await rowsOf(database, TABLE_ROLES.derived);

    const { message } = await rebuild(database, quietly).catch((error) => error);
    for (const sentence of expected) expect(message).toContain(sentence);
    expect(await rowsOf(database, TABLE_ROLES.derived)).toEqual(before);
  });
});

test.skipIf(!SERVER_URL)('rebuilds lose nothing that another instance does meanwhile', async () => {
  const { service, database } = await started('server');
  const busy = await service.another();
  const [ann, bob] = [await busy.signUp('Ann'), await busy.signUp('Bob')];
  const league = await organise(ann, { format: 'league', rated: true }, [ann, bob]);
  const [home, away] = [ann, bob].map(league.idOf);

  /** Each round of play ends while a rebuild is under way, and nothing after it could mend what that lost. */
  for (let round = 0; round < 6; round++) {
    let playing = true;
    const play = Promise.all([
      gameOf(ann).then(({ path }) => playToEnd(ann, path)),
      deployedDuel(ann, bob, { rated: true }).then(({ id }) => concede(bob, id)),
      league.post('/matches', { home, away }).then((match) => league.rule(match, 'away')),
      league.enter(`Guest ${round}`),
    ]).finally(() => (playing = false));
    while (playing) await rebuild(database, quietly);
    await play;
    await soon(() => database.prisma.job.count({ where: { kind: { not: 'sweep' } } })).toBe(0);

    const raced = await rowsOf(database, TABLE_ROLES.derived);
    expect(await rebuild(database, quietly)).toMatchObject({ ratedResults: 2 * (round + 1) });
    expect(await rowsOf(database, TABLE_ROLES.derived)).toEqual(raced);
  }
});
