import { beforeAll, describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';
import { operatorOf } from '../../support/operator.ts';

const told = async (player, type: string) =>
  (await ok(player.get(`/v1/me/notices?types=${type}`))).items.map(({ text }) =>
    text.replace(/^Winter League(, |: )/, ''),
  );
const statuses = async (event) => (await event.get('/entrants')).items.map(({ status }) => status);
const drop = (event, who) => event.post(`/entrants/${event.idOf(who)}/drop`);

describe.each(DATABASES.slice(-1))('what follows from a change, on the %s database', (kind) => {
  const here = venue(kind);
  let operator;
  beforeAll(async () => void (operator = await operatorOf(here.service)));
  const moderate = (player, verb: string) => ok(operator.post(`/v1/admin/players/${player.id}/${verb}`, {}));

  test('a place from the waiting list is told to the player and the organiser, and lists follow it', async () => {
    const [organiser, ann, bob] = await here.players(3);
    const event = await organise(organiser, { format: 'swiss', maxEntrants: 2 }, ['Cy', ann, bob]);
    const listed = async (player, status: string) =>
      (await ok(player.get(`/v1/competitions?player=me&entrantStatus=${status}`))).items;
    expect(await listed(bob, 'waiting')).toHaveLength(1);
    await drop(event, ann);
    expect(await told(bob, 'admitted')).toEqual(['You were given a place from the waiting list.']);
    expect(await told(organiser, 'admitted')).toEqual([
      `${bob.name} was given a place from the waiting list.`,
    ]);
    expect(await told(ann, 'place-changed')).toEqual(['You have been dropped, and will not be paired.']);
    expect(await listed(bob, 'active')).toMatchObject([{ entrantCount: 2 }]);
    expect(await listed(ann, 'active')).toEqual([]);
    expect(await listed(ann, 'dropped')).toHaveLength(1);
  });

  test('nobody is admitted after the last round, or ahead of those who wait, until there is another', async () => {
    const [organiser, late] = await here.players(2);
    const event = await organise(organiser, { format: 'swiss', rounds: 1, maxEntrants: 2 }, [...'ABC']);
    await event.play(1);
    await drop(event, 'A');
    await event.enter(late);
    expect(await statuses(event)).toEqual(['dropped', 'active', 'waiting', 'waiting']);
    await ok(organiser.patch(event.path, { rounds: 2 }));
    expect(await statuses(event)).toEqual(['dropped', 'active', 'active', 'waiting']);
  });

  test('a suspended player is passed over until restored, and a draft warns of one', async () => {
    const [organiser, ann] = await here.players(2);
    const event = await organise(organiser, { format: 'swiss', maxEntrants: 2 }, ['A', 'B', ann, 'C']);
    await moderate(ann, 'suspend');
    for (const name of 'AB') await drop(event, name);
    expect((await statuses(event)).slice(2)).toEqual(['waiting', 'active']);
    await moderate(ann, 'restore');
    expect((await statuses(event)).slice(2)).toEqual(['active', 'active']);
    await moderate(ann, 'suspend');
    expect((await event.post('/rounds', { number: 1 })).warnings).toMatchObject([
      { code: 'suspended', entrants: [{ name: ann.name }] },
    ]);
  });

  test('a suspended player is off the leaderboard', async () => {
    const [ann, bob] = await here.players(2);
    const event = await organise(bob, { format: 'league', rated: true }, [ann, bob]);
    const rows = ['1-0', '0-1', '1-0', '1-1'].map((result) => `${ann.name},${bob.name},${result}\n`).join('');
    await ok(event.send(`home,away,result\n${rows.repeat(5)}`));
    expect(await told(ann, 'result-changed')).toEqual(['Several of your results were recorded or changed.']);
    const leaders = async () =>
      (await ok(bob.get('/v1/leaderboard'))).items.map(({ rank, player }) => [rank, player.id]);
    await moderate(ann, 'suspend');
    expect(await leaders()).toEqual([[1, bob.id]]);
    await moderate(ann, 'restore');
    expect(await leaders()).toHaveLength(2);
  });

  test("a player cannot take a fellow entrant's name, but can take the one that they had as a guest", async () => {
    const [organiser, ann] = await here.players(2);
    const event = await organise(organiser, { format: 'league' }, ['Jo Reid', 'Annie']);
    await event.post(`/entrants/${event.idOf('Annie')}/link`, { player: ann.id });
    await ok(ann.post(`${event.path}/entrants/${event.idOf('Annie')}/accept`));
    expect(await problem(ann.patch('/v1/me', { name: 'joreid' }))).toBe('409 name-taken');
    await ok(ann.patch('/v1/me', { name: 'Annie' }));
  });

  test('the opponent of a dropout is told, and a substitute takes the table', async () => {
    const [organiser, ann] = await here.players(2);
    const event = await organise(organiser, { format: 'swiss', maxEntrants: 4 }, [ann, ...'BCDE']);
    const [{ id, home }] = await event.play(1);
    await drop(event, 'C');
    expect(await told(ann, 'match-dropout')).toEqual(['Round 1: C dropped out before playing you.']);
    expect((await ok(organiser.get('/v1/me/notices?waiting=true'))).items).toMatchObject([{ matchId: id }]);
    expect(await event.get(`/matches/${id}`)).toMatchObject({
      dropouts: [{ name: 'C' }],
      substitute: { name: 'E' },
    });

    const substitution = { home: home.id, away: event.idOf('E'), replaces: id };
    expect(await problem(ann.post(`${event.path}/matches`, substitution))).toMatch(/^403/);
    const match = await event.post('/matches', substitution);
    expect(match).toMatchObject({ round: 1, table: 1, dropouts: [] });
    expect(await told(ann, 'match-withdrawn')).toEqual(['Round 1: Your match with C was withdrawn.']);
    await event.rule(match, 'home');
    const again = { ...substitution, replaces: match.id };
    expect(await problem(organiser.post(`${event.path}/matches`, again))).toBe('409 wrong-status');
  });

  test('a correction after the cut tells the organiser, and its warning goes when it is undone', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'swiss', rounds: 1 }, [...'ABCD']);
    const matches = await event.play(1);
    for (const match of matches) await event.rule(match, 'home');
    const knockout = await event.post('/cut', { size: 2 });
    const warnings = async () => (await ok(organiser.get(`/v1/competitions/${knockout.id}`))).warnings;
    await event.rule(matches[0], 'away');
    expect(await warnings()).toMatchObject([{ detail: expect.stringContaining('A no longer qualifies') }]);
    expect(await told(organiser, 'cut-outdated')).toHaveLength(1);
    await event.rule(matches[0], 'home');
    expect(await warnings()).toEqual([]);
  });

  test('the feed takes back a withdrawn round, and announces only its replacement', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'swiss' }, [...'AB']);
    await event.play(1);
    await ok(organiser.delete(`${event.path}/rounds/1`));
    await event.play(1);
    const feed = await organiser.stream(`/v1/feed?competition=${event.id}&last=10`);
    const types = (await feed.take(3)).map(({ type }) => type);
    feed.close();
    expect(types).toEqual(['competition-created', 'round-withdrawn', 'round-published']);
  });

  test('a round whose only match is removed, and then paired again, is announced once', async () => {
    const [organiser] = await here.players(1);
    const event = await organise(organiser, { format: 'swiss' }, [...'AB']);
    const [removed] = await event.play(1);
    await ok(organiser.delete(`${event.path}/matches/${removed.id}`));
    const [match] = await event.play(1);
    await event.rule(match, 'home');
    const feed = await organiser.stream(`/v1/feed?competition=${event.id}&last=10`);
    const types = (await feed.take(3)).map(({ type }) => type);
    feed.close();
    expect(types).toEqual(['competition-created', 'round-published', 'match-result']);
  });
});
