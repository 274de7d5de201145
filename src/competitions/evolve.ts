import type { Fact } from '../engine/game/events.ts';
import { NO_EVENTS, type Head } from '../engine/record/chain.ts';
import type { Competition } from './competition.ts';
import type { CompetitionEvent } from './events.ts';
import { copyOf, type Draft } from './folding/draft.ts';
import { evolveEntrants } from './folding/entrants.ts';
import { evolveGroups } from './folding/groups.ts';
import { foldMerge } from './folding/merge.ts';
import { evolvePlay } from './folding/play.ts';

type Logged = Fact & Head;

/** The events that could not have changed how a round is paired. Every other makes a draft stale. */
const LEAVES_DRAFTS_FRESH = new Set<CompetitionEvent['type']>([
  'competition-renamed',
  'competition-described',
  'entrant-waitlisted',
  'round-scheduled',
  'organiser-added',
  'organiser-appointed',
  'organiser-removed',
  'link-offered',
  'link-declined',
  'entrant-renamed',
  'name-erased',
  'competition-archived',
  'competition-reopened',
  'game-changed',
  'round-named',
  'round-drafted',
  'round-published',
  'result-reported',
  'result-disputed',
]);

/** The cast is safe because only the functions in this folder produce the events of a competition's stream. */
export function asCompetitionEvent(fact: Fact): CompetitionEvent {
  return fact as CompetitionEvent;
}

/** Builds a competition's state from its whole log. */
export function fold(id: string, events: readonly Logged[]): Competition {
  const [first] = events;
  const created = first && asCompetitionEvent(first);
  if (!first || created?.type !== 'competition-created')
    throw new Error('A competition starts with competition-created.');
  const { by, rulesVersion = 1, ...setup } = created.data;
  const empty: Competition = {
    id,
    ...setup,
    rulesVersion,
    createdAt: first.at,
    organisers: by === null ? [] : [by],
    entrants: new Map(),
    fixedGroups: new Map(),
    matches: new Map(),
    removed: [],
    formerMatches: new Map(),
    withdrawals: new Map(),
    qualified: [],
    status: 'open',
    drafts: new Map(),
    schedule: new Map(),
    roundNames: new Map(),
    attempts: new Map(),
    adjustments: [],
    starters: null,
    latecomers: new Set(),
    revision: 0,
    head: NO_EVENTS,
  };
  return advance(empty, events);
}

/** The competition after some more of its events. */
export function advance(competition: Competition, events: readonly Logged[]): Competition {
  if (events.length === 0) return competition;
  const draft = copyOf(competition);
  for (const logged of events) evolve(draft, logged);
  return draft;
}

/** Folds one event into `draft`. */
export function evolve(draft: Draft, logged: Logged): void {
  const event = asCompetitionEvent(logged);
  draft.head = { seq: logged.seq, hash: logged.hash, at: logged.at };
  if (!LEAVES_DRAFTS_FRESH.has(event.type)) draft.revision += 1;
  evolveSetup(draft, event);
  evolveEntrants(draft, event);
  evolvePlay(draft, event);
  if (event.type === 'entrants-merged') foldMerge(draft, event.data);
  evolveGroups(draft, event);
}

/** Events that are not yet stored, numbered to follow `seq`. They have no hashes. */
export function unhashed(
  facts: readonly CompetitionEvent[],
  { seq, at }: Pick<Head, 'seq' | 'at'>,
): Logged[] {
  return facts.map(({ type, data }, index) => ({ type, data, seq: seq + index + 1, at, hash: null }));
}

/** The competition as it would be after events that are not yet stored. */
export function foresee(
  competition: Competition,
  facts: readonly CompetitionEvent[],
  at = competition.head.at,
): Competition {
  return advance(competition, unhashed(facts, { seq: competition.head.seq, at }));
}

function evolveSetup(draft: Draft, { type, data }: CompetitionEvent): void {
  if (type === 'settings-changed') {
    if (data.settings.groups !== draft.settings.groups) draft.fixedGroups = new Map();
    draft.settings = data.settings;
  }
  if (type === 'round-scheduled') {
    const { by, number, ...scheduled } = data;
    if (scheduled.date === null && scheduled.scenario === null) draft.schedule.delete(number);
    else draft.schedule.set(number, scheduled);
  }
  if (type === 'competition-archived') draft.status = 'archived';
  if (type === 'competition-reopened') draft.status = 'open';
  if (type === 'competition-deleted') draft.status = 'deleted';
  if (type === 'round-named') draft.roundNames = new Map(draft.roundNames).set(data.number, data.roundName);
  if (type === 'organiser-added' || type === 'organiser-appointed')
    draft.organisers = [...draft.organisers, data.organiser];
  if (type === 'organiser-removed') draft.organisers = draft.organisers.filter((id) => id !== data.organiser);
}
