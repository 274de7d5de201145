import { deadlineOf } from '../../engine/game/clock.ts';
import type { LoggedEvent } from '../../engine/game/events.ts';
import { hasEnded, type Game } from '../../engine/game/game.ts';
import type { RelatedRows } from '../../store/log/append.ts';
import type { NewJob } from '../../store/jobs.ts';
import type { Listing, Participant } from '../../store/games/listings.ts';
import type { PlanRow } from '../../store/games/plans.ts';
import { withTopics } from '../notices/commit.ts';
import { gameNotices } from '../notices/from-games.ts';
import { warningTime } from '../notices/push/clock-warning.ts';
import { people, seatsToAct } from './seats/people.ts';
import { summaryOf } from './views/summary.ts';

/** All that is committed with a change to a game. */
export function relatedRowsOf(
  before: Game | undefined,
  after: Game,
  events: readonly LoggedEvent[],
): RelatedRows & { topics: string[] } {
  const reseated = before?.status !== after.status || events.some(({ type }) => type === 'seat-taken');
  return {
    listing: listingOf(after),
    participants: reseated ? participantsOf(after) : [],
    jobs: before?.status === after.status ? [] : jobsOf(after),
    ...withTopics(gameNotices(before, after, events)),
  };
}

export function listingOf(game: Game): Listing {
  return {
    id: game.id,
    ruleset: game.ruleset.id,
    status: game.status,
    isPublic: game.setup.visibility === 'public',
    joinable: game.status === 'open' && game.seats.some(({ status }) => status === 'open'),
    rated: game.setup.rated,
    competitionId: game.setup.competition,
    createdBy: game.setup.createdBy,
    awaiting: people(seatsToAct(game)).map(({ playerId }) => playerId),
    summary: summaryOf(game),
  };
}

export function participantsOf(game: Game): Participant[] {
  return people(game.seats).map(({ playerId, side }) => {
    const own = game.seats.filter((seat) => seat.playerId === playerId);
    const { result, status } = game;
    const outcome =
      !result || own.length > 1
        ? null
        : result.winner === null
          ? 'drawn'
          : result.winner === side
            ? 'won'
            : 'lost';
    const invited = status === 'open' && own.some((seat) => seat.status === 'reserved');
    return { gameId: game.id, playerId, status, invited, outcome, since: game.head.at };
  });
}

/** Plays a side's plans, from its player's own share. Each command wakes it. */
export function planJob(
  { gameId, side, playerId: owner }: Pick<PlanRow, 'gameId' | 'side' | 'playerId'>,
  runAt: string,
): NewJob {
  return {
    id: `plan:${gameId}:${side}`,
    kind: 'plan',
    payload: { gameId, side },
    runAt,
    watches: gameId,
    owner,
  };
}

/** Plays a running game's bots, if it has any, from the share of their opponent, or else of its creator. */
function botJobs({ id: gameId, status, seats, setup }: Game, runAt: string): NewJob[] {
  if (status !== 'active' || seats.every(({ bot }) => bot === null)) return [];
  const [opponent] = people(seats);
  const [kind, owner] = opponent ? ['bot', opponent.playerId] : ['bot-game', setup.createdBy];
  return [{ id: `bot:${gameId}`, kind, payload: { gameId }, runAt, watches: gameId, owner }];
}

/** The jobs that follow from a game's reaching its status. */
function jobsOf(game: Game): NewJob[] {
  const { id: gameId, setup, head } = game;
  const jobs = botJobs(game, head.at);
  const deadline = deadlineOf(game);
  if (deadline !== null) {
    const runAt = warningTime(game, Date.parse(deadline)).toISOString();
    jobs.push({ id: `timeout:${gameId}`, kind: 'timeout', payload: { gameId }, runAt });
  }
  if (hasEnded(game) && (setup.rated || setup.competition !== null)) {
    jobs.push({ id: `game-ended:${gameId}`, kind: 'game-ended', payload: { gameId }, runAt: head.at });
  }
  return jobs;
}
