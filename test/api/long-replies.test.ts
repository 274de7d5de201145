import { expect, test } from 'vitest';
import { organise, venue } from '../support/competition.ts';
import { ok } from '../support/games.ts';
import { graphqlAt } from '../support/graphql.ts';

const ROWS = 2000;
const here = venue('embedded');

test("a large league's rounds are whole and in order, over REST, GraphQL and as a file", async () => {
  const [organiser] = await here.players(1);
  const desk = await organise(organiser, { format: 'league' });
  // One long round, and many short ones.
  const rows = Array.from({ length: ROWS }, (_, id) => ({
    round: Math.max(1, (id >> 3) - 100),
    home: `Team ${id % 7}`,
    id,
  }));
  const lines = rows.map(({ id, round, home }) => `${id},${round},${home},Guests,1-0`);
  await ok(desk.send(['id,round,home,away,result', ...lines].join('\n')));
  const expected = rows.map(({ round, home }) => `${round} ${home}`);
  const brief = ({ items }) =>
    items.flatMap(({ matches }) => matches.map(({ round, home }) => `${round} ${home.name}`));

  expect(brief(await desk.get('/rounds'))).toEqual(expected);
  const file = (await desk.get('/results')).trim().split('\r\n').slice(1);
  expect(file.map((line) => line.split(',')).map((cells) => `${cells[1]} ${cells[4]}`)).toEqual(expected);

  const graphql = graphqlAt(here.service.url);
  const query = `{ rounds(competitionId: "${desk.id}") { items { matches { round home { name } } } } }`;
  // After a few runs it is compiled.
  for (let run = 0; run < 6; run++) expect(brief(await graphql.get(query))).toEqual(expected);
  const [{ data }] = await graphql.connect().all(query);
  expect(brief(data.rounds)).toEqual(expected);
});
