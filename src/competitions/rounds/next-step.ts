import { isSettled, type Competition, type Match } from '../competition.ts';
import { dropoutsIn } from '../matches/dropouts.ts';
import { canPairSwiss } from '../pairing/swiss.ts';
import { isRefusal } from '../refusal.ts';
import { nextRound } from './planned.ts';
import type { Texts } from '../entrants/texts.ts';
import { planRound } from './rounds.ts';

export const NEXT_ACTIONS = [
  'add-entrants',
  'pair',
  'pair-by-hand',
  'pair-again',
  'discard-draft',
  'publish',
  'settle-disputes',
  'settle-dropouts',
  'enter-results',
  'decide-draws',
  'finish',
] as const;

type Action = (typeof NEXT_ACTIONS)[number];

export interface NextStep {
  readonly action: Action;
  /** The round that has a draft, or else the next one to pair. */
  readonly round: number;
  /** How many matches the action is about. */
  readonly matchCount: number;
  /** Whether `round` can be paired now, even if results are still to come. */
  readonly canPair: boolean;
}

/** Clubs only choose between pairings, so they have no bearing on whether there is one. */
const NO_CLUBS: Texts = new Map();

/** What stands between now and a draft of this round. It asks the pairing itself, so that `pair` is never refused. */
function towardsPairing(competition: Competition, number: number): Action {
  const { settings, matches } = competition;
  // A drawn final needs deciding even when `rounds` allows no round after it.
  const plan = planRound({ ...competition, settings: { ...settings, rounds: null } }, number, NO_CLUBS);
  if (isRefusal(plan) && plan.code === 'round-unfinished') return 'decide-draws';
  if (number > (settings.rounds ?? number)) return 'finish';
  if (isRefusal(plan)) {
    const isShort = plan.code === 'too-few-entrants';
    return isShort && (matches.size === 0 || settings.format === 'swiss') ? 'add-entrants' : 'finish';
  }
  if (!('contenders' in plan) || canPairSwiss(plan)) return 'pair';
  return settings.rounds === null ? 'finish' : 'pair-by-hand';
}

/** The first kind of open match that needs the organiser, and those matches. */
function outstanding(competition: Competition): [Action, Match[]] | undefined {
  const open = [...competition.matches.values()].filter((match) => !isSettled(match));
  const kinds: [Action, Match[]][] = [
    ['settle-disputes', open.filter(({ report }) => report?.disputed)],
    ['settle-dropouts', open.filter((match) => dropoutsIn(competition, match).length > 0)],
    ['enter-results', open],
  ];
  return kinds.find(([, matches]) => matches.length > 0);
}

/** What an organiser should do next. Null in a league or a ladder, which have no rounds to pair. */
export function nextStep(competition: Competition): NextStep | null {
  const { settings, drafts, revision } = competition;
  if (settings.format === 'league' || settings.format === 'ladder') return null;

  const round = drafts.size > 0 ? Math.min(...drafts.keys()) : nextRound(competition);
  const pairing = towardsPairing(competition, round);
  const step = { round, matchCount: 0, canPair: pairing === 'pair' };
  const draft = drafts.get(round);
  if (draft?.revision === revision) return { ...step, action: 'publish' };
  if (draft) return { ...step, action: step.canPair ? 'pair-again' : 'discard-draft' };

  const [action, matches] = outstanding(competition) ?? [pairing, []];
  return { ...step, action, matchCount: matches.length };
}
