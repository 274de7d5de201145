import { NO_EVENTS, type Head } from '../engine/chain.ts';
import type { Fact } from '../engine/events.ts';
import {
  activeEntrants,
  type Adjustment,
  type Attempt,
  type Competition,
  type Entrant,
  type Match,
  type RoundDraft,
} from './competition.ts';
import type { CompetitionEvent, DataOf } from './events.ts';

type Logged = Fact & Head;

/** A competition being folded. One copy takes many events, which keeps a fold linear. */
type Draft = { -readonly [Field in keyof Competition]: Competition[Field] } & {
  entrants: Map<string, Entrant>;
  matches: Map<string, Match>;
  drafts: Map<number, RoundDraft>;
  attempts: Map<string, Attempt>;
  adjustments: Adjustment[];
  latecomers: Set<string>;
};

/** The events that could not have changed how a round is paired. Every other makes a draft stale. */
const LEAVES_DRAFTS_FRESH = new Set<CompetitionEvent['type']>([
  'competition-renamed',
  'organiser-added',
  'organiser-removed',
  'link-offered',
  'link-declined',
  'entrant-renamed',
  'name-erased',
  'round-drafted',
  'round-published',
  'result-reported',
  'result-disputed',
]);

const UNPLAYED = { result: null, filed: null, finished: null, report: null, version: 0 };

/** Only this room's deciders write to a competition's stream, so its facts are its events. */
export function asCompetitionEvent(fact: Fact): CompetitionEvent {
  return fact as CompetitionEvent;
}

/** The competition that a log, from its first event, amounts to. */
export function fold(id: string, events: readonly Logged[]): Competition {
  const [first] = events;
  const created = first && asCompetitionEvent(first);
  if (!first || created?.type !== 'competition-created')
    throw new Error('A competition starts with competition-created.');
  const { by, ...setup } = created.data;
  const empty: Competition = {
    id,
    ...setup,
    createdAt: first.at,
    organisers: by === null ? [] : [by],
    entrants: new Map(),
    matches: new Map(),
    drafts: new Map(),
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
  const draft: Draft = {
    ...competition,
    entrants: new Map(competition.entrants),
    matches: new Map(competition.matches),
    drafts: new Map(competition.drafts),
    attempts: new Map(competition.attempts),
    adjustments: [...competition.adjustments],
    latecomers: new Set(competition.latecomers),
  };
  for (const logged of events) {
    const event = asCompetitionEvent(logged);
    draft.head = { seq: logged.seq, hash: logged.hash, at: logged.at };
    if (!LEAVES_DRAFTS_FRESH.has(event.type)) draft.revision += 1;
    evolveSetup(draft, event);
    evolveEntrants(draft, event);
    evolvePlay(draft, event);
  }
  return draft;
}

function evolveSetup(draft: Draft, { type, data }: CompetitionEvent): void {
  if (type === 'settings-changed') draft.settings = data.settings;
  if (type === 'organiser-added') draft.organisers = [...draft.organisers, data.organiser];
  if (type === 'organiser-removed') draft.organisers = draft.organisers.filter((id) => id !== data.organiser);
}

function evolveEntrants(draft: Draft, { type, data }: CompetitionEvent): void {
  if (!('entrant' in data)) return;
  const id = data.entrant;
  const edit = (change: (entrant: Entrant) => Partial<Entrant>): void => update(draft.entrants, id, change);
  switch (type) {
    case 'entrant-added':
    case 'entrant-invited': {
      const place =
        type === 'entrant-added'
          ? ({ status: 'active', player: data.player, invitee: null } as const)
          : ({ status: 'invited', player: null, invitee: data.player } as const);
      draft.entrants.set(id, { id, club: data.club, requestedByes: [], droppedBy: null, ...place });
      break;
    }
    case 'link-offered':
      return edit(() => ({ invitee: data.player }));
    case 'link-declined':
      return edit(() => ({ invitee: null }));
    case 'invitation-accepted':
      edit(({ invitee, status }) => ({
        player: invitee,
        invitee: null,
        status: status === 'invited' ? 'active' : status,
      }));
      break;
    case 'entrant-removed':
      draft.entrants.delete(id);
      return;
    case 'entrant-dropped':
      return edit(() => ({ status: 'dropped', droppedBy: data.by }));
    case 'entrant-returned':
      edit(() => ({ status: 'active' }));
      break;
    case 'club-changed':
      return edit(() => ({ club: data.club }));
    case 'bye-requested':
      return edit(({ requestedByes }) => ({ requestedByes: [...requestedByes, data.number] }));
    case 'bye-withdrawn':
      return edit(({ requestedByes }) => ({ requestedByes: requestedByes.filter((n) => n !== data.number) }));
    case 'points-adjusted':
      draft.adjustments.push({ ...data, seq: draft.head.seq, at: draft.head.at });
      return;
    default:
      return;
  }
  const late = draft.starters && !draft.starters.includes(id);
  if (late && draft.entrants.get(id)?.status === 'active') draft.latecomers.add(id);
}

function evolvePlay(draft: Draft, { type, data }: CompetitionEvent): void {
  const now = { at: draft.head.at, seq: draft.head.seq };
  const edit = (id: string, change: (match: Match) => Partial<Match>): void =>
    update(draft.matches, id, (match) => ({ ...change(match), version: match.version + 1 }));
  switch (type) {
    case 'round-drafted':
      draft.drafts.set(data.number, {
        pairings: data.pairings,
        byHand: data.byHand,
        revision: draft.revision,
      });
      return;
    case 'round-published':
      return publish(draft, data);
    case 'match-added': {
      const { by, match: id, imported, ...fixture } = data;
      const origin = imported ? 'imported' : 'added';
      draft.matches.set(id, {
        ...UNPLAYED,
        ...fixture,
        id,
        origin,
        addedBy: by,
        filed: imported ? data.result : null,
        finished: data.result && now,
      });
      return openRound(draft, data.round);
    }
    case 'match-amended': {
      const { by, match, ...fixture } = data;
      edit(match, () => fixture);
      return openRound(draft, data.round);
    }
    case 'match-removed':
      draft.matches.delete(data.match);
      return;
    case 'result-reported': {
      const { by, match, ...report } = data;
      return edit(match, () => ({ report: { ...report, disputed: false } }));
    }
    case 'result-disputed':
      return edit(data.match, ({ report }) => ({ report: report && { ...report, disputed: true } }));
    case 'result-recorded':
      return edit(data.match, ({ finished, filed }) => ({
        result: data.result,
        filed: data.result?.source === 'import' ? data.result : data.result && filed,
        report: null,
        finished: data.result && (finished ?? now),
      }));
    case 'attempt-started': {
      const { attempt: id, entrant, game } = data;
      draft.attempts.set(id, { id, entrant, game, status: 'playing', score: null, ruled: false });
      return;
    }
    case 'attempt-scored':
      return update(draft.attempts, data.attempt, (): Partial<Attempt> => ({
        score: data.score,
        status: data.score === null ? 'abandoned' : 'scored',
        ruled: data.by !== null,
      }));
  }
}

function publish(draft: Draft, { by, number, games }: DataOf<'round-published'>): void {
  const gameOf = new Map(games.map(({ match, game }) => [match, game]));
  const shared = {
    ...UNPLAYED,
    round: number,
    date: null,
    origin: 'paired',
    addedBy: by,
    rowId: null,
  } as const;
  for (const { match: id, ...pairing } of draft.drafts.get(number)?.pairings ?? [])
    draft.matches.set(id, { ...shared, ...pairing, id, game: gameOf.get(id) ?? null });
  openRound(draft, number);
}

function openRound(draft: Draft, number: number | null): void {
  if (number === null) return;
  draft.drafts.delete(number);
  draft.starters ??= activeEntrants(draft).map(({ id }) => id);
}

function update<Item>(items: Map<string, Item>, id: string, change: (item: Item) => Partial<Item>): void {
  const item = items.get(id);
  if (!item) throw new Error(`An event names ${id}, which is not in the competition.`);
  items.set(id, { ...item, ...change(item) });
}
