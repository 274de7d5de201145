import { counted } from '../../text/words.ts';
import { bracketRules } from '../brackets/rules.ts';
import { activeEntrants, entrantsIn, isSettled, sidesOf, type Competition } from '../competition.ts';
import type { DraftLine } from '../events.ts';
import { Meetings } from '../pairing/meetings.ts';

export const WARNING_CODES = [
  'results-missing',
  'rematch',
  'second-bye',
  'unpaired',
  'bye-requested',
  'knocked-out',
  'suspended',
] as const;

export interface Warning {
  readonly code: (typeof WARNING_CODES)[number];
  readonly detail: string;
  readonly entrants: readonly string[];
}

/** One warning about these entrants, or none if there are none. */
function about(entrants: readonly string[], code: Warning['code'], detail: string): Warning[] {
  return entrants.length > 0 ? [{ code, detail, entrants }] : [];
}

function rematches(competition: Competition, pairings: readonly DraftLine[]): Warning[] {
  const meetings = new Meetings(competition);
  return pairings.flatMap(({ home, away }) =>
    away === null || meetings.areDue(home, away)
      ? []
      : about([home, away], 'rematch', 'They have met before.'),
  );
}

function inBracket(competition: Competition, number: number, pairings: readonly DraftLine[]): Warning[] {
  const reached = bracketRules(competition)?.progress(competition);
  const out = pairings.flatMap(sidesOf).filter((id) => (reached?.get(id) ?? number) < number);
  const isKnockout = competition.settings.format === 'knockout';
  return about(out, 'knocked-out', isKnockout ? 'Did not win the round before.' : 'Is out of both brackets.');
}

function inSwiss(competition: Competition, number: number, pairings: readonly DraftLine[]): Warning[] {
  const matches = [...competition.matches.values()];
  const missing = matches.filter((match) => !isSettled(match)).length;
  const detail = `It was paired without the result of ${counted(missing, 'match', 'matches')}.`;

  const hadBye = entrantsIn(matches.filter(({ bye }) => bye === 'bye'));
  const secondByes = pairings.filter(({ home, bye }) => bye === 'bye' && hadBye.has(home));
  const resting = entrantsIn(pairings.filter(({ bye }) => bye === 'half-bye'));
  const paired = entrantsIn(pairings);
  const playing = activeEntrants(competition);
  const denied = playing.flatMap(({ id, requestedByes }) =>
    requestedByes.includes(number) && !resting.has(id) ? [id] : [],
  );
  const left = playing.flatMap(({ id }) => (paired.has(id) ? [] : [id]));
  return [
    ...(missing > 0 ? [{ code: 'results-missing', detail, entrants: [] } as const] : []),
    ...rematches(competition, pairings),
    ...secondByes.flatMap(({ home }) => about([home], 'second-bye', 'This is a second bye.')),
    ...about(denied, 'bye-requested', 'Asked for a bye in this round, and this draft does not give it.'),
    ...about(left, 'unpaired', 'Not in the draft, and so absent.'),
  ];
}

function ofFormat(competition: Competition, number: number, pairings: readonly DraftLine[]): Warning[] {
  const { format } = competition.settings;
  if (format === 'swiss') return inSwiss(competition, number, pairings);
  if (format === 'round-robin') return rematches(competition, pairings);
  return inBracket(competition, number, pairings);
}

/** What an organiser should know before publishing a draft. No warning prevents publishing. */
export function warningsAbout(
  competition: Competition,
  number: number,
  isSuspended: (entrant: string) => boolean = () => false,
): Warning[] {
  const pairings = competition.drafts.get(number)?.pairings;
  if (!pairings) return [];
  const suspended = pairings.flatMap(sidesOf).filter(isSuspended);
  return [
    ...ofFormat(competition, number, pairings),
    ...about(suspended, 'suspended', 'Suspended, and so cannot sign in to play or report.'),
  ];
}
