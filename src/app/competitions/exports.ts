import { z } from 'zod';
import { spreadsheet, type Cell } from '../../competitions/files/export.ts';
import { roundNumberSchema } from '../../competitions/settings.ts';
import { standings } from '../../competitions/standings/table.ts';
import type { Competition } from '../../competitions/competition.ts';
import { query } from '../operation.ts';
import { competitionIdInput, under } from './change.ts';
import { viewMatch, type MatchView } from './match-view.ts';
import { rosterOf, type Roster } from './roster.ts';
import { viewRound } from './round-view.ts';

const writesFile = {
  tag: 'Files',
  access: 'anyone',
  input: z.strictObject(competitionIdInput),
  output: z.string(),
  cost: 100,
} as const;

const CSV = { produces: 'text/csv' };

/** Scores are in two columns, since a spreadsheet would turn `2-1` into a date. */
const MATCH_HEADINGS = [
  'id',
  'round',
  'table',
  'date',
  'home',
  'away',
  'home score',
  'away score',
  'outcome',
];

function cellsOf(competition: Competition, roster: Roster, match: MatchView): Cell[] {
  const { id, round, table, date, home, away, bye, result } = match;
  const names = [roster.label(home.id), away && roster.label(away.id)];
  const scores = [result?.scores?.home ?? null, result?.scores?.away ?? null];
  return [
    competition.matches.get(id)?.rowId ?? id,
    round,
    table,
    date,
    ...names,
    ...scores,
    bye ?? result?.outcome ?? null,
  ];
}

export const resultsCsv = query({
  ...writesFile,
  name: 'resultsCsv',
  summary: 'Export every match as a results file',
  description:
    'It imports again to the same standings, less any adjustments. An entrant with no match has a row as `absent`.',
  route: under('GET', '/results', CSV),
  async run({ app }, { competitionId }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const matches = [...competition.matches.values()];
    const present = new Set(matches.flatMap(({ home, away }) => [home, away]));
    const idle = [...competition.entrants.values()].filter(
      ({ id, status }) => status !== 'invited' && !present.has(id),
    );
    return spreadsheet(MATCH_HEADINGS, [
      ...matches.map((match) => cellsOf(competition, roster, viewMatch(roster, match))),
      ...idle.map(({ id }) => [null, null, null, null, roster.label(id), null, null, null, 'absent']),
    ]);
  },
});

export const roundCsv = query({
  ...writesFile,
  name: 'roundCsv',
  summary: 'Export a round as a results file',
  route: under('GET', '/rounds/{number}/matches.csv', CSV),
  input: z.strictObject({ ...competitionIdInput, number: roundNumberSchema }),
  async run({ app }, { competitionId, number }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const { matches } = viewRound(roster, competition, number);
    return spreadsheet(
      MATCH_HEADINGS,
      matches.map((match) => cellsOf(competition, roster, match)),
    );
  },
});

const FIGURES = ['points', 'played', 'won', 'drawn', 'lost', 'for', 'against'] as const;

export const standingsCsv = query({
  ...writesFile,
  name: 'standingsCsv',
  summary: 'Export the standings',
  route: under('GET', '/standings.csv', CSV),
  async run({ app }, { competitionId }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const { tieBreaks } = competition.settings;
    const rows = standings(competition).map((row) => [
      row.rank,
      roster.label(row.entrant.id),
      ...FIGURES.map((figure) => row[figure]),
      ...tieBreaks.map((name) => row.tieBreaks[name] ?? null),
      row.entrant.club,
    ]);
    return spreadsheet(['rank', 'name', ...FIGURES, ...tieBreaks, 'club'], rows);
  },
});
