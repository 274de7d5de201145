import { z } from 'zod';
import type { PublicKeyRow } from '../../store/admin/signing-keys.ts';
import { query, type Operation } from '../operations/operation.ts';

const keySchema = z
  .strictObject({
    kty: z.string().describe('Always `OKP`.'),
    crv: z.string().describe('Always `Ed25519`.'),
    alg: z.string().describe('Always `EdDSA`.'),
    use: z.string().describe('Always `sig`.'),
    kid: z.string().describe("The key's RFC 7638 thumbprint, which each of its signatures names."),
    x: z.string().describe('The public key, in base64url.'),
  })
  .meta({ id: 'ServiceKey', description: 'A public key of the service, as a JWK (RFC 8037).' });

export function keySetOf(rows: readonly PublicKeyRow[]): { keys: z.infer<typeof keySchema>[] } {
  const kind = { kty: 'OKP', crv: 'Ed25519', alg: 'EdDSA', use: 'sig' };
  return { keys: rows.map(({ id, publicKey }) => ({ ...kind, kid: id, x: publicKey })) };
}

const keys = query({
  name: 'keys',
  tag: 'Events',
  summary: "Get the service's public keys",
  description:
    'They check receipts and records, and `umpire verify --keys` reads them. The first is in use, and the rest are old.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/keys' },
  input: z.strictObject({}),
  output: z
    .strictObject({ keys: z.array(keySchema) })
    .meta({ id: 'ServiceKeys', description: 'A JWK Set (RFC 7517).' }),
  run: async ({ app }) => keySetOf(await app.keys.publicKeys()),
});

export const keyOperations: readonly Operation[] = [keys];
