import { z } from 'zod';
import type { Caller } from '../operations/operation.ts';
import { unauthenticated } from '../operations/problem.ts';
import { rulesetIdSchema } from './views/shapes.ts';

const timeWithOffset = z.iso.datetime({ offset: true });

/** A day starts at midnight in UTC. A `+` that a query left unescaped arrives as a space. */
function instantOf(text: string): string | undefined {
  const written = text.length === 10 ? `${text}T00:00:00Z` : text.replace(/ (?=\d\d:\d\d$)/, '+');
  if (!timeWithOffset.safeParse(written).success) return undefined;
  const instant = new Date(written).toISOString();
  // An offset can carry a time out of the years that the database has.
  return /^(?!0000)\d{4}/.test(instant) ? instant : undefined;
}

/** The filters that the list of games and their records share. */
export const gameFilters = {
  player: z
    .string()
    .min(1)
    .optional()
    .describe("A player's id, or `me`: games where they have a seat or an invitation."),
  ruleset: rulesetIdSchema.optional(),
  competition: z.string().min(1).optional().describe("A competition's id."),
  scenario: z.string().min(1).optional().describe("A scenario's id. Each version has its own."),
  rated: z.boolean().optional().describe('Whether it is rated.'),
  tryOf: z
    .string()
    .min(1)
    .optional()
    .describe("A game's id, or `any`: your tries at its commands. Without this, tries are left out."),
  since: z
    .string()
    .overwrite((text) => instantOf(text) ?? text)
    .refine(
      (text) => instantOf(text) !== undefined,
      'must be a day, as 2026-03-14, or a time with its zone, as 2026-03-14T19:30:00Z',
    )
    .optional()
    .describe('Games that ended, or else last changed, at or after this ISO 8601 time, or this day in UTC.'),
};

/** Who is asking, and the id of the `player` that they asked about. `others` are the other filters that may be `me`. */
export function viewerAndPlayer(
  caller: Caller | null,
  player: string | undefined,
  ...others: (string | undefined)[]
): { viewer: string | null; player: string | undefined } {
  if (caller === null && [player, ...others].includes('me'))
    throw unauthenticated('Send a token, to say who "me" is.');
  return { viewer: caller?.playerId ?? null, player: player === 'me' ? caller?.playerId : player };
}
