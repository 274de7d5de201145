import { expect, test, vi } from 'vitest';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, sharedService } from '../../support/games.ts';
import { competitionStream } from '../../../src/app/competitions/stream.ts';
import { EventStore } from '../../../src/app/streams/event-store.ts';

const here = sharedService(DATABASES.at(-1));

test('a crowd that asks for a competition after a restart folds it once, and shares one copy', async () => {
  const desk = await organise(here.ann, { format: 'league' });
  const rows = Array.from({ length: 600 }, (_, index) => `Home ${index % 30},Away ${index % 29},1,0`);
  await ok(desk.send(['home,away,home_score,away_score', ...rows].join('\n')));

  const fold = vi.fn(competitionStream.fold);
  const restarted = new EventStore(here.service.app, { ...competitionStream, fold });
  const copies = await Promise.all(Array.from({ length: 60 }, () => restarted.load(desk.id)));
  expect([fold.mock.calls.length, new Set(copies).size, copies[0].matches.size]).toEqual([1, 1, 600]);
});

test('the cache has room for ten leagues of 20,000 matches, and for four of the largest', async () => {
  const empty = await here.service.app.competitions.load((await organise(here.ann, { format: 'league' })).id);
  const fitting = (matches, entrants) =>
    competitionStream.cacheWeight /
    competitionStream.weight({ ...empty, matches: { size: matches }, entrants: { size: entrants } });
  expect(fitting(20_000, 1000)).toBeGreaterThanOrEqual(10);
  expect(fitting(50_000, 5000)).toBeGreaterThanOrEqual(4);
});
