import { z } from 'zod';
import { importProblemFields } from '../../../app/competitions/files/import-problem.ts';
import { faultSchema } from '../../../validation/faults.ts';
import { PROBLEM_TYPE } from '../../http/problems.ts';
import type { Endpoint } from '../endpoint.ts';
import { componentRef } from './components.ts';
import type { Examples } from './examples.ts';

const needsSchema = z
  .discriminatedUnion('kind', [
    z
      .strictObject({ kind: z.literal('card'), deck: z.string() })
      .meta({ id: 'CardToReport', description: 'The next card of this deck.' }),
    z
      .strictObject({ kind: z.literal('die'), sides: z.int() })
      .meta({ id: 'DieToReport', description: 'A roll of a die with so many sides.' }),
  ])
  .meta({
    id: 'ChanceToReport',
    description: 'With `chance-needed`: what a reported command must supply next.',
  });

export const problemSchema = z
  .looseObject({
    title: z.string().describe("The status's phrase."),
    status: z.int(),
    code: z.string().describe('Stable, for programs. New codes may be added.'),
    detail: z.string().describe('A sentence that a player could read.'),
    errors: z
      .array(faultSchema)
      .optional()
      .describe('Each fault. A path or query parameter is pointed at as if it were a field.'),
    rule: z.string().optional().describe('The number of the rule that refuses a command.'),
    seq: z.int().optional().describe('With `stale-seq`: the latest `seq`.'),
    commandIndex: z.int().optional().describe('From `whatIf`: which of its commands this is about, from 0.'),
    needs: needsSchema.optional(),
    purpose: z.string().optional().describe('With `chance-needed`: what the card or die is for.'),
    occasion: z
      .string()
      .optional()
      .describe('With `chance-needed`: a sentence that says whose it is, and against whom.'),
    shuffle: z
      .array(z.string())
      .optional()
      .describe(
        'With `chance-needed`: the decks to shuffle first, each with all its cards. Absent when there are none.',
      ),
    entrants: z
      .array(z.string())
      .optional()
      .describe('With `tied-cut`, `invalid-pairing` or `round-unfinished`: the ids of those concerned.'),
    competitions: z
      .array(z.string())
      .optional()
      .describe('With `sole-organiser`: the ids of those to hand over or archive.'),
    ...importProblemFields,
    retryAfter: z.int().optional().describe('Seconds to wait, as in the `Retry-After` header.'),
  })
  .meta({ id: 'Problem', description: 'An error, as in RFC 9457.' });

interface ErrorReply {
  readonly status: number;
  readonly name: string;
  readonly description: string;
  readonly headers?: object;
  /** The default is that any endpoint can give it. */
  readonly from?: (endpoint: Endpoint) => boolean;
}

const retryAfter = {
  'Retry-After': { description: 'Seconds to wait.', required: true, schema: { type: 'integer' } },
};
const isWrite = ({ operation }: Endpoint): boolean => operation.route.method !== 'GET';
const namesSomething = (endpoint: Endpoint): boolean => endpoint.path.size > 0 || isWrite(endpoint);

const ERRORS: readonly ErrorReply[] = [
  {
    status: 400,
    name: 'InvalidRequest',
    description: '`invalid-request`. `errors` names each fault, and nothing has changed.',
  },
  {
    status: 401,
    name: 'Unauthenticated',
    description:
      '`unauthenticated`: the token is missing, unknown, expired or revoked. `suspended`: its player is.',
    headers: { 'WWW-Authenticate': { required: true, schema: { type: 'string' } } },
  },
  {
    status: 403,
    name: 'Forbidden',
    description:
      '`forbidden`. The token lacks a scope, or its player may not do this. A sign-up can also get `signup-closed` or `invitation-needed`.',
    from: (endpoint) => endpoint.operation.access !== 'anyone' || namesSomething(endpoint),
  },
  {
    status: 404,
    name: 'NotFound',
    description: '`not-found`. What is private is also not found, by outsiders.',
    from: (endpoint) => namesSomething(endpoint) || endpoint.query.length > 0,
  },
  {
    status: 409,
    name: 'Conflict',
    description:
      'Things do not stand as the request needs: `stale-seq`, `name-taken`, `seat-taken`, `key-taken`, `wrong-status`, `not-reported`, `nothing-to-undo`, `undo-already-requested`, `no-undo-request`, `player-erased`, `scenario-unavailable`, `sole-organiser`, `own-account`, `cursor-expired`, `export-too-large`, `too-many-passkeys`, `too-many-push-subscriptions` or `too-many-webhooks`. In a competition, also `already-cut`, `already-entered`, `already-paired`, `archived`, `entry-closed`, `has-results`, `last-organiser`, `later-match-played`, `no-attempts-left`, `no-byes-left`, `results-outstanding`, `round-unfinished`, `stale-draft`, `stale-version`, `tied-cut` or `too-few-entrants`.',
    from: (endpoint) => namesSomething(endpoint) || endpoint.query.includes('after'),
  },
  { status: 413, name: 'TooLarge', description: '`too-large`. The detail names the limit.', from: isWrite },
  {
    status: 422,
    name: 'Refused',
    description:
      'A refusal by the rules, with its `rule`; `chance-needed`, `chance-unused`, `card-not-in-deck` or `die-out-of-range`; `no-plans`; `signature-needed` or `bad-signature`; or `idempotency-key-reused`. In a competition, also `invalid-pairing`, `no-pairing`, `no-such-round`, `too-many-entrants`, `too-many-matches` or `wrong-format`.',
    from: isWrite,
  },
  {
    status: 429,
    name: 'RateLimited',
    description: '`rate-limited`. The detail names the limit.',
    headers: retryAfter,
  },
  {
    status: 503,
    name: 'Unavailable',
    description:
      '`unavailable`. The outcome of a write is unknown, so send it again with the same `Idempotency-Key`. A review can also get `review-failed`.',
    headers: retryAfter,
  },
];

/** The document's `components.responses`. */
export function errorResponses({ problems }: Examples): Record<string, object> {
  return Object.fromEntries(
    ERRORS.map(({ status, name, description, headers }) => {
      const recorded = Object.entries(problems).filter(([, problem]) => problem.status === status);
      const examples = Object.fromEntries(recorded.map(([code, value]) => [code, { value }]));
      const content = { [PROBLEM_TYPE]: { schema: componentRef('Problem'), examples } };
      return [name, { description, headers, content }];
    }),
  );
}

export function errorsOf(endpoint: Endpoint): Record<string, object> {
  const possible = ERRORS.filter(({ from }) => from?.(endpoint) ?? true);
  return Object.fromEntries(
    possible.map(({ status, name }) => [status, { $ref: `#/components/responses/${name}` }]),
  );
}
