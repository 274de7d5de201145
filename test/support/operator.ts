import { tokenFor } from '../../src/app/admin/tokens.ts';

/** A caller with the token that `umpire token NAME --admin` makes. */
export async function operatorOf(service, name = 'Olga') {
  const { token } = await tokenFor(service.app, name, { admin: true });
  const caller = service.as(token);
  return { ...caller, token, name, id: (await caller.get('/v1/me')).body.id };
}
