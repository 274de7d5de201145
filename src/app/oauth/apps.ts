import { z } from 'zod';
import { deleteApp, listApps, type AppRow } from '../../store/players/oauth.ts';
import { doneSchema, mutation, query, timeSchema } from '../operations/operation.ts';
import { limitSchema, page, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { accessTopic } from '../players/credentials.ts';
import { scopeSchema } from '../players/tokens.ts';
import { APP_SCOPES } from './authorization-request.ts';
import { appOriginOf } from './redirect-uri.ts';

const appSchema = z
  .strictObject({
    origin: z.string().describe('A loopback address has no port, since all its ports count as one app.'),
    scopes: z.array(scopeSchema).describe('All that any of its tokens has.'),
    approvedAt: timeSchema.describe('When it was last given a token.'),
    expiresAt: timeSchema.describe('It ends sooner if it goes unused for 90 days.'),
    lastUsedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ApprovedApp', description: 'An app that holds one or more of my tokens.' });

function present({ origin, scopes, approvedAt, expiresAt, lastUsedAt }: AppRow): z.infer<typeof appSchema> {
  return {
    origin,
    scopes: APP_SCOPES.filter((scope) => scopes.includes(scope)),
    approvedAt: approvedAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

export const apps = query({
  name: 'apps',
  tag: 'Apps',
  summary: 'List the apps that can act for me',
  access: 'account',
  route: { method: 'GET', path: '/v1/me/apps' },
  input: z.strictObject({
    after: z.string().optional().describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('ApprovedAppPage', appSchema, z.string()),
  run: ({ app, caller }, { after = '', limit }) =>
    page(
      limit,
      async (count) =>
        (await listApps(app.database.prisma, caller.playerId, app.now(), after, count)).map(present),
      ({ origin }) => origin,
    ),
});

export const revokeApp = mutation({
  name: 'revokeApp',
  tag: 'Apps',
  summary: 'Revoke an app',
  description: 'All its tokens stop working at once, with their streams, webhooks and plans.',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me/apps', status: 204 },
  input: z.strictObject({ origin: z.string().describe('As the list of apps gives it.') }),
  output: doneSchema,
  receipt: z.object({}),
  async run({ app, caller, remember }, { origin }) {
    await transact(app, remember({}), async (db) => {
      if (!(await deleteApp(db, caller.playerId, appOriginOf(origin)))) throw notFound('app');
    });
    app.pubSub.publish(accessTopic(caller.playerId));
    return true;
  },
  repeat: () => Promise.resolve(true),
});
