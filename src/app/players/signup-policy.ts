import { z } from 'zod';
import { sha256 } from '../../engine/record/digest.ts';
import type { Queries } from '../../store/database.ts';
import { spendInvitation } from '../../store/players/signup-invitations.ts';
import type { App } from '../app.ts';
import { query } from '../operations/operation.ts';
import { Problem } from '../operations/problem.ts';
import { SIGNUP_MODES } from './signup-modes.ts';

export const invitationInput = {
  invitation: z
    .string()
    .max(500)
    .optional()
    .describe(
      "An operator's invitation, as its code or its whole link. It is needed only where sign-up is by invitation.",
    ),
};

/** Call it in the sign-up's transaction, so that a name that is refused does not use the invitation up. */
export async function admitNewPlayer(
  { settings: { signup = 'open' }, now }: Pick<App, 'settings' | 'now'>,
  db: Queries,
  invitation = '',
): Promise<void> {
  if (signup === 'open') return;
  if (signup === 'closed')
    throw new Problem('forbidden', 'signup-closed', 'This service is not taking new players.');
  const code = invitation.slice(invitation.indexOf('#') + 1).trim();
  if (await spendInvitation(db, sha256(code), now())) return;
  const detail = code
    ? 'That invitation is not known. It may have been used up or revoked, or have expired.'
    : 'Sign-up here is by invitation. Ask whoever runs this service for one.';
  throw new Problem('forbidden', 'invitation-needed', detail);
}

export const signUpPolicy = query({
  name: 'signUpPolicy',
  tag: 'Players',
  summary: 'See who may sign up',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/sign-up' },
  input: z.strictObject({}),
  output: z
    .strictObject({
      mode: z.enum(SIGNUP_MODES).meta({
        id: 'SignUpMode',
        description: 'Anyone may sign up, or whoever has an invitation, or nobody.',
      }),
    })
    .meta({ id: 'SignUpPolicy', description: "The service's `SIGNUP` setting." }),
  run: ({ app }) => Promise.resolve({ mode: app.settings.signup ?? 'open' }),
});
