import { z } from 'zod';
import type { EventOf } from '../engine/game/events.ts';
import { byeSchema, matchResultSchema, outcomeSchema, scoresSchema } from './matches/outcome.ts';
import { groupSchema, settingsSchema } from './settings.ts';

const by = z.string().nullable().describe('The player who did it. Null when the service did.');
const entrant = z.string();
const match = z.string();
const player = z.string().nullable();
const KEPT_BESIDE = 'It is kept beside the events, so that it can be erased. Before 0.3.0 it was here.';
const club = z.string().nullable().describe(`Null for none, and otherwise empty. ${KEPT_BESIDE}`);
const round = z.int().nullable();
const game = z.string().nullable().describe('The game that is made for it, if any.');

const pairingSchema = z
  .strictObject({
    match,
    table: z.int(),
    home: entrant,
    away: entrant.nullable(),
    bye: byeSchema.nullable(),
  })
  .meta({ id: 'Pairing', description: 'One line of a draft, by ids.' });

const matchGameSchema = z
  .strictObject({ match, game: z.string() })
  .meta({ id: 'MatchGame', description: 'The game that is made for a match.' });

const claimSchema = z
  .strictObject({ outcome: outcomeSchema, scores: scoresSchema.nullable() })
  .meta({ id: 'DisputeClaim', description: 'The result as the player who disputes a report gives it.' });

const fixture = {
  match,
  round,
  table: z.int().nullable(),
  date: z.string().nullable(),
  home: entrant,
  away: entrant.nullable(),
  bye: byeSchema.nullable(),
};

/**
 * The `data` of each event in a competition's stream. No event holds the name of a person or of the competition. A club
 * or a reason is taken out of its event as that is stored.
 */
export const competitionEvents = {
  'competition-created': z
    .strictObject({
      by,
      settings: settingsSchema,
      scenario: z.unknown().describe('Its own copy of the scenario, or null.'),
      rulesVersion: z
        .int()
        .optional()
        .describe("The version of the scenario's rules that its games are played by. 1 if left out."),
      cutFrom: z.string().nullable().describe('The competition whose standings seeded it.'),
    })
    .describe('The first event of every competition. Whoever made it is its first organiser.'),
  'settings-changed': z.strictObject({ by, settings: settingsSchema }).describe('The settings from now on.'),
  'competition-renamed': z.strictObject({ by }).describe('The name kept beside the events was changed.'),
  'competition-described': z
    .strictObject({ by })
    .describe('The description kept beside the events was changed or erased.'),
  'competition-archived': z.strictObject({ by }).describe('It can be read, and not changed.'),
  'competition-reopened': z.strictObject({ by }).describe('It was taken out of the archive.'),
  'competition-deleted': z.strictObject({ by }).describe('It is hidden everywhere. Nothing follows.'),
  'organiser-added': z.strictObject({ by, organiser: z.string() }).describe('A player became an organiser.'),
  'organiser-appointed': z
    .strictObject({ by, organiser: z.string() })
    .describe('An operator of the service made a player an organiser.'),
  'organiser-removed': z
    .strictObject({ by, organiser: z.string() })
    .describe('A player stopped being an organiser.'),

  'entrant-added': z.strictObject({ by, entrant, player, club }).describe('A guest or a player entered.'),
  'entrant-invited': z
    .strictObject({ by, entrant, player, club })
    .describe('A player was asked to enter. They are not paired until they accept.'),
  'entrant-waitlisted': z
    .strictObject({ by, entrant, player, club })
    .describe('A guest or a player entered, or accepted an invitation, when every place was taken.'),
  'entrant-admitted': z
    .strictObject({ by, entrant })
    .describe('The first on the waiting list took a place that had come free.'),
  'link-offered': z.strictObject({ by, entrant, player }).describe("A player was offered a guest's place."),
  'invitation-accepted': z.strictObject({ by, entrant }).describe('The invited player took the place.'),
  'link-declined': z.strictObject({ by, entrant }).describe('The guest stays a guest.'),
  'entrant-removed': z.strictObject({ by, entrant }).describe('An entrant who had no matches was taken out.'),
  'entrant-dropped': z.strictObject({ by, entrant }).describe('An entrant is no longer paired.'),
  'entrant-returned': z.strictObject({ by, entrant }).describe('An entrant who dropped is paired again.'),
  'entrant-renamed': z.strictObject({ by, entrant }).describe("A guest's name was changed."),
  'name-erased': z.strictObject({ by, entrant }).describe("A guest's name was erased."),
  'entrants-merged': z
    .strictObject({ by, entrant, into: entrant })
    .describe("A guest's record became another entrant's, and the guest was taken out."),
  'club-changed': z.strictObject({ by, entrant, club }).describe("An entrant's club was changed."),
  'group-changed': z
    .strictObject({ by, entrant, group: groupSchema })
    .describe('An entrant was moved to another group. Everyone else stays in the one that they are in.'),
  'bye-requested': z
    .strictObject({ by, entrant, number: z.int() })
    .describe('An entrant asked to sit out a round.'),
  'bye-withdrawn': z
    .strictObject({ by, entrant, number: z.int() })
    .describe('An entrant will play that round after all.'),
  'points-adjusted': z
    .strictObject({ by, entrant, points: z.number(), reason: z.string().describe(`Empty. ${KEPT_BESIDE}`) })
    .describe('A penalty or a bonus.'),

  'round-scheduled': z
    .strictObject({
      by,
      number: z.int(),
      date: z.string().nullable(),
      scenario: z.unknown().describe("The round's own copy of its scenario, or null for the competition's."),
      rulesVersion: z.int().optional().describe("The version of that scenario's rules."),
    })
    .describe("A round's date and scenario from now on."),
  'round-drafted': z
    .strictObject({ by, number: z.int(), pairings: z.array(pairingSchema), byHand: z.boolean() })
    .describe('A round was paired. It replaces any earlier draft of that round.'),
  'round-published': z
    .strictObject({ by, number: z.int(), games: z.array(matchGameSchema) })
    .describe("The draft's pairings became matches."),
  'round-withdrawn': z
    .strictObject({ by, number: z.int() })
    .describe("A round's matches, or its draft, were taken back, so that it can be paired again."),

  'round-named': z
    .strictObject({ by, number: z.int(), roundName: z.string() })
    .describe('A results file gave a round a name.'),
  'results-imported': z
    .strictObject({ by, rows: z.int() })
    .describe('A results file was read. What it changed follows.'),
  'match-added': z
    .strictObject({
      by,
      ...fixture,
      game,
      imported: z.boolean(),
      rowId: z.string().nullable().describe('Its `id` in the results file.'),
      result: matchResultSchema.nullable(),
    })
    .describe('A match that no draft made.'),
  'match-amended': z
    .strictObject({
      by,
      ...fixture,
      rowId: z.string().nullable().optional().describe('Its `id` in the results file from now on.'),
      inFile: z.boolean().optional().describe('True when an organiser said that a row stands for it.'),
    })
    .describe('A results file changed when a match is, or who is in it.'),
  'match-reseated': z
    .strictObject({ by, match, home: entrant, away: entrant.nullable(), bye: byeSchema.nullable(), game })
    .describe('A correction in the round before changed who is in an unplayed match of a bracket.'),
  'game-changed': z
    .strictObject({ by, match, game })
    .describe('A match has a new game, or with null has none, since its game was cancelled.'),
  'match-removed': z.strictObject({ by, match }).describe('A match no longer counts.'),
  'result-reported': z
    .strictObject({ by, match, entrant, outcome: outcomeSchema, scores: scoresSchema.nullable() })
    .describe('A player gave a result, which waits for their opponent.'),
  'result-disputed': z
    .strictObject({ by, match, entrant, claim: claimSchema.optional() })
    .describe('The opponent disagreed, so the match waits for an organiser.'),
  'result-recorded': z
    .strictObject({ by, match, result: matchResultSchema.nullable(), correction: z.boolean() })
    .describe('The result that counts from now on. Null makes the match unplayed again.'),

  'attempt-started': z
    .strictObject({ by, attempt: z.string(), entrant, game })
    .describe('An entrant used one of their attempts at a ladder.'),
  'attempt-removed': z
    .strictObject({ by, attempt: z.string(), entrant, game })
    .describe('An attempt no longer counts, and the entrant has it to use again.'),
  'attempt-scored': z
    .strictObject({ by, attempt: z.string(), score: z.number().nullable() })
    .describe('What an attempt came to. Null when it was abandoned.'),
};

export type CompetitionEvent = EventOf<typeof competitionEvents>;
export type DataOf<Type extends CompetitionEvent['type']> = z.infer<(typeof competitionEvents)[Type]>;
export type DraftLine = z.infer<typeof pairingSchema>;
