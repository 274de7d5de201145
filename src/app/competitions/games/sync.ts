import type { Competition } from '../../../competitions/competition.ts';
import { scenarioOfRound } from '../../../competitions/rounds/schedule.ts';
import type { Game } from '../../../engine/game/game.ts';
import { findRuleset } from '../../../rulesets/index.ts';
import { scenarioSchema, type Playable } from '../../../rulesets/scenarios.ts';
import { inheritScenarioUse } from '../../../store/scenarios/uses.ts';
import type { App } from '../../app.ts';
import { cancelByRuling } from '../../games/operations/lobby.ts';
import { startGame } from '../../games/start.ts';
import { bookingsOf, changedBookings, type Booking } from './bookings.ts';
import type { Moment } from '../changes/commit.ts';

/** The scenario of a competition or of one of its rounds, and the version of the rules that checked it then. */
export function playableOf(competition: Competition, round: number | null = null): Playable | null {
  const { scenario: document, rulesVersion } = scenarioOfRound(competition, round);
  if (document === null) return null;
  const scenario = scenarioSchema.parse(document);
  const ruleset = findRuleset(scenario.ruleset, rulesVersion);
  if (!ruleset) throw new Error(`Version ${rulesVersion} of ${scenario.ruleset} is not known.`);
  return { ruleset, scenario };
}

/**
 * Brings games into line with their competition: makes those that are missing, and cancels those that are no longer
 * wanted. A request does this before it answers, and a job does it again in case the request died first.
 */
export async function syncGames(
  app: Pick<App, 'competitions' | 'database' | 'games' | 'seeds'>,
  competitionId: string,
  gameIds: readonly (string | null)[],
): Promise<void> {
  const ids = gameIds.filter((id) => id !== null);
  if (ids.length === 0) return;
  const competition = await app.competitions.find(competitionId);
  if (!competition) return;
  await Promise.all(
    ids.map(async (id) => {
      const booking = bookingsOf(competition).get(id);
      const game = (await app.games.find(id)) ?? (booking && (await make(app, competition, id, booking)));
      if (game && !booking?.wanted) await cancelByRuling(app, id);
    }),
  );
}

/** Makes and cancels the games that one change calls for, so that its reply is up to date. */
export async function syncChangedGames({ app, before, competition }: Moment): Promise<void> {
  if (before) await syncGames(app, competition.id, changedBookings(before, competition));
}

async function make(
  app: Pick<App, 'database' | 'games'>,
  competition: Competition,
  id: string,
  { players, createdBy, round }: Booking,
): Promise<Game> {
  const playable = playableOf(competition, round);
  const { games: chance, clock, rated } = competition.settings;
  if (!playable || chance === 'none' || createdBy === null)
    throw new Error(`Game ${id} should not have been asked for.`);
  const seats = playable.ruleset
    .sides(playable.scenario)
    .flatMap((side, index) => (players[index] ? [{ side, playerId: players[index] }] : []));
  // An organiser's match seats both players. A player's only invites the opponent, so that nobody can start another
  // player's clock.
  const isSeated = (playerId: string): boolean =>
    playerId === createdBy || competition.organisers.includes(createdBy);
  // Stored first, and not in the game's commit, so that a round's games still share one. The booking fixes the id.
  const hasOwn = round !== null && Boolean(competition.schedule.get(round)?.scenario);
  await inheritScenarioUse(app.database.prisma, id, {
    streamId: competition.id,
    round: hasOwn ? round : null,
  });
  return startGame(app, {
    ...playable,
    id,
    chance,
    clock,
    rated: rated && chance === 'seeded',
    visibility: 'public',
    competition: competition.id,
    createdBy,
    sitters: seats.filter(({ playerId }) => isSeated(playerId)).map((seat) => ({ ...seat, bot: null })),
    reservations: seats.filter(({ playerId }) => !isSeated(playerId)),
  });
}
