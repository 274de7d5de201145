// What words say about a result: "Red won on penalties", "walkover", "postponed".
import {
  DECISIVE,
  exactly,
  FORFEIT,
  opposite,
  UNPLAYED,
  vaguely,
  wonBy,
  type Claim,
  type Mark,
  type Seat,
} from './claims.ts';
import { wordsOf } from './words.ts';

/** A row's names, and the side that "Win" or "Loss" is about. */
export interface Parties {
  readonly home: string | undefined;
  readonly away: string | undefined;
  readonly first: Seat;
}

const whole = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);
const within = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join('|')})\\b`);

const FORFEITED = 'forfeit(?:s|ed|ure)?|forfait|walk ?over|w o|no ?show|kampflos';
const FORFEITED_IN_SHORT = 'wo|ff|def|default(?:s|ed)?|awd|awarded';
const CALLED_OFF =
  'postponed|cancell?ed|abandoned|void(?:ed)?|annulled|not played|unplayed|called off|rained (?:off|out)|no result|no contest|abgesagt|verlegt|aplazado';
const NOT_OVER =
  'ppd|pst|pp|p p|canc|abd|n r|ns|scheduled|rescheduled|timed|upcoming|pending|fixture|not started|not yet played|to be played|live|playing|ongoing|in (?:progress|play)|unfinished|adjourned|suspended|interrupted|aborted';
const SHOOT_OUT = 'pens?|penalt(?:y|ies)|pso|shoot ?out|tie ?break(?:er|s)?|armageddon|super over';
const DRAWN = 'draw|drawn|drew|tie|tied|jigo|remis|unentschieden';
const MATCH = '(?:(?:match|game) (?:was )?)?';

const ROLES: [Seat, RegExp][] = [
  ['home', /\b(?:home(?: team| side)?|hosts?|white|(?:player|team|p) ?[1a])\b/g],
  ['away', /\b(?:away(?: team| side)?|visitors?|black|(?:player|team|p) ?[2b])\b/g],
];

/** The cell's words, with `HOME` or `AWAY` wherever it means a side, by its name or by its role. */
function withSides(cell: string, parties: Parties): string {
  const named = (['home', 'away'] as const)
    .map((seat) => [seat, wordsOf(parties[seat] ?? '')] as const)
    .filter(([, name]) => name !== '')
    .sort(([, a], [, b]) => b.length - a.length);
  // Names that differ only in their accents or punctuation cannot be told apart here.
  if (named[0]?.[1] === named[1]?.[1]) named.length = 0;
  let text = ` ${wordsOf(cell)} `;
  for (const [seat, name] of named) text = text.replaceAll(` ${name} `, ` ${seat.toUpperCase()} `);
  return ROLES.reduce((so, [seat, role]) => so.replace(role, seat.toUpperCase()), text).trim();
}

function seatIn(text: string): Seat {
  return /HOME|AWAY/.exec(text)?.[0] === 'HOME' ? 'home' : 'away';
}

/** The side that a cell names, if that is all that it does. */
export function sideNamed(cell: string, parties: Parties): Seat | undefined {
  const text = withSides(cell, parties);
  return /^(?:HOME|AWAY)$/.test(text) ? seatIn(text) : undefined;
}

const SIDE = '(?:HOME|AWAY)';
const HOW = '(?: the (?:match|game|tie))?(?: (?:by|on|after|in|with|via) .+| (?:ot|so|aet))?';
const SIDE_WON = whole(
  `${SIDE} (?:win|wins|won|victory|advances?|advanced|(?:beat|beats|defeated) ${SIDE})${HOW}`,
  `(?:win|won|victory|winner)(?: for| by| to)? ${SIDE}${HOW}`,
  `(?:${FORFEITED}|${MATCH}awarded)(?: win)? (?:to|for) ${SIDE}`,
  `${SIDE} (?:walk ?over|forfeit win)`,
);
const SIDE_LOST = whole(`${SIDE} (?:loss|loses|lost|resigns|resigned|retired|conceded|concedes)${HOW}`);
const SIDE_FORFEITED = whole(
  `${SIDE} (?:was a )?(?:forfeit(?:s|ed)?|default(?:s|ed)?|no ?show|(?:did not|didn t) (?:show|turn up|show up))${HOW}`,
  `${MATCH}(?:forfeit(?:ed)?|default(?:ed)?|no ?show) (?:by|from) ${SIDE}`,
);
const BOTH_FORFEITED = whole(
  `(?:double|both)(?: sides| teams| players)? (?:${FORFEITED}|${FORFEITED_IN_SHORT})`,
);
const ANY_FORFEIT = within(FORFEITED, FORFEITED_IN_SHORT);
const ANY_SHOOT_OUT = within(SHOOT_OUT);

/** A win, with whatever the rest of its phrase says of how it came. */
function winIn(text: string, winner: Mark): Claim[] {
  if (ANY_FORFEIT.test(text)) return [wonBy(winner), FORFEIT];
  return [ANY_SHOOT_OUT.test(text) ? { ...wonBy(winner), decider: true } : wonBy(winner)];
}

function aboutSide(text: string): Claim[] | undefined {
  if (BOTH_FORFEITED.test(text)) return [exactly('both-forfeit')];
  if (SIDE_FORFEITED.test(text)) return [exactly(`${seatIn(text)}-forfeits`)];
  if (SIDE_WON.test(text)) return winIn(text, seatIn(text));
  return SIDE_LOST.test(text) ? winIn(text, opposite(seatIn(text))) : undefined;
}

const STATUSES = (isSure: boolean): [RegExp, Claim][] => [
  [whole(`${MATCH}(?:(?:by|won by) )?(?:${FORFEITED}${isSure ? `|${FORFEITED_IN_SHORT}` : ''})`), FORFEIT],
  [whole(`${MATCH}(?:${CALLED_OFF}${isSure ? `|${NOT_OVER}` : ''})`), UNPLAYED],
];
const [IN_STATUS_COLUMN, IN_ANY_COLUMN] = [STATUSES(true), STATUSES(false)];
const BYE = whole(`(?:${SIDE} (?:has|had|gets|got|was (?:awarded|assigned|given)) a )?bye`);
const DRAW = whole(`${MATCH}(?:a |intentional )?(?:${DRAWN})(?: game| match)?${HOW}`);
const FIRST_WON = whole(`(?:w|win|won|wins|victory)${HOW}`, `(?:${FORFEITED}|bye) win`);
const FIRST_LOST = whole(`(?:l|loss|lost|lose|loses|defeat)${HOW}`, `(?:${FORFEITED}) loss`);

export interface Phrase {
  readonly claims: Claim[];
  /** The side that the phrase is about. A score beside it starts with theirs: "Blue won 2-1". */
  readonly subject?: Seat;
}

/** A phrase in a column that is known to hold results. Undefined if it is not understood. */
export function readPhrase(cell: string, parties: Parties): Phrase | undefined {
  const text = withSides(cell, parties);
  if (/^(?:HOME|AWAY)$/.test(text)) return { claims: [wonBy(seatIn(text))], subject: seatIn(text) };
  const claims = aboutSide(text);
  if (claims) return { claims, subject: seatIn(text) };
  if (BYE.test(text)) return { claims: [exactly('bye')] };
  if (DRAW.test(text)) return { claims: [wonBy('draw')] };
  const status = IN_STATUS_COLUMN.find(([pattern]) => pattern.test(text))?.[1];
  if (status) return { claims: [status] };
  if (FIRST_WON.test(text)) return { claims: winIn(text, parties.first) };
  return FIRST_LOST.test(text) ? { claims: winIn(text, opposite(parties.first)) } : undefined;
}

/** Spares the work of finding the sides in the many cells that say nothing. */
const MAY_BEAR = new RegExp(
  within(FORFEITED, FORFEITED_IN_SHORT, CALLED_OFF, NOT_OVER, DRAWN, SHOOT_OUT, 'bye|show|turn up').source +
    '|\\b(?:w[io]n|vict|los[est]|defeat|beat|advanc|resign|retire|conced|disqualif)',
);
const HINTS: [RegExp, Claim][] = [
  [
    within(FORFEITED, 'awarded|defaulted|by default|disqualified|(?:did not|didn t) (?:show|turn up)'),
    FORFEIT,
  ],
  [within(CALLED_OFF), UNPLAYED],
  [within(`(?:won|wins|win|lost|decided) .*(?:${SHOOT_OUT})`), DECISIVE],
];
const NO_HINT =
  /\b(?:no|not a) (?:forfeit|walk ?over)|\b(?:postponed from|(?:originally|previously) \w+)|time forfeit|penalty awarded|awarded a penalty/g;

/**
 * What a cell says in a column that is not known to hold results. Only in a column of statuses or notes can a word
 * such as "live" or "default" be about the match.
 */
export function readNote(cell: string, parties: Parties, isStatusColumn: boolean): Claim[] {
  if (!MAY_BEAR.test(wordsOf(cell))) return [];
  const text = withSides(cell, parties);
  const status = (isStatusColumn ? IN_STATUS_COLUMN : IN_ANY_COLUMN).find(([each]) => each.test(text))?.[1];
  if (status) return [status];
  if (BYE.test(text)) return parties.home && parties.away ? [] : [exactly('bye')];
  const claims = aboutSide(text) ?? (DRAW.test(text) ? [wonBy('draw')] : undefined);
  if (claims) return isStatusColumn ? claims : claims.map(vaguely);
  if (FIRST_WON.test(text) || FIRST_LOST.test(text))
    return readPhrase(cell, parties)?.claims.map(vaguely) ?? [];
  const prose = text.replace(NO_HINT, '');
  const hint = HINTS.find(([pattern]) => pattern.test(prose))?.[1];
  return hint ? [vaguely(hint)] : [];
}
