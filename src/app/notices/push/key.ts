import { generateVAPIDKeys } from 'web-push';
import { z } from 'zod';
import { readPushKey, type PushKeyRow } from '../../../store/notices/push.ts';
import type { App } from '../../app.ts';
import { query } from '../../operations/operation.ts';

/** A push service wants a way to reach the sender, and some refuse a message that gives none. */
const NO_CONTACT = 'mailto:umpire@example.org';

/** How this installation identifies itself to a push service (RFC 8292). */
export async function vapidDetails({
  database,
  settings: { publicUrl },
}: Pick<App, 'database' | 'settings'>): Promise<PushKeyRow & { readonly subject: string }> {
  const { publicKey, privateKey } = await readPushKey(database.prisma, generateVAPIDKeys);
  return { publicKey, privateKey, subject: publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT };
}

export const pushKey = query({
  name: 'pushKey',
  tag: 'Notices',
  summary: 'Get the key with which a browser subscribes to Web Push',
  access: 'read',
  route: { method: 'GET', path: '/v1/push-key' },
  input: z.strictObject({}),
  output: z
    .strictObject({
      publicKey: z.string().describe("In base64url. It is a browser's `applicationServerKey`."),
    })
    .meta({ id: 'PushKey', description: "The service's VAPID key." }),
  run: async ({ app }) => ({ publicKey: (await vapidDetails(app)).publicKey }),
});
