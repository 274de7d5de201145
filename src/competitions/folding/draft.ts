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
  matches: Map<string, Match>;
  removed: Match[];
  formerMatches: Map<string, Match>;
  withdrawals: Map<number, number>;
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
    matches: new Map(competition.matches),
    removed: [...competition.removed],
    formerMatches: new Map(competition.formerMatches),
    withdrawals: new Map(competition.withdrawals),
    drafts: new Map(competition.drafts),
    schedule: new Map(competition.schedule),
    attempts: new Map(competition.attempts),
    adjustments: [...competition.adjustments],
    latecomers: new Set(competition.latecomers),
  };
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
