import { describe, expect, onTestFinished, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';

const told = async (player, query = '') =>
  (await ok(player.get(`/v1/me/notices${query}`))).items.map(({ type, waiting }) => [type, waiting]);

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = venue(kind);

  test('an invitation, a pairing, a report, a dispute and a ruling each reach whom they concern', async () => {
    const [organiser, ann, bob] = await here.players(3);
    const desk = await organise(organiser, { format: 'swiss', rounds: 1 }, [ann]);
    const stream = await bob.stream('/v1/me/stream');
    onTestFinished(stream.close);

    const place = await desk.post('/entrants', { player: bob.id });
    expect(await told(bob)).toEqual([['competition-invitation', true]]);
    await ok(bob.post(`${desk.path}/entrants/${place.id}/accept`));
    const [match] = await desk.play(1);
    expect(await told(bob, '?waiting=true')).toEqual([['paired', true]]);

    const result = `${desk.path}/matches/${match.id}/result`;
    await ok(ann.put(result, { outcome: 'home' }));
    expect(await told(bob, '?waiting=true')).toEqual([['result-to-confirm', true]]);
    await ok(bob.post(`${desk.path}/matches/${match.id}/dispute`));
    expect(await told(organiser)).toEqual([['result-disputed', true]]);
    await desk.rule(match, 'draw');

    expect(await told(ann)).toEqual([
      ['paired', false],
      ['result-disputed', false],
      ['ruling', false],
    ]);
    expect(await told(organiser, '?waiting=true')).toEqual([]);
    const heard = await stream.take(4);
    expect(heard.map(({ type }) => type)).toEqual([
      'competition-invitation',
      'paired',
      'result-to-confirm',
      'ruling',
    ]);
    expect(heard[3]).toMatchObject({ competitionId: desk.id, matchId: match.id, round: 1 });
  });

  test('a file of hundreds of fixtures tells each player of each match once', async () => {
    const [organiser, ann, bob] = await here.players(3);
    const desk = await organise(organiser, { format: 'league' }, [ann, bob]);
    const stream = await bob.stream('/v1/me/stream');
    onTestFinished(stream.close);
    const rows = Array.from({ length: 260 }, (_, id) => `${id},${ann.name},${bob.name},`);
    await ok(desk.send(['id,home,away,result', ...rows].join('\n')));

    const matches = (await desk.get('/matches?limit=1000')).items.map(({ id }) => `paired ${id}`).sort();
    expect((await stream.take(260)).map(({ type, matchId }) => `${type} ${matchId}`).sort()).toEqual(matches);
    expect(await told(ann, '?limit=1000')).toEqual(Array(260).fill(['paired', true]));
  });

  test("a notice keeps no name, so an erased player's is gone from it", async () => {
    const [organiser, ann, bob] = await here.players(3);
    await (await organise(organiser, { format: 'swiss', rounds: 1 }, [ann, bob])).play(1);
    const text = async () => JSON.stringify((await ok(ann.get('/v1/me/notices'))).items);
    expect(await text()).toContain(`You are paired with ${bob.name}.`);
    await ok(bob.delete('/v1/me'));
    expect(await text()).not.toContain(bob.name);
  });
});
