import { describe, expect, test } from 'vitest';
import { RecordVerifier } from '../../../src/app/competitions/verify.ts';
import { deskOf, organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dot', 'Eve', 'Fay', 'Gus'];
const GROUPS = { format: 'round-robin', groups: 2 };

const summary = (rows) =>
  rows.map(({ group, rank, entrant, points }) => ({ group, rank, name: entrant.name, points }));

/** Plays every round. Whoever is earlier in the alphabet wins. */
async function playOut(event) {
  for (let step; (step = (await event.get('')).nextStep).action === 'pair';)
    for (const match of (await event.play(step.round)).filter(({ away }) => away)) {
      const [home, away] = [match.home, match.away].map(({ name }) => 50 - NAMES.indexOf(name) ** 2);
      await event.rule(match, home > away ? 'home' : 'away', { home, away });
    }
}

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  /** Requires that an event's export, and its signed record, both give its standings again. */
  async function expectCopiesAgree(organiser, event, settings) {
    const table = summary(await event.standings());
    const copy = await organise(organiser, settings);
    await ok(copy.send(await event.get('/results')));
    expect(summary(await copy.standings())).toEqual(expect.arrayContaining(table));
    const { verdict, competition } = new RecordVerifier({}).verify(
      JSON.stringify(await event.get('/record')),
    );
    expect(verdict).toBe('sound');
    expect(summary(competition.standings)).toEqual(table);
  }

  test('groups are arranged, played and cut to a double elimination', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, GROUPS, NAMES);
    const move = (name: string, group: number) =>
      organiser.patch(`${event.path}/entrants/${event.idOf(name)}`, { group });
    expect(await ok(move('Gus', 1))).toMatchObject({ group: 1, movable: true });
    await expectCopiesAgree(organiser, event, GROUPS);
    await playOut(event);
    expect(await problem(move('Gus', 2))).toBe('409 wrong-status');
    expect(await problem(organiser.patch(event.path, { groups: 3 }))).toBe('409 wrong-status');
    expect(
      (await event.standings()).map(({ group, rank, entrant }) => `${group}.${rank} ${entrant.name}`),
    ).toEqual(['1.1 Ann', '1.2 Dot', '1.3 Eve', '1.4 Gus', '2.1 Bob', '2.2 Cy', '2.3 Fay']);
    await expectCopiesAgree(organiser, event, GROUPS);
    expect((await event.get('/standings.csv')).split('\r\n')[0]).toMatch(/,group$/);

    const cut = (body: object) => organiser.post(`${event.path}/cut`, body);
    expect(await problem(cut({}))).toMatch(/^400/);
    expect(await problem(cut({ perGroup: 2, size: 3 }))).toBe('422 too-many-entrants');
    const finals = deskOf(
      organiser,
      (await ok(cut({ perGroup: 2, size: 5, format: 'double-elimination' }))).id,
    );
    expect(await finals.get('')).toMatchObject({ name: 'Winter League: top 5', groups: null, warnings: [] });
    await playOut(finals);
    expect(await problem(organiser.post(`${finals.path}/entrants`, { name: 'Late' }))).toBe(
      '409 entry-closed',
    );
    expect((await finals.standings()).map(({ lost }) => lost)).toEqual([0, 2, 2, 2, 2]);
    await expectCopiesAgree(organiser, finals, { format: 'double-elimination' });

    const query =
      'query ($id: String!) { competition(id: $id) { format bracket { champion { name } rounds { part } } } }';
    const { format, bracket } = await graphqlAt(here.service.url).get(query, { id: finals.id });
    expect([format, bracket.champion.name]).toEqual(['DOUBLE_ELIMINATION', 'Ann']);
    expect(new Set(bracket.rounds.map(({ part }) => part))).toEqual(new Set(['UPPER', 'LOWER', 'FINAL']));
  });

  test('only an organiser moves an entrant, and only a round robin has groups', async () => {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, GROUPS, [player]);
    expect(await problem(player.patch(`${event.path}/entrants/${event.idOf(player)}`, { group: 2 }))).toMatch(
      /^403/,
    );
    const swiss = { name: 'Swiss', format: 'swiss', groups: 2 };
    expect(await problem(organiser.post('/v1/competitions', swiss))).toMatch(/^400/);
  });

  test.each([
    ['letters', 'round,group,home,away,result\n1,B,Ann,Bob,1-0\n1,Group A,Cy,Dot,1-0', [2, 2, 1, 1]],
    ['nothing but who met whom', 'round,home,away,result\n1,Ann,Bob,1-0\n1,Cy,Dot,1-0', [1, 1, 2, 2]],
  ])('a file gives the groups by %s', async (_, file, groups) => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, GROUPS);
    await ok(event.send(file));
    expect((await event.get('/entrants')).items.map(({ group }) => group)).toEqual(groups);
    expect((await event.send('round,home,away,result\n2,Ann,Cy,1-0')).body.detail).toContain(
      'different groups',
    );
  });
});
