import type { CallOptions, Methods } from './methods.ts';
import { pause } from './retry.ts';
import type { Schemas } from './types.ts';

const POLL_MS = 500;

export interface ReviewOptions extends Pick<CallOptions, 'signal'> {
  /** Is told the share that is done, from 0 to 1, for as long as the service is working. */
  readonly onProgress?: ((progress: number) => void) | undefined;
}

/** Asks for a finished game's review until it is ready. */
export async function waitForReview(
  client: Pick<Methods, 'review'>,
  gameId: string,
  { signal, onProgress }: ReviewOptions = {},
): Promise<Schemas['ReadyReview']> {
  for (;;) {
    const review = await client.review({ gameId }, { signal });
    if (review.status === 'ready') return review;
    onProgress?.(review.progress);
    await pause(POLL_MS, signal);
  }
}
