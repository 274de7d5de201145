import { z } from 'zod';
import {
  findWebhook,
  insertWebhook,
  listDeliveries,
  listWebhooks,
  removeWebhook,
  type DeliveryRow,
  type WebhookRow,
} from '../../store/notices/webhooks.ts';
import { fault } from '../../validation/faults.ts';
import { newId, randomText } from '../ids.ts';
import { doneSchema, mutation, query, timeSchema, type Call } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { conflict, invalid, notFound } from '../operations/problem.ts';
import { managesAccount } from '../operations/scopes.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { DELIVERIES_KEPT } from './delivery.ts';
import { urlFault } from './destination.ts';
import { excludeSchema, marksAmong, markSchema } from './marks.ts';
import {
  NOTICE_TYPES,
  noticeSchema,
  noticeTypeSchema,
  presentNotice,
  storedNoticeSchema,
  typesSchema,
} from './notice.ts';
import { ownerOf } from './owner.ts';
import { OUTCOMES } from './post.ts';

const MAX_WEBHOOKS = 10;

const webhookFields = {
  id: z.string(),
  url: z.string(),
  types: z.array(noticeTypeSchema).describe('The notices that it is sent.'),
  exclude: z.array(markSchema).describe('It is sent nothing about a game that has any of these marks.'),
  createdAt: timeSchema,
};
const webhookSchema = z
  .strictObject(webhookFields)
  .meta({ id: 'Webhook', description: 'Where my notices are posted.' });

function present({ id, url, types, exclude, createdAt }: WebhookRow): z.infer<typeof webhookSchema> {
  return {
    id,
    url,
    types: NOTICE_TYPES.filter((type) => types.includes(type)),
    exclude: marksAmong(exclude),
    createdAt: createdAt.toISOString(),
  };
}

async function ownWebhook({ app, caller }: Call<'read'>, id: string): Promise<WebhookRow> {
  const webhook = await findWebhook(app.database.prisma, ownerOf(caller), id);
  if (!webhook) throw notFound('webhook');
  return webhook;
}

export const createWebhook = mutation({
  name: 'createWebhook',
  tag: 'Notices',
  summary: 'Have my notices posted to a URL',
  description: `Each is posted as a \`Notice\`, signed as Standard Webhooks with the secret that is shown only here. A player may have ${MAX_WEBHOOKS}. One that is made by a narrow or expiring token ends with that token.`,
  access: 'read',
  route: { method: 'POST', path: '/v1/me/webhooks', status: 201 },
  input: z.strictObject({
    url: z
      .string()
      .max(2000)
      .describe('An http or https URL, at a public address unless the operator allows others.'),
    types: typesSchema
      .optional()
      .describe('The notices to send. The default is every type that there is today.'),
    exclude: excludeSchema,
  }),
  output: z
    .strictObject({ ...webhookFields, secret: z.string() })
    .meta({ id: 'NewWebhook', description: 'A webhook with its signing secret, which is shown only here.' }),
  receipt: z.object({ id: z.string() }),
  async run(call, { url, types = NOTICE_TYPES, exclude = [] }) {
    const { app, caller } = call;
    const wrong = urlFault(url, app.settings.allowPrivateWebhooks);
    if (wrong) throw invalid([fault(['url'], wrong)]);
    const secret = `whsec_${randomText(32, 'base64')}`;
    const row = {
      id: newId(),
      playerId: caller.playerId,
      url: new URL(url).href,
      secret,
      types: [...new Set(types)],
      exclude: marksAmong(exclude),
      createdAt: app.now(),
      tokenId: managesAccount(caller) && !caller.expiresAt ? null : caller.tokenId,
    };
    await transactSignedIn(call, call.remember({ id: row.id }), async (db) => {
      if (!(await insertWebhook(db, row, MAX_WEBHOOKS)))
        throw conflict('too-many-webhooks', `The limit is ${MAX_WEBHOOKS} webhooks. Delete one first.`);
    });
    return { ...present(row), secret };
  },
  async repeat(call, { id }) {
    const webhook = await ownWebhook(call, id);
    return { ...present(webhook), secret: webhook.secret };
  },
});

export const webhooks = query({
  name: 'webhooks',
  tag: 'Notices',
  summary: 'List my webhooks',
  description: 'A narrow token sees only those that it made.',
  access: 'read',
  route: { method: 'GET', path: '/v1/me/webhooks' },
  input: z.strictObject(pageInput),
  output: pageSchema('WebhookPage', webhookSchema, z.string()),
  run: ({ app, caller }, { after, limit }) =>
    page(
      limit,
      async (count) => (await listWebhooks(app.database.prisma, ownerOf(caller), after, count)).map(present),
      ({ id }) => id,
    ),
});

export const deleteWebhook = mutation({
  name: 'deleteWebhook',
  tag: 'Notices',
  summary: 'Delete a webhook',
  description: 'Its log goes with it, and nothing more is sent or retried.',
  access: 'read',
  route: { method: 'DELETE', path: '/v1/me/webhooks/{id}', id: 'webhookId', status: 204 },
  input: z.strictObject({ webhookId: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { webhookId }) {
    await transact(app, remember({}), async (db) => {
      if (!(await removeWebhook(db, ownerOf(caller), webhookId))) throw notFound('webhook');
    });
    return true;
  },
  repeat: () => Promise.resolve(true),
});

const deliverySchema = z
  .strictObject({
    id: z.string(),
    messageId: z.string().describe('The `webhook-id` header, which every attempt at one notice shares.'),
    notice: noticeSchema,
    attempt: z.int().describe('Counts from 1.'),
    at: timeSchema,
    outcome: z
      .enum(OUTCOMES)
      .meta({ id: 'DeliveryOutcome', description: 'Only a 2xx reply is `delivered`.' }),
    status: z.int().nullable().describe("The receiver's HTTP status, if it answered."),
    detail: z.string(),
    retryAt: timeSchema.nullable().describe('When the next attempt is due. Null when this was the last.'),
  })
  .meta({ id: 'WebhookDelivery', description: 'One attempt to post a notice.' });

function presentDelivery({
  webhookId,
  notice,
  at,
  retryAt,
  ...rest
}: DeliveryRow): z.infer<typeof deliverySchema> {
  return deliverySchema.parse({
    ...rest,
    notice: presentNotice(storedNoticeSchema.parse(notice)),
    at: at.toISOString(),
    retryAt: retryAt?.toISOString() ?? null,
  });
}

export const webhookDeliveries = query({
  name: 'webhookDeliveries',
  tag: 'Notices',
  summary: "Page through a webhook's log, newest first",
  description: `The latest ${DELIVERIES_KEPT} attempts are kept.`,
  access: 'read',
  route: { method: 'GET', path: '/v1/me/webhooks/{id}/deliveries', id: 'webhookId' },
  input: z.strictObject({ webhookId: z.string(), ...pageInput }),
  output: pageSchema('WebhookDeliveryPage', deliverySchema, z.string()),
  async run(call, { webhookId, after, limit }) {
    const { id } = await ownWebhook(call, webhookId);
    return page(
      limit,
      async (count) =>
        (await listDeliveries(call.app.database.prisma, id, after, count)).map(presentDelivery),
      (delivery) => delivery.id,
    );
  },
});
