import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok } from '../../support/games.ts';
import { leagueFile, leagueTable, noLeagueData } from '../../support/league-data.ts';

const FOOTBALL = { format: 'league' };
const CHESS = { points: { win: 1, draw: 0.5 } };
const SWISS = { ...CHESS, format: 'swiss', tieBreakRules: 'fide-2023' };
const ROUND_ROBIN = { ...CHESS, format: 'round-robin', tieBreaks: ['sonneborn-berger'] };

describe.skipIf(noLeagueData).each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);

  test.each([
    ['premier-2020-21', FOOTBALL],
    ['championship-2011-12', FOOTBALL],
    ['fide-2023-swiss16', SWISS],
    ['womens-world-rapid-2024', SWISS],
    ['fide-2023-roundrobin6', ROUND_ROBIN],
    ['uzchess-2025', ROUND_ROBIN],
  ])('%s gives its published table, and so does its export', async (name, settings) => {
    const [organiser] = await here.players(1);
    const expected = leagueTable(`${name}-expected.csv`);

    async function expectPublished(file, deduct = false) {
      const event = await organise(organiser, settings);
      const { guests } = await ok(event.send(file));
      const portsmouth = deduct && guests.find((guest) => guest.name === 'Portsmouth');
      if (portsmouth)
        await event.post('/adjustments', { entrant: portsmouth.id, points: -10, reason: 'Administration' });

      const rows = (await event.standings()).map((row) => ({
        ...row,
        ...row.tieBreaks,
        name: row.entrant.name,
      }));
      expect(rows).toHaveLength(expected.length);
      for (const { name, ...figures } of expected) {
        const given = Object.entries(figures).flatMap(([field, value]) =>
          value === '' ? [] : [[field, Number(value)]],
        );
        expect(rows.find((row) => row.name === name)).toMatchObject(Object.fromEntries(given));
      }
      return event;
    }

    const event = await expectPublished(leagueFile(`${name}.csv`), name.startsWith('championship'));
    await expectPublished(await event.get('/results'));
  });
});
