import type { VNode } from 'preact';
import { Loaded, useLoadOnce } from '../parts/load.tsx';

async function fetchWorkshop(): Promise<typeof import('./page.tsx')> {
  try {
    await import('../parts/jitless.ts');
    return await import('./page.tsx');
  } catch (cause) {
    throw new Error('The workshop could not be loaded. Check your connection, and reload the page.', {
      cause,
    });
  }
}

/** The workshop holds the rules of both games, so it is fetched only when it is opened. */
export function WorkshopPage(): VNode {
  return <Loaded load={useLoadOnce(fetchWorkshop, [])}>{({ Workshop }) => <Workshop />}</Loaded>;
}
