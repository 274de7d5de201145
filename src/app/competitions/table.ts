import type { Competition } from '../../competitions/competition.ts';
import { standingsInSteps } from '../../competitions/standings/table.ts';
import { memoize } from '../../memoize.ts';
import { pacedToEnd } from '../concurrency/pace.ts';

/** The standings. A state is immutable, so its table is cached. A correction makes a new state, and so a new table. */
export const tableOf = memoize((competition: Competition) => pacedToEnd(standingsInSteps(competition)));
