import { memoize } from '../memoize.ts';
import { sidesOf, type Competition, type Match } from './competition.ts';

/** Something that a player should know of, for as long as it stands. */
export interface Obligation {
  readonly type: 'competition-invitation' | 'paired' | 'result-to-confirm' | 'result-disputed';
  readonly player: string;
  readonly match: Match | null;
  /** False where the player has nothing to do: for a bye, a match whose game tells them, or once it is up to someone else. */
  readonly waiting: boolean;
  /** When this changes, the player is told again. */
  readonly terms: string;
}

function* ofMatch({ entrants, organisers }: Competition, match: Match): Generator<Obligation> {
  const { report, bye } = match;
  if (match.result || (bye && match.origin === 'imported')) return;
  for (const entrant of sidesOf(match)) {
    const player = entrants.get(entrant)?.player;
    if (!player) continue;
    const terms = `${match.home} ${match.away}`;
    yield { type: 'paired', player, match, waiting: !bye && !report && !match.game, terms };
    if (report?.disputed) {
      if (report.entrant === entrant)
        yield { type: 'result-disputed', player, match, waiting: false, terms: '' };
    } else if (report && report.entrant !== entrant) {
      yield { type: 'result-to-confirm', player, match, waiting: true, terms: JSON.stringify(report) };
    }
  }
  if (report?.disputed)
    for (const player of organisers)
      yield { type: 'result-disputed', player, match, waiting: true, terms: '' };
}

function* allOf(competition: Competition): Generator<Obligation> {
  if (competition.status === 'deleted') return;
  for (const { id, invitee: player } of competition.entrants.values())
    if (player !== null)
      yield { type: 'competition-invitation', player, match: null, waiting: true, terms: id };
  for (const match of competition.matches.values()) yield* ofMatch(competition, match);
}

/** One for each player, type and match. An organiser's part in a dispute outranks their part as a player. */
const byKey = memoize(
  (competition: Competition): ReadonlyMap<string, Obligation> =>
    new Map([...allOf(competition)].map((each) => [`${each.player} ${each.type} ${each.match?.id}`, each])),
);

/** Those that a change brings about. */
export function newObligations(before: Competition | undefined, after: Competition): Obligation[] {
  const earlier = before && byKey(before);
  return [...byKey(after)].flatMap(([key, each]) => (earlier?.get(key)?.terms === each.terms ? [] : each));
}

export function waitingFor(competition: Competition, player: string): Obligation[] {
  if (competition.status !== 'open') return [];
  return [...byKey(competition).values()].filter((each) => each.waiting && each.player === player);
}
