// The limits on requests, streams, GraphQL documents and unfinished games are tested beside those.
import { expect, test } from 'vitest';
import { largestScenario } from '../../rulesets/countdown/generated.ts';
import { largest } from '../../rulesets/grasshoppers/generated.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, sharedService } from '../../support/games.ts';

const shared = sharedService(DATABASES.at(-1));
const another = (list) => list.push({ ...list[0], id: 'one-more' });

test.each([
  ['100 soldiers a side', largestScenario, ({ sides }) => another(sides[0].soldiers)],
  ['200 terrain pieces', largestScenario, ({ terrain }) => another(terrain)],
  ['2000 corners', largestScenario, ({ terrain: [{ outline }] }) => outline.push(outline[0])],
  ['240 inches a side', largestScenario, ({ table }) => (table.width = 240.01)],
  ['50 turns', largestScenario, (scenario) => (scenario.turns = 51)],
  ['64 units', largest, ({ reserves }) => another(reserves)],
  ['50 men', largest, ({ profiles }) => (profiles[0].men = 51)],
  ['24 for fireRate', largest, ({ profiles }) => (profiles[0].fireRate = 25)],
  ['24 for defence', largest, ({ profiles }) => (profiles[0].defence = 25)],
  ['20', largest, ({ contacts }) => (contacts.atStart = 21)],
])('a scenario past the limit of %s is refused by name, wherever it is sent', async (limit, make, exceed) => {
  const scenario = structuredClone(make());
  exceed(scenario);
  const replies = [
    await shared.ann.post('/v1/scenarios', scenario),
    await shared.ann.post('/v1/games', { scenario }),
    await shared.ann.post('/v1/competitions', { name: 'Too large', format: 'league', scenario }),
  ];
  const refusal = [400, expect.stringContaining(`limit is ${limit}`)];
  expect(replies.map(({ status, body }) => [status, body.detail])).toEqual([refusal, refusal, refusal]);
});

test.each([
  ['round-robin', 128],
  ['swiss', 1024],
  ['knockout', 1024],
  ['league', 5000],
])('a %s takes %i entrants, and refuses one more by name', async (format, limit) => {
  const desk = await organise(shared.ann, { format });
  const rows = Array.from({ length: limit / 2 }, (_, row) => `1,Home ${row},Away ${row},1-0`);
  const file = ['round,home,away,result', ...rows].join('\n');
  const refusal = {
    status: 422,
    body: { code: 'too-many-entrants', detail: expect.stringContaining(`limit is ${limit} entrants`) },
  };
  expect(await desk.send(`${file}\n1,One,More,1-0`)).toMatchObject(refusal);
  await ok(desk.send(file));
  // The file has published a bracket, which is closed to anyone else.
  if (format === 'knockout') return;
  expect(await shared.ann.post(`${desk.path}/entrants`, { name: 'One More' })).toMatchObject(refusal);
});
