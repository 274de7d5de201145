import { z } from 'zod';
import { entrantsIn, isAdmitted, type Competition } from '../../../competitions/competition.ts';
import { leaderIn } from '../../../competitions/files/cells/claims.ts';
import { idKey } from '../../../competitions/files/cells/ids.ts';
import { writtenName } from '../../../competitions/files/cells/names.ts';
import { spreadsheet, type Cell } from '../../../competitions/files/export.ts';
import { hasBracket, roundNumberSchema } from '../../../competitions/settings.ts';
import { clubOf, reasonOf } from '../../../competitions/entrants/texts.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import type { App } from '../../app.ts';
import { query } from '../../operations/operation.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { rosterOf, type Roster } from '../players/roster.ts';
import { groupsIn, tableOf } from '../table.ts';
import { viewMatch, type MatchView } from '../views/match.ts';
import { viewRound } from '../views/round.ts';
import { competitionSize } from '../size.ts';
import type writeWorkbook from './write-workbook.ts';

const WRITE_WORKBOOK = new URL('write-workbook', import.meta.url);

const writesFile = {
  tag: 'Files',
  access: 'anyone',
  input: z.strictObject(competitionIdInput),
  output: z.string(),
  cost: 500,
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
] as const;

const ADJUSTMENT_HEADINGS = ['points adjustment', 'adjustment reason'] as const;

/** These are written only if some row has a value for them. */
const OPTIONAL_HEADINGS = ['round name', 'group'] as const;

type Heading =
  (typeof MATCH_HEADINGS | typeof ADJUSTMENT_HEADINGS)[number] | (typeof OPTIONAL_HEADINGS)[number];
type SheetRow = Partial<Record<Heading, Cell | undefined>>;

function sheet(usual: readonly Heading[], rows: readonly SheetRow[]): string {
  const headings = [...usual, ...OPTIONAL_HEADINGS.filter((heading) => rows.some((row) => row[heading]))];
  const cells = rows.map((row) => headings.map((heading) => row[heading] ?? null));
  return spreadsheet(headings, cells);
}

/** The id that each match had in its file, unless two files used the same. */
function rowIdsIn({ matches }: Competition): Map<string, string> {
  const holders = new Map<string | null, [string, string] | null>();
  for (const { id, rowId } of matches.values())
    if (rowId !== null) holders.set(idKey(rowId), holders.has(idKey(rowId)) ? null : [id, rowId]);
  return new Map([...holders.values()].filter((holder) => holder !== null));
}

/** An outcome that follows from the scores is left out, or it would overrule a score that is corrected in the sheet. */
function rowOf(rowIds: ReadonlyMap<string, string>, roster: Roster, match: MatchView): SheetRow {
  const { id, round, table, date, home, away, bye, result } = match;
  const scores = result?.scores;
  return {
    id: rowIds.get(id) ?? id,
    round,
    'round name': match.roundName,
    group: groupsIn(roster.competition).get(home.id),
    table,
    date,
    home: writtenName(roster.label(home.id)),
    away: away && writtenName(roster.label(away.id)),
    'home score': scores?.home,
    'away score': scores?.away,
    outcome: scores && leaderIn(scores) === result.outcome ? null : (bye ?? result?.outcome),
  };
}

export const resultsCsv = query({
  ...writesFile,
  name: 'resultsCsv',
  summary: 'Export every match as a results file',
  description:
    'It imports again to the same standings. An entrant with no match has a row as `absent`, and each adjustment has a row.',
  route: under('GET', '/results', CSV),
  size: competitionSize,
  async run({ app }, { competitionId }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const matches = [...competition.matches.values()];
    // An import numbers tables in the order of the rows, and in a bracket they decide who meets next.
    if (hasBracket(competition.settings.format))
      matches.sort((a, b) => (a.round ?? 0) - (b.round ?? 0) || (a.table ?? 0) - (b.table ?? 0));
    const present = entrantsIn(matches);
    const idle = [...competition.entrants.values()].filter(
      (entrant) => isAdmitted(entrant) && !present.has(entrant.id),
    );
    const texts = await readTexts(app.database.prisma, competitionId);
    const adjustments = competition.adjustments.map((each) => ({ ...each, reason: reasonOf(each, texts) }));
    const rowIds = rowIdsIn(competition);
    return sheet(
      [...MATCH_HEADINGS, ...(adjustments.length > 0 ? ADJUSTMENT_HEADINGS : [])],
      [
        ...matches.map((match) => rowOf(rowIds, roster, viewMatch(roster, match))),
        ...idle.map(({ id }) => ({
          home: writtenName(roster.label(id)),
          outcome: 'absent',
          group: groupsIn(competition).get(id),
        })),
        ...adjustments.map(({ entrant, points, reason }) => ({
          home: writtenName(roster.label(entrant)),
          'points adjustment': points,
          'adjustment reason': reason,
        })),
      ],
    );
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
    const rowIds = rowIdsIn(competition);
    return sheet(
      MATCH_HEADINGS,
      matches.map((match) => rowOf(rowIds, roster, match)),
    );
  },
});

const FIGURES = ['points', 'played', 'won', 'drawn', 'lost', 'for', 'against'] as const;

async function standingsTable(
  app: Pick<App, 'competitions' | 'database'>,
  competitionId: string,
): Promise<[headings: string[], rows: Cell[][]]> {
  const competition = await app.competitions.load(competitionId);
  const roster = await rosterOf(app, competition);
  const { tieBreaks, groups } = competition.settings;
  const texts = await readTexts(app.database.prisma, competitionId);
  const rows = tableOf(competition).map((row) => [
    row.rank,
    roster.label(row.entrant.id),
    ...FIGURES.map((figure) => row[figure]),
    ...tieBreaks.map((name) => row.tieBreaks[name] ?? null),
    clubOf(row.entrant, texts),
    row.byes,
    row.entrant.status,
    ...(groups ? [row.group] : []),
  ]);
  return [
    ['rank', 'name', ...FIGURES, ...tieBreaks, 'club', 'byes', 'status', ...(groups ? ['group'] : [])],
    rows,
  ];
}

export const standingsCsv = query({
  ...writesFile,
  name: 'standingsCsv',
  summary: 'Export the standings',
  route: under('GET', '/standings.csv', CSV),
  run: async ({ app }, { competitionId }) => spreadsheet(...(await standingsTable(app, competitionId))),
});

export const standingsXlsx = query({
  ...writesFile,
  name: 'standingsXlsx',
  summary: 'Export the standings as a workbook',
  description: 'GraphQL gives it in base64.',
  route: under('GET', '/standings.xlsx', {
    produces: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    binary: true,
  }),
  async run({ app }, { competitionId }) {
    const [headings, rows] = await standingsTable(app, competitionId);
    const bytes = await app.threads.run<typeof writeWorkbook>(WRITE_WORKBOOK, {
      sheet: 'Standings',
      headings,
      rows,
    });
    return Buffer.from(bytes).toString('base64');
  },
});
