import type { VNode } from 'preact';
import type { Game } from '../boards/board.ts';
import { Copyable } from '../parts/copy.tsx';
import { useLoadOnce } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';

/** Says so if the log no longer holds the last move that this browser made. */
export function ReceiptAlert({ game: { id, hash } }: { game: Game }): VNode | null {
  const { api } = useSession();
  const { value: broken } = useLoadOnce(
    async () => (api.lastReceipt(id)?.hash === hash ? undefined : api.checkReceipt(id)),
    [api, id],
    [hash],
  );
  if (!broken) return null;
  const { receipt, hash: unsigned } = broken.receipt;
  return (
    <div class="error-message stack tight" role="alert">
      <p>{broken.detail} Ask whoever runs this service.</p>
      <Copyable label="Your receipt, which proves that move" text={receipt ?? unsigned} />
    </div>
  );
}
