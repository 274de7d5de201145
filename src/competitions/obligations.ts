import { changedMatches } from './matches/changed-matches.ts';
import { dropoutsIn } from './matches/dropouts.ts';
import { sidesOf, type Competition, type Match } from './competition.ts';

/** Something that a player should know of, for as long as it stands. */
export interface Obligation {
  readonly type:
    'competition-invitation' | 'paired' | 'result-to-confirm' | 'result-disputed' | 'match-dropout';
  readonly player: string;
  readonly match: Match | null;
  /** Who has dropped out. */
  readonly entrant?: string;
  /** False where the player has nothing to do: for a bye, a match whose game tells them, or once it is up to someone else. */
  readonly waiting: boolean;
  /** When this changes, the player is told again. */
  readonly terms: string;
}

/** The opponent of one who has dropped out is told, and the organisers have the match to settle. */
function* ofDropouts(
  { entrants, organisers }: Competition,
  match: Match,
  dropouts: readonly string[],
): Generator<Obligation> {
  const [entrant] = dropouts;
  if (entrant === undefined) return;
  const about = { type: 'match-dropout', match, entrant, terms: dropouts.join() } as const;
  const player = entrants.get(sidesOf(match).find((id) => !dropouts.includes(id)) ?? '')?.player;
  if (player) yield { ...about, player, waiting: false };
  for (const organiser of organisers) yield { ...about, player: organiser, waiting: true };
}

function* ofMatch(competition: Competition, match: Match): Generator<Obligation> {
  const { entrants, organisers } = competition;
  const { report, bye } = match;
  if (bye && match.origin === 'imported') return;
  const dropouts = dropoutsIn(competition, match);
  const toPlay = !bye && !report && !match.game && dropouts.length === 0;
  yield* ofDropouts(competition, match, dropouts);
  for (const entrant of sidesOf(match)) {
    const player = entrants.get(entrant)?.player;
    if (!player) continue;
    const terms = `${match.home} ${match.away} ${match.round} ${match.date}`;
    yield { type: 'paired', player, match, waiting: toPlay, terms };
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

function* among(competition: Competition, matchIds: Iterable<string>): Generator<Obligation> {
  if (competition.status === 'deleted') return;
  for (const { id, invitee: player } of competition.entrants.values())
    if (player !== null)
      yield { type: 'competition-invitation', player, match: null, waiting: true, terms: id };
  for (const id of matchIds) {
    const match = competition.matches.get(id);
    if (match && !match.result) yield* ofMatch(competition, match);
  }
}

/** One for each player, type and match. An organiser's part in a dispute outranks their part as a player. */
function byKey(competition: Competition, matchIds: Iterable<string>): Map<string, Obligation> {
  const all = [...among(competition, matchIds)];
  return new Map(all.map((each) => [`${each.player} ${each.type} ${each.match?.id}`, each]));
}

/** Those that a change brings about. */
export function newObligations(before: Competition | undefined, after: Competition): Obligation[] {
  const matchIds = changedMatches(before, after);
  const earlier = before && byKey(before, matchIds);
  return [...byKey(after, matchIds)].flatMap(([key, each]) =>
    earlier?.get(key)?.terms === each.terms ? [] : [each],
  );
}

export function waitingFor(competition: Competition, player: string): Obligation[] {
  if (competition.status !== 'open') return [];
  const own = new Set<string | null>(
    [...competition.entrants.values()].filter((entrant) => entrant.player === player).map(({ id }) => id),
  );
  const matchIds: string[] = [];
  for (const match of competition.matches.values()) {
    const { id, home, away, result, report } = match;
    if (
      !result &&
      (own.has(home) || own.has(away) || report?.disputed || dropoutsIn(competition, match).length > 0)
    )
      matchIds.push(id);
  }
  const found = byKey(competition, matchIds);
  return [...found.values()].filter((each) => each.waiting && each.player === player);
}
