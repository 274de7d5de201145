// The tour's leg through signing up, tokens and signing in.
import { authenticator, localOrigin } from './authenticator.ts';
import { apps } from './oauth.ts';

async function tokens({ call, ann }) {
  const { id } = await call(ann, 'createToken', {
    label: 'My bot',
    scopes: ['read', 'play'],
    expiresAt: '2099-01-01T00:00:00Z',
  });
  await call(ann, 'tokens');
  await call(ann, 'revokeToken', { tokenId: id });
  await call(ann, 'createTicket');
}

async function signInCodes({ call, stranger, ann }) {
  const { code } = await call(ann, 'createSignInCode', { kind: 'link' });
  await call(stranger, 'signInLinkOwner', { code });
  await call(stranger, 'signInWithCode', { code, label: 'My phone' });
  const { id } = await call(ann, 'createSignInCode', { kind: 'recovery' });
  await call(ann, 'signInCodes');
  await call(ann, 'revokeSignInCode', { codeId: id });
}

async function passkeys({ call, stranger, ann }) {
  const device = authenticator(localOrigin(stranger));
  const credential = device.create((await call(ann, 'beginPasskey')).publicKey);
  const { id } = await call(ann, 'addPasskey', { credential, label: 'My laptop' });
  const { publicKey } = await call(stranger, 'beginPasskeySignIn');
  await call(stranger, 'signInWithPasskey', { credential: device.get(publicKey) });
  await call(ann, 'passkeys');
  await call(ann, 'deletePasskey', { passkeyId: id });
}

export async function accounts(party) {
  const { call, refusal, signUp, stranger, ann } = party;
  await call(stranger, 'signUpPolicy');
  await call(ann, 'me');
  await call(stranger, 'players', { name: 'bob' });
  for (const leg of [tokens, signInCodes, passkeys, apps]) await leg(party);
  const eve = await signUp('Eve');
  await call(eve, 'updateMe', { name: 'Evelyn' });
  await call(eve, 'eraseMe');
  await refusal(stranger, 'me');
  await refusal(stranger, 'createPlayer', { name: 'ANN' });
  await refusal(stranger, 'createPlayer', { nmae: 'Cara' });
  await refusal(stranger, 'createPlayer', { name: 'x'.repeat(2 ** 20) });
}
