import { z } from 'zod';
import { hasEnded, type Game } from '../../../engine/game/game.ts';
import { RECORD_FORMAT } from '../../../engine/record/record.ts';
import type { App } from '../../app.ts';
import type { Signer } from '../../keys/signer.ts';
import { query } from '../../operations/operation.ts';
import { visit } from '../access.ts';
import { gameIdInput, receiptFields } from '../views/shapes.ts';
import { receiptOf } from '../views/summary.ts';

export const signedReceiptSchema = z
  .string()
  .describe(
    "The service's signed statement of the game, `seq` and `hash`, as a compact JWS. `umpire verify --receipt` checks it.",
  );

export function signReceipt(signer: Signer, { id, head }: Game): string {
  return signer.sign('receipt', { gameId: id, seq: head.seq, hash: head.hash });
}

/** A record is signed as it is served, so every ended game has a signature, whenever it was played. */
export async function recordSignature(app: Pick<App, 'keys'>, game: Game): Promise<{ signature?: string }> {
  if (!hasEnded(game)) return {};
  const { seq, hash } = game.head;
  const signer = await app.keys.signer();
  return { signature: signer.sign('record', { format: RECORD_FORMAT, gameId: game.id, seq, hash }) };
}

export const receipt = query({
  name: 'receipt',
  tag: 'Events',
  summary: 'Get a signed receipt for a game as it stands',
  description:
    'A command brings its own. This one is for a spectator, or for a seat that you have just taken.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/games/{id}/receipt', id: 'gameId' },
  input: z.strictObject(gameIdInput),
  output: z
    .strictObject({ seq: receiptFields.seq, hash: receiptFields.hash, receipt: signedReceiptSchema })
    .meta({ id: 'SignedReceipt', description: "A game's latest event, as the service vouches for it." }),
  cost: 5,
  async run(call, { gameId }) {
    const { game } = await visit(call, gameId);
    const { seq, hash } = receiptOf(game);
    return { seq, hash, receipt: signReceipt(await call.app.keys.signer(), game) };
  },
});
