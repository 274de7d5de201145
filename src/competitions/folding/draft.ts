import type {
  Adjustment,
  Attempt,
  Competition,
  Entrant,
  Match,
  RoundDraft,
  ScheduledRound,
} from '../competition.ts';

/** A mutable copy of a competition. Many events are applied to one copy, so that folding takes linear time. */
export type Draft = { -readonly [Field in keyof Competition]: Competition[Field] } & {
  entrants: Map<string, Entrant>;
  removed: Match[];
  drafts: Map<number, RoundDraft>;
  schedule: Map<number, ScheduledRound>;
  attempts: Map<string, Attempt>;
  adjustments: Adjustment[];
  latecomers: Set<string>;
};

export function copyOf(competition: Competition): Draft {
  return {
    ...competition,
    entrants: new Map(competition.entrants),
    matches: Object.freeze(competition.matches),
    removed: [...competition.removed],
    drafts: new Map(competition.drafts),
    schedule: new Map(competition.schedule),
    attempts: new Map(competition.attempts),
    adjustments: [...competition.adjustments],
    latecomers: new Set(competition.latecomers),
  };
}

/** The matches, for changing. There can be thousands, so a draft shares them, marked as frozen, until it needs its own. */
export function ownMatches(draft: Draft): Map<string, Match> {
  if (Object.isFrozen(draft.matches)) draft.matches = new Map(draft.matches);
  return draft.matches as Map<string, Match>;
}

export function update<Item>(
  items: Map<string, Item>,
  id: string,
  change: (item: Item) => Partial<Item>,
): void {
  const item = items.get(id);
  if (!item) throw new Error(`An event names ${id}, which is not in the competition.`);
  items.set(id, { ...item, ...change(item) });
}
