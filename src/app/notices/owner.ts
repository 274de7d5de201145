import type { ReceiverOwner } from '../../store/notices/webhooks.ts';
import type { Caller } from '../operations/operation.ts';
import { managesAccount } from '../operations/scopes.ts';

/** A narrow token has only the webhooks and push subscriptions that it made. */
export function ownerOf(caller: Caller): ReceiverOwner {
  return { playerId: caller.playerId, tokenId: managesAccount(caller) ? undefined : caller.tokenId };
}
