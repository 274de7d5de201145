// The columns that are not read as results are still checked, by their values, for anything that bears on one.
import {
  exactly,
  FORFEIT,
  leaderIn,
  NO_DRAW,
  NO_FORFEIT,
  opposite,
  UNPLAYED,
  vaguely,
  wonBy,
  type Claim,
} from '../cells/claims.ts';
import { readNote, sideNamed, type Parties } from '../cells/phrases.ts';
import { claimsIn } from '../cells/results.ts';
import { roughNumber } from '../cells/scores.ts';
import { readFlag } from '../cells/words.ts';
import { cellIn, holds, holdsNumbers, isScoreLike, type Column } from '../columns/column.ts';
import { FIRST, SECOND } from '../columns/headings.ts';
import { figuresIn, stepsOfRunningTotal, type ScorePair } from '../columns/score-pairs.ts';
import { areColours } from '../columns/sides.ts';
import type { SheetRow } from '../sheets/sheet.ts';
import { notationOf, ofColumn, scoresSource, winnerSource, type Source, type Style } from './sources.ts';

const ROWS_SAMPLED = 200;

const STATUS =
  /status|state|termination|note|comment|remark|decision|method|reason|info|condition|outcome|result|bemerkung|^$/;
const FORFEITS = /forfeit|walkover|noshow|^(?:wo|ff|defaulted)$/;
const DECIDER = /^(?:score)?(?:p|pens?|penalties|pso|so|(?:penalty)?shootout|penaltyscore|a?et|extratime)$/;
/** These hold scores or sides, and are plainly about something else: part of a match, a record, who began. */
const OTHER_MATTER =
  /^ht|half|hz|period|quarter|inning|^(?:set|game|leg|map|q|p)\d|agg|record|form|season|time|odds|predict|toss|first|start|host|venue|ground|stadium|country|city|location|place|report|submit|serve|favou?rite|initiative|attack|defend|colou?r|^(?:home|away)/;

/** What yes and no say, under each kind of heading. */
const FLAGS: [RegExp, Claim[], Claim[]][] = [
  [/^(?:is|was)?(?:tied?|drawn?)(?:game|match|flag)?$/, [wonBy('draw')], [NO_DRAW]],
  [/^(?:is|was|has)?(?:played|completed?|finished|done)$|^isresult$/, [], [UNPLAYED]],
  [/^(?:is|was)?(?:postponed|cancell?ed|abandoned|void(?:ed)?|unplayed)$/, [UNPLAYED], []],
  [/^(?:is)?bye$/, [exactly('bye')], []],
  [
    new RegExp(`^${FIRST}(?:team)?(?:win|won|winner)$`),
    [wonBy('home')],
    [{ allows: ['away', 'draw'], vague: true }],
  ],
  [
    new RegExp(`^${SECOND}(?:team)?(?:win|won|winner)$`),
    [wonBy('away')],
    [{ allows: ['home', 'draw'], vague: true }],
  ],
];

const OF_SIDE = { home: new RegExp(`^${FIRST}`), away: new RegExp(`^${SECOND}`) };

function seatInHeading({ key }: Column): 'home' | 'away' | undefined {
  return (['home', 'away'] as const).find((seat) => OF_SIDE[seat].test(key));
}

/** A flag, or the side that forfeited. A walkover's column may as well name the side that got it. */
function forfeitWitness(column: Column): Source {
  const owner = seatInHeading(column);
  const saysWho = !/walkover|^wo$|win/.test(column.key);
  return ofColumn(column, 'witness', (cell, parties) => {
    const flag = readFlag(cell);
    if (flag === false) return owner ? [] : [NO_FORFEIT];
    const seat = flag
      ? owner
      : (sideNamed(cell, parties) ?? ({ h: 'home', a: 'away' } as const)[cell.toLowerCase()]);
    if (seat && saysWho) return [exactly(`${seat}-forfeits`)];
    if (flag ?? seat) return [FORFEIT];
    const noted = readNote(cell, parties, true);
    return noted.length > 0 ? noted : [vaguely(FORFEIT)];
  });
}

function namesSides(column: Column, { sides }: Style, body: readonly SheetRow[]): boolean {
  const filled = body.filter((row) => cellIn(row, column) !== '').slice(0, ROWS_SAMPLED);
  const matching = (side: Column): number =>
    filled.filter((row) => cellIn(row, side) === cellIn(row, column)).length;
  const [home, away] = [matching(sides.home), matching(sides.away)];
  const isCopy = filled.length > 1 && Math.max(home, away) === filled.length;
  return !isCopy && (home + away) * 2 > filled.length;
}

function scoreWitness(column: Column, style: Style): Source {
  const notation = { ...notationOf(column, style), thousands: false };
  const decides = DECIDER.test(column.key);
  return ofColumn(column, 'witness', (cell, parties) => {
    const scores = claimsIn(cell, notation, parties)?.[0]?.scores;
    if (!scores) return readNote(cell, parties, false);
    if (!decides) return [{ ...wonBy(leaderIn(scores)), scores, unscored: true, vague: true }];
    return scores.home === scores.away ? [] : [{ ...wonBy(leaderIn(scores)), decider: true }];
  });
}

export function witnessIn(column: Column, style: Style, body: readonly SheetRow[]): Source | undefined {
  const { key, values, meaning } = column;
  if (values.length === 0) return undefined;
  if (FORFEITS.test(key)) return forfeitWitness(column);
  const [, yes, no] = FLAGS.find(([heading]) => heading.test(key)) ?? [];
  if (yes && no && values.every((cell) => readFlag(cell) !== undefined))
    return ofColumn(column, 'witness', (cell) => (readFlag(cell) ? yes : no));
  if (holdsNumbers(column)) return undefined;

  if (meaning?.field === 'winner' && !style.sides.byWinner) return winnerSource(column, style);
  const isOtherMatter = OTHER_MATTER.test(key) && !DECIDER.test(key) && !/result|outcome/.test(key);
  if (holds(column, isScoreLike) && !isOtherMatter) return scoreWitness(column, style);
  const note = (cell: string, parties: Parties): Claim[] =>
    readNote(cell, { ...parties, first: seatInHeading(column) ?? parties.first }, STATUS.test(key));
  if (/^ht|half/.test(key)) return undefined;
  if (isOtherMatter || !namesSides(column, style, body)) return ofColumn(column, 'witness', note);
  return ofColumn(column, 'witness', (cell, parties) => {
    const seat = sideNamed(cell, parties);
    if (!seat) return note(cell, parties);
    return meaning?.field === 'loser' ? [wonBy(opposite(seat))] : [vaguely(wonBy(seat))];
  });
}

/** A second pair of scores must match the first, and other points should at least favour the winner. */
export function witnessInPair(pair: ScorePair, style: Style, body: readonly SheetRow[]): Source | undefined {
  if (pair.kind === 'scores') return { ...scoresSource(pair, style), kind: 'witness' };
  const { sides } = style;
  if (pair.kind === 'doubtful' && (areColours(sides) || stepsOfRunningTotal(pair, sides, body) !== null))
    return undefined;
  // Few matches end in a shoot-out, so "penalties" in most rows are something else.
  const unequal = figuresIn(pair, body).filter(({ home, away }) => home !== away).length;
  const isShootOut = pair.kind === 'shoot-out' && unequal <= Math.max(2, body.length / 2);
  return {
    column: pair.home,
    kind: 'witness',
    read(row) {
      const [home, away] = [roughNumber(cellIn(row, pair.home)), roughNumber(cellIn(row, pair.away))];
      if (home === undefined || away === undefined || home === away) return [];
      const claim = wonBy(leaderIn({ home, away }));
      if (pair.kind === 'doubtful') return [vaguely(claim)];
      return [isShootOut ? { ...claim, decider: true } : { ...claim, decider: true, vague: true }];
    },
  };
}
