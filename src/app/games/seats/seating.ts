import { z } from 'zod';
import { BOT_NAMES, botSchema, type Setup } from '../../../engine/game/events.ts';
import type { SeatHolder } from '../../../engine/game/seats.ts';
import { readNames } from '../../../store/players/players.ts';
import { fault, type Fault } from '../../../validation/faults.ts';
import type { Call } from '../../operations/operation.ts';
import { invalid, rejectFaults } from '../../operations/problem.ts';
import { requireConsent } from '../../operations/scopes.ts';
import { notASide } from '../access.ts';
import { publicKeySchema } from './keys.ts';

const seatRequestSchema = z
  .strictObject({
    side: z.string(),
    player: z
      .string()
      .optional()
      .describe("`me` takes the seat, and another player's id reserves it for them."),
    bot: botSchema.optional(),
    publicKey: publicKeySchema.optional(),
  })
  .meta({ id: 'SeatRequest', description: 'Who is to play a side: a player or a bot.' });

export const seatRequestsSchema = z
  .array(seatRequestSchema)
  .max(16)
  .optional()
  .describe('A seat left out is open to anyone.');

export type SeatRequest = z.infer<typeof seatRequestSchema>;

export interface Seating {
  readonly sitters: SeatHolder[];
  readonly reservations: Setup['reservations'];
}

export const BOTS_NEED_SEEDS = 'a bot cannot flip real cards, so it needs a seeded game';
export const OWN_SEAT_ONLY = 'goes only with a seat that you take yourself';
export const RATED_NEEDS_TWO = 'only a seeded game between two different people can be rated';

/**
 * Fills the seats that the request for a try left out. Its maker takes `ownSide`, unless they have asked for another,
 * and the strongest bot takes the rest.
 */
export function seatsOfTry(
  playerId: string,
  sides: readonly string[],
  requests: readonly SeatRequest[],
  ownSide: string | undefined,
): SeatRequest[] {
  const isMaker = ({ player }: SeatRequest): boolean => player === 'me' || player === playerId;
  const free = sides.filter((side) => requests.every((request) => request.side !== side));
  const taken = requests.some(isMaker) ? undefined : (free.find((side) => side === ownSide) ?? free[0]);
  const seats = [
    ...requests,
    ...free.map((side) => (side === taken ? { side, player: 'me' } : { side, bot: BOT_NAMES.at(-1) })),
  ];
  if (seats.some(isMaker) && seats.every((seat: SeatRequest) => isMaker(seat) || seat.bot)) return seats;
  throw invalid([
    fault(
      ['seats'],
      'a try is played by you, alone or against a bot. For any other players, fork the game that it came from',
    ),
  ]);
}

/** Who sits down at a new game and who is invited, in scenario order. */
export async function seatingOf(
  { app, caller }: Call<'play'>,
  sides: readonly string[],
  requests: readonly SeatRequest[],
  { chance, rated }: Pick<Setup, 'chance' | 'rated'>,
): Promise<Seating> {
  if (requests.some(({ publicKey }) => publicKey)) requireConsent(caller, 'sign');
  const asked = requests.map((request) => ({
    ...request,
    player: request.player === 'me' ? caller.playerId : request.player,
  }));
  const people = asked.flatMap(({ player }) => player ?? []);
  const others = await readNames(
    app.database.prisma,
    people.filter((id) => id !== caller.playerId),
  );

  const faults: Fault[] = [];
  asked.forEach(({ side, player, bot, publicKey }, index) => {
    const blame = (field: string, detail: string): void =>
      void faults.push(fault(['seats', index, field], detail));
    if (!sides.includes(side)) blame('side', notASide(sides));
    else if (asked.findIndex((other) => other.side === side) < index) blame('side', 'is named twice');
    if (player !== undefined && player !== caller.playerId && !others.has(player))
      blame('player', 'is neither "me" nor the id of a player');
    if (bot !== undefined && player !== undefined) blame('bot', 'a seat has a player or a bot, and not both');
    if (publicKey !== undefined && player !== caller.playerId) blame('publicKey', OWN_SEAT_ONLY);
    if (bot !== undefined && chance !== 'seeded') blame('bot', BOTS_NEED_SEEDS);
  });
  const twoPeople =
    sides.length === 2 &&
    new Set(people).size === people.length &&
    asked.every(({ bot }) => bot === undefined);
  if (rated && !(chance === 'seeded' && twoPeople)) faults.push(fault(['rated'], RATED_NEEDS_TWO));
  rejectFaults(faults);

  const ordered = sides.flatMap((side) => asked.filter((request) => request.side === side));
  return {
    sitters: ordered
      .filter(({ player, bot }) => player === caller.playerId || bot !== undefined)
      .map(({ side, player = null, bot = null, publicKey }) => ({ side, playerId: player, bot, publicKey })),
    reservations: ordered.flatMap(({ side, player }) =>
      player === undefined || player === caller.playerId ? [] : [{ side, playerId: player }],
    ),
  };
}
