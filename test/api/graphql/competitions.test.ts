import { expect, onTestFinished, test } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { asRest, everything, graphqlAt, withoutNulls } from '../../support/graphql.ts';
import { serviceOn } from '../../support/service.ts';

test('a results file in UTF-16 is imported while the standings are watched, and REST agrees', async () => {
  const service = await serviceOn(DATABASES.at(-1));
  onTestFinished(() => service.close());
  const ann = await service.signUp('Ann');
  const graphql = graphqlAt(service.url, ann.token);
  const { id } = await graphql.get(
    'mutation { createCompetition(input: { format: LEAGUE, name: "Club night" }) { id } }',
  );
  const live = graphql
    .connect()
    .open(`subscription { liveStandings(competitionId: "${id}") { items { entrant { name } } } }`);
  expect((await live.next()).value.data.liveStandings.items).toEqual([]);

  const file = Buffer.from('\uFEFFhome,away,home score,away score\r\nZoë,Bo,3,1\r\n', 'utf16le');
  const report = await graphql.get(
    'mutation ($input: ImportResultsInput!) { importResults(input: $input) { rows added } }',
    {
      input: { competitionId: id, file: { base64: file.toString('base64') } },
    },
  );
  expect(report).toEqual({ rows: 1, added: 1 });
  expect((await live.next()).value.data.liveStandings.items.map(({ entrant }) => entrant.name)).toEqual([
    'Zoë',
    'Bo',
  ]);

  const path = `/v1/competitions/${id}`;
  for (const [field, type] of [
    ['standings', 'Standings'],
    ['history', 'HistoryPage'],
    ['matches', 'MatchPage'],
  ]) {
    const answer = await graphql.get(`{ ${field}(competitionId: "${id}") ${everything(type)} }`);
    expect(withoutNulls(asRest(type, answer))).toEqual(
      withoutNulls((await ann.get(`${path}/${field}`)).body),
    );
  }
  const csv = await ann.get(`${path}/standings`, { accept: 'text/csv' });
  expect(await graphql.get(`{ standingsCsv(competitionId: "${id}") }`)).toBe(csv.body);
});
