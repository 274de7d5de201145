import type { LoggedEvent } from '../../engine/game/events.ts';
import type { ChainFlaw } from '../../engine/record/chain.ts';
import { messageOf } from '../../engine/verify/quoting.ts';
import type { Competition } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';
import { asCompetitionEvent, evolve, fold } from '../evolve.ts';
import { copyOf } from '../folding/draft.ts';
import { flawInEvent, flawInForm } from './admissible.ts';
import { claimIn, gamesAskedFor, type Claim } from './games.ts';

export interface Replayed {
  readonly flaw?: undefined;
  readonly competition: Competition;
  /** Every game that it ever asked for. */
  readonly games: ReadonlySet<string>;
  /** By game. */
  readonly claims: ReadonlyMap<string, Claim>;
}

/** Shown each event but the first, once it is found admissible. `before` changes afterwards, so keep none of it. */
type Observer = (before: Competition, event: CompetitionEvent & Pick<LoggedEvent, 'seq' | 'at'>) => void;

/** Folds a log that nobody vouches for, as far as the first event that could not have come next. */
export function replayCompetition(
  id: string,
  [first, ...rest]: readonly LoggedEvent[],
  observe?: Observer,
): Replayed | { readonly flaw: ChainFlaw } {
  if (first?.type !== 'competition-created')
    return { flaw: { seq: 1, why: 'a competition starts with "competition-created"' } };
  const malformed = flawInForm(first);
  if (malformed !== undefined) return { flaw: { seq: 1, why: malformed } };

  const competition = copyOf(fold(id, [first]));
  const games = new Set<string>();
  const claims = new Map<string, Claim>();

  function take(logged: LoggedEvent): string | undefined {
    const event = { ...asCompetitionEvent(logged), seq: logged.seq, at: logged.at };
    const why = flawInForm(logged) ?? flawInEvent(competition, event);
    if (why !== undefined) return why;
    const claim = claimIn(competition, event, event.seq);
    if (claim && claims.has(claim.game)) return `it counts game ${claim.game} a second time`;
    if (claim) claims.set(claim.game, claim);
    for (const game of gamesAskedFor(event)) games.add(game);
    observe?.(competition, event);
    try {
      evolve(competition, logged);
      return undefined;
    } catch (error) {
      return `it does not fit the competition (${messageOf(error)})`;
    }
  }

  for (const logged of rest) {
    const why = take(logged);
    if (why !== undefined) return { flaw: { seq: logged.seq, why } };
  }
  return { competition, games, claims };
}
