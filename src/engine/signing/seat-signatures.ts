import type { Card } from '../chance/cards.ts';
import { keyOf, type Game } from '../game/game.ts';
import { jcs, sha256 } from '../record/digest.ts';
import { isSignedBy, readStatement } from './jws.ts';

/** The `action` of a take-back, which has no secret and nothing to choose. */
export const UNDO = 'undo';

/** All that a player chooses in one command. */
export interface Choice {
  readonly salt: string;
  readonly command: unknown;
  readonly entropy?: string | undefined;
  /** Only in a reported game. */
  readonly cards?: readonly Card[] | undefined;
  readonly dice?: readonly number[] | undefined;
}

/** The `action` of a command. */
export function actionOf({ salt, command, entropy, cards = [], dice = [] }: Choice): string {
  return sha256(jcs({ salt, command, entropy: entropy ?? null, cards, dice }));
}

/** Why `signature` is not what `side` needs to take `action` as the game's next event. It is a clause. */
export function flawInSignature(
  game: Game,
  side: string,
  signature: string | undefined,
  action: () => string,
): string | undefined {
  const key = keyOf(game, side);
  if (key === undefined) return signature === undefined ? undefined : 'it is signed, and its seat has no key';
  if (signature === undefined) return 'its seat has a key, and it is not signed';
  const statement = readStatement(signature, 'command');
  if (statement.why !== undefined) return `its signature cannot be read, as ${statement.why}`;
  if (!isSignedBy(statement.value, key)) return "its seat's key did not sign it";
  const { payload } = statement.value;
  if (payload.gameId !== game.id) return 'it was signed for another game';
  if (payload.seq !== game.head.seq || payload.hash !== game.head.hash)
    return 'it was signed for another point in the log, or another history';
  if (payload.side !== side) return 'it was signed for another side';
  return payload.action === action() ? undefined : 'it is not what was signed';
}
