import { z } from 'zod';
import {
  deleteInvitation,
  insertInvitation,
  listInvitations,
  replaceInvitation,
  type InvitationRow,
} from '../../store/players/signup-invitations.ts';
import { DAY } from '../durations.ts';
import { newId } from '../ids.ts';
import { doneSchema, mutation, query, timeSchema, type Operation } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { newCredential } from '../players/credentials.ts';
import { byOperator, logAct } from './acts.ts';

const invitationFields = {
  id: z.string(),
  label: z.string().nullable(),
  usesLeft: z.int(),
  createdAt: timeSchema,
  expiresAt: timeSchema,
};
const invitationSchema = z
  .strictObject(invitationFields)
  .meta({ id: 'SignUpInvitation', description: 'An invitation to sign up, less its secret.' });

function present({
  id,
  label,
  usesLeft,
  createdAt,
  expiresAt,
}: InvitationRow): z.infer<typeof invitationSchema> {
  return { id, label, usesLeft, createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}

const createSignUpInvitation = mutation({
  ...byOperator,
  name: 'createSignUpInvitation',
  summary: 'Make an invitation to sign up',
  description: 'For when `SIGNUP` is `invite`. Its code is shown only here, and a repeat replaces it.',
  route: { method: 'POST', path: '/v1/admin/invitations', status: 201 },
  input: z.strictObject({
    label: z.string().min(1).max(100).optional().describe('To tell it from the others.'),
    uses: z.int().min(1).max(10_000).optional().describe('How many may sign up with it. The default is 1.'),
    days: z.int().min(1).max(365).optional().describe('How long it lasts. The default is 7.'),
  }),
  output: z
    .strictObject({
      ...invitationFields,
      code: z.string().describe('The `invitation` of a sign-up. The web client takes it at `/join#CODE`.'),
    })
    .meta({
      id: 'NewSignUpInvitation',
      description: 'An invitation with its code, which is shown only here.',
    }),
  receipt: z.object({ id: z.string() }),
  async run(call, { label = null, uses = 1, days = 7 }) {
    const createdAt = call.app.now();
    const expiresAt = new Date(createdAt.getTime() + days * DAY);
    const row = { id: newId(), label, usesLeft: uses, createdAt, expiresAt };
    const { text, hash } = newCredential('invitation');
    await transact(call.app, call.remember({ id: row.id }), async (db) => {
      await insertInvitation(db, { ...row, hash });
      await logAct(db, call, { action: 'invitation-made', subjectId: row.id });
    });
    return { ...present(row), code: text };
  },
  async repeat({ app }, { id }) {
    const { text, hash } = newCredential('invitation');
    const row = await replaceInvitation(app.database.prisma, id, hash);
    if (!row) throw notFound('invitation');
    return { ...present(row), code: text };
  },
});

const signUpInvitations = query({
  ...byOperator,
  name: 'signUpInvitations',
  summary: 'List the invitations that can still be used',
  description: 'Newest first.',
  route: { method: 'GET', path: '/v1/admin/invitations' },
  input: z.strictObject(pageInput),
  output: pageSchema('SignUpInvitationPage', invitationSchema, z.string()),
  run: ({ app }, { after, limit }) =>
    page(
      limit,
      async (count) => (await listInvitations(app.database.prisma, app.now(), after, count)).map(present),
      ({ id }) => id,
    ),
});

const revokeSignUpInvitation = mutation({
  ...byOperator,
  name: 'revokeSignUpInvitation',
  summary: 'Revoke an invitation',
  description: 'Those who have signed up with it stay.',
  route: { method: 'DELETE', path: '/v1/admin/invitations/{id}', status: 204 },
  input: z.strictObject({ id: z.string() }),
  output: doneSchema,
  receipt: z.object({}),
  run: (call, { id }) =>
    transact(call.app, call.remember({}), async (db) => {
      if (!(await deleteInvitation(db, id))) throw notFound('invitation');
      await logAct(db, call, { action: 'invitation-revoked', subjectId: id });
      return true;
    }),
  repeat: () => Promise.resolve(true),
});

export const invitationOperations: readonly Operation[] = [
  createSignUpInvitation,
  signUpInvitations,
  revokeSignUpInvitation,
];
