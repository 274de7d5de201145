import type { VNode } from 'preact';
import { Loaded, useLoadOnce } from '../parts/load.tsx';

const fetchPage = (): Promise<typeof import('./page.tsx')> =>
  import('./page.tsx').catch((cause: unknown) => {
    throw new Error('The review could not be loaded. Check your connection, and reload the page.', { cause });
  });

/** The review's code is fetched only when one is opened. */
export function ReviewPage(): VNode {
  return <Loaded load={useLoadOnce(fetchPage, [])}>{({ GameReview }) => <GameReview />}</Loaded>;
}
