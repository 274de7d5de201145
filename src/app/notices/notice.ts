import { z } from 'zod';
import type { AddressedNotice } from '../../store/notices/notices.ts';
import { timeSchema } from '../operations/operation.ts';

/** Those about the player's account. `accountNotice` makes one, and `wording.ts` has a sentence for each. */
const ACCOUNT_TYPES = [
  'sign-in-link-made',
  'sign-in-method-added',
  'operator-token-made',
  'recovery-code-used',
  'service-restored',
] as const;

export type AccountNoticeType = (typeof ACCOUNT_TYPES)[number];

export function isAboutAccount(type: string): type is AccountNoticeType {
  return ACCOUNT_TYPES.some((each) => each === type);
}

export const NOTICE_TYPES = [
  'your-turn',
  'invited',
  'game-ended',
  'game-declined',
  'undo-requested',
  'undo-agreed',
  'undo-declined',
  'undo-lapsed',
  'competition-invitation',
  'paired',
  'result-to-confirm',
  'result-disputed',
  'admitted',
  'place-changed',
  'match-dropout',
  'match-withdrawn',
  'result-changed',
  'cut-outdated',
  'ruling',
  ...ACCOUNT_TYPES,
] as const;

export const noticeTypeSchema = z.enum(NOTICE_TYPES).meta({
  id: 'NoticeType',
  description:
    '`game-ended` is for a game that has finished or been cancelled. Those from `competition-invitation` to `ruling` are about a competition, and those after them about the account. More may be added.',
});

export const typesSchema = z.array(noticeTypeSchema).min(1).max(50);

export const noticeSchema = z
  .strictObject({
    type: noticeTypeSchema,
    gameId: z.string().describe('Empty in a notice about a competition or the account.'),
    side: z
      .string()
      .describe('My side: the one to act, the one reserved for me, or the one that I had. Empty if none.'),
    seq: z
      .int()
      .describe(
        'The latest event of the game or competition when the notice was made. 0 in a notice about the account.',
      ),
    at: timeSchema,
    competitionId: z
      .string()
      .nullable()
      .describe('The competition that it is about, or that its game is in.'),
    matchId: z.string().nullable().describe('In a notice about a competition, the match, if any.'),
    round: z.int().nullable().describe("That match's round, if it has one."),
    cursor: z.string().nullable().describe('Pass this as `after` to resume. Null in what a webhook is sent.'),
  })
  .meta({
    id: 'Notice',
    description: 'A game or a competition needs me, or there is news of one or of my account.',
  });

export type Notice = z.infer<typeof noticeSchema>;

/** As it is kept: with no cursor, and without the fields that do not apply to it. */
export const storedNoticeSchema = noticeSchema.pick({ type: true, seq: true, at: true }).extend({
  gameId: z.string().optional(),
  side: z.string().optional(),
  competitionId: z.string().optional(),
  matchId: z.string().optional(),
  round: z.int().optional(),
  /** Whom its sentence is about. */
  entrantId: z.string().optional(),
});

export type StoredNotice = z.infer<typeof storedNoticeSchema>;

export type PlayerNotice = AddressedNotice<StoredNotice>;

/** The API promises that `gameId` and `side` are always text, so here alone a missing one is empty. */
export function presentNotice(stored: StoredNotice, position?: number): Notice {
  const {
    type,
    gameId = '',
    side = '',
    seq,
    at,
    competitionId = null,
    matchId = null,
    round = null,
  } = stored;
  return { type, gameId, side, seq, at, competitionId, matchId, round, cursor: position?.toString() ?? null };
}
