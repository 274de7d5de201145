import { describe, expect, test } from 'vitest';
import { concede, deskOf, organise, soon, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

const CLUBS = ['Hull', 'Leeds', 'York'];
const GUESTS = ['Ada', 'Ben', 'Cy', 'Dot', 'Eve'];

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);

  test('a real weekend: thirteen entrants, five Swiss rounds and a knockout of four', async () => {
    const [organiser, late, ...players] = await here.players(9);
    const event = await organise(organiser, {
      format: 'swiss',
      rounds: 5,
      scenario: 'orchard-farm',
      rated: true,
    });
    const clubOf = new Map();
    for (const [index, who] of [...players, ...GUESTS].entries()) {
      const { id, club } = await event.enter(who, CLUBS[index % 3]);
      clubOf.set(id, club);
    }
    const account = ({ name }) => [late, ...players].find((player) => player.name === name);
    const resultOf = (match, desk = event) => `${desk.path}/matches/${match.id}`;

    /** A tally kept apart from the service's: what each match or bye gave to whom. */
    const tally = new Map<string, [string, number][]>();
    const note = ({ id, home, away }, homePoints: number, awayPoints = 0) =>
      tally.set(id, [
        [home.name, homePoints],
        ...(away ? [[away.name, awayPoints] as [string, number]] : []),
      ]);
    async function expectTally() {
      const expected = Object.fromEntries(Object.keys(await event.points()).map((name) => [name, 0]));
      for (const [name, points] of [...tally.values()].flat()) expected[name] += points;
      await soon(event.points).toEqual(expected);
    }
    async function finish(matches) {
      for (const match of matches.filter(({ id }) => !tally.has(id))) {
        if (match.bye) note(match, match.bye === 'bye' ? 3 : 1);
        else if (match.game) await concede(account(match.away), match.game).then(() => note(match, 3));
        else if (match.table % 3 === 0) await event.rule(match, 'draw').then(() => note(match, 1, 1));
        else await event.rule(match, 'away', { home: 2, away: 7 }).then(() => note(match, 0, 3));
      }
      await expectTally();
      return matches;
    }

    const first = await finish(await event.play(1));
    expect(first.filter(({ home, away }) => clubOf.get(home.id) === clubOf.get(away.id))).toEqual([]);

    await event.enter(late, 'York');
    expect((await event.points())[late.name]).toBe(0);
    const second = await event.play(2);
    const disputed = second.find(({ game }) => game);
    await ok(account(disputed.home).put(`${resultOf(disputed)}/result`, { outcome: 'home' }));
    expect((await ok(account(disputed.away).post(`${resultOf(disputed)}/dispute`))).status).toBe('disputed');
    expect((await event.rule(disputed, 'draw')).result.source).toBe('ruling');
    expect((await ok(organiser.get(`/v1/games/${disputed.game}`))).status).toBe('cancelled');
    note(disputed, 1, 1);
    await finish(second);

    await ok(players[0].post(`${event.path}/entrants/${event.idOf(players[0])}/byes`, { round: 3 }));
    const third = await event.play(3);
    expect(third.at(-1)).toMatchObject({ home: { name: players[0].name }, bye: 'half-bye' });
    await event.rule(third[0], 'away-forfeits');
    note(third[0], 3);
    await finish(third);

    await event.post(`/entrants/${event.idOf('Cy')}/drop`);
    const fourth = await event.play(4);
    await event.rule(disputed, 'away');
    note(disputed, 0, 3);
    expect((await event.get('/rounds/4')).matches).toEqual(fourth);
    await finish(fourth);
    const fifth = await finish(await event.play(5));
    expect(await problem(organiser.post(`${event.path}/rounds`, { number: 6 }))).toBe('422 no-such-round');

    const namesIn = ({ home, away, bye }) => [home.name, away?.name ?? bye].sort().join();
    const meetings = [first, second, third, fourth, fifth].flat().map(namesIn);
    expect(new Set(meetings).size).toBe(meetings.length);
    expect([...fourth, ...fifth].map(namesIn).join()).not.toContain('Cy');
    const history = (await event.get('/history?limit=1000')).items;
    expect(history.filter(({ event }) => event.data.correction)).toMatchObject([
      { by: { id: organiser.id }, text: expect.stringContaining('in round 2: corrected to an away win') },
    ]);

    const top = (await event.standings()).filter(({ status }) => status === 'active').slice(0, 4);
    const [one, two, three, four] = top.map(({ entrant }) => entrant);
    const cut = await event.post('/cut', { size: 4, through: top.map(({ entrant }) => entrant.id) });
    const knockout = deskOf(organiser, cut.id);
    const semis = await knockout.play(1);
    expect(semis).toMatchObject([
      { home: one, away: four },
      { home: two, away: three },
    ]);
    await knockout.rule(semis[0], 'home');
    await knockout.rule(semis[1], 'draw');
    expect(await problem(organiser.post(`${knockout.path}/rounds`, { number: 2 }))).toBe(
      '409 round-unfinished',
    );
    await knockout.rule(await ok(organiser.post(`${resultOf(semis[1], knockout)}/replay`)), 'home');
    await knockout.rule((await knockout.play(2))[0], 'away');
    expect((await knockout.get('/bracket')).rounds.at(-1).ties).toMatchObject([
      { home: one, away: three, winner: three },
    ]);
    expect((await knockout.standings())[0]).toMatchObject({ rank: 1, entrant: three });
  });
});
