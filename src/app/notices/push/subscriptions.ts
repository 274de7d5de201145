import { ECDH } from 'node:crypto';
import { z } from 'zod';
import {
  findSubscription,
  listSubscriptions,
  removeSubscription,
  saveSubscription,
  type PushSubscriptionRow,
} from '../../../store/notices/push.ts';
import { fault } from '../../../validation/faults.ts';
import { newId } from '../../ids.ts';
import { doneSchema, mutation, query, timeSchema } from '../../operations/operation.ts';
import { page, pageInput, pageSchema } from '../../operations/paging.ts';
import { conflict, invalid, notFound } from '../../operations/problem.ts';
import { transact, transactSignedIn } from '../../operations/transaction.ts';
import { urlFault } from '../destination.ts';
import { ownerOf } from '../owner.ts';

const MAX_SUBSCRIPTIONS = 20;
/** An endpoint is indexed, and a row of an index is limited to about 2,700 bytes. */
const LONGEST_ENDPOINT = 2000;
const PATH = '/v1/me/push-subscriptions';

const subscriptionSchema = z
  .strictObject({ id: z.string(), endpoint: z.string(), createdAt: timeSchema })
  .meta({ id: 'PushSubscription', description: 'A browser that is told when a game needs me.' });

function present({ id, endpoint, createdAt }: PushSubscriptionRow): z.infer<typeof subscriptionSchema> {
  return { id, endpoint, createdAt: createdAt.toISOString() };
}

/** Only an uncompressed point of the curve is left as it is by this conversion. */
function isPublicKey(text: string): boolean {
  const key = Buffer.from(text, 'base64url');
  try {
    return ECDH.convertKey(key, 'prime256v1', undefined, 'hex', 'uncompressed') === key.toString('hex');
  } catch {
    return false;
  }
}

const keysSchema = z
  .strictObject({
    p256dh: z
      .string()
      .length(87)
      .refine(isPublicKey, 'must be an uncompressed P-256 public key, in base64url')
      .describe("The browser's public key, in base64url with no padding."),
    auth: z
      .string()
      .regex(/^[\w-]{22}$/, 'must be 16 bytes, in base64url')
      .describe("The browser's secret, in base64url with no padding."),
  })
  .meta({ id: 'PushSubscriptionKeys', description: "What a browser's messages are encrypted with." });

export const createPushSubscription = mutation({
  name: 'createPushSubscription',
  tag: 'Notices',
  summary: 'Have a browser told when a game needs me',
  description: `Send the JSON of a browser's \`PushSubscription\`, made with \`pushKey\`. It replaces any that has the same endpoint, and ends with the token that makes it. A player may have ${MAX_SUBSCRIPTIONS}.`,
  access: 'read',
  route: { method: 'POST', path: PATH, status: 201 },
  input: z.strictObject({
    endpoint: z
      .string()
      .max(LONGEST_ENDPOINT)
      .describe("The push service's URL, at a public address unless the operator allows others."),
    expirationTime: z.number().nullish().describe('Ignored, since the push service says when one is gone.'),
    keys: keysSchema,
  }),
  output: subscriptionSchema,
  receipt: z.object({ id: z.string() }),
  async run(call, { endpoint: sent, keys }) {
    const { app, caller } = call;
    const wrong = urlFault(sent, app.settings.allowPrivateWebhooks);
    if (wrong) throw invalid([fault(['endpoint'], wrong)]);
    const endpoint = new URL(sent).href;
    if (endpoint.length > LONGEST_ENDPOINT)
      throw invalid([fault(['endpoint'], `must have at most ${LONGEST_ENDPOINT} characters, once escaped`)]);
    const { playerId, tokenId } = caller;
    const row = { id: newId(), playerId, tokenId, endpoint, ...keys, createdAt: app.now() };
    await transactSignedIn(call, call.remember({ id: row.id }), async (db) => {
      if (!(await saveSubscription(db, row, MAX_SUBSCRIPTIONS)))
        throw conflict(
          'too-many-push-subscriptions',
          `Notifications are on in ${MAX_SUBSCRIPTIONS} browsers, which is the limit. Turn one off, or revoke its token.`,
        );
    });
    return present(row);
  },
  async repeat({ app, caller }, { id }) {
    const row = await findSubscription(app.database.prisma, ownerOf(caller), id);
    if (!row) throw notFound('push subscription');
    return present(row);
  },
});

export const pushSubscriptions = query({
  name: 'pushSubscriptions',
  tag: 'Notices',
  summary: 'List my push subscriptions',
  description: 'A narrow token sees only those that it made.',
  access: 'read',
  route: { method: 'GET', path: PATH },
  input: z.strictObject(pageInput),
  output: pageSchema('PushSubscriptionPage', subscriptionSchema, z.string()),
  run: ({ app, caller }, { after, limit }) =>
    page(
      limit,
      async (count) =>
        (await listSubscriptions(app.database.prisma, ownerOf(caller), app.now(), after, count)).map(present),
      ({ id }) => id,
    ),
});

export const deletePushSubscription = mutation({
  name: 'deletePushSubscription',
  tag: 'Notices',
  summary: 'Delete a push subscription',
  description: 'Nothing more is sent or retried.',
  access: 'read',
  route: { method: 'DELETE', path: `${PATH}/{id}`, id: 'subscriptionId', status: 204 },
  input: z.strictObject({ subscriptionId: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { subscriptionId }) {
    await transact(app, remember({}), async (db) => {
      if (!(await removeSubscription(db, ownerOf(caller), subscriptionId)))
        throw notFound('push subscription');
    });
    return true;
  },
  repeat: () => Promise.resolve(true),
});
