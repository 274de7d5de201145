import { groupsOf } from '../../competitions/entrants/groups.ts';
import { standings } from '../../competitions/standings/table.ts';
import { memoize } from '../../memoize.ts';

/** The standings. A state is immutable, so its table is cached. A correction makes a new state, and so a new table. */
export const tableOf = memoize(standings);

export const groupsIn = memoize(groupsOf);
