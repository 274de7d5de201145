import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { withConsequences } from '../../../competitions/consequences.ts';
import { isRefusal, type EventsOrRefusal, type Refusal } from '../../../competitions/refusal.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import { asCompetitionEvent, fold, foresee, unhashed } from '../../../competitions/evolve.ts';
import type { RequestKey } from '../../../store/log/request-keys.ts';
import { listed } from '../../../text/words.ts';
import type { App } from '../../app.ts';
import { newId } from '../../ids.ts';
import { conflict, Problem } from '../../operations/problem.ts';
import { awaitRatings } from '../../ratings/job.ts';
import type { Proposal } from '../../streams/event-store.ts';
import { accountChecks } from './accounts.ts';
import { relisting, type Write } from './listing.ts';
import { cutNotices } from '../cut-warning.ts';
import { admissionsTo } from '../players/admissions.ts';
import { partedFromTexts } from './texts.ts';
import { rosterOf } from '../players/roster.ts';

/** A decision, and the names to write in the same commit. */
export interface Intent {
  readonly decision: EventsOrRefusal;
  readonly names?: Write | undefined;
}

/** A competition as one change left it, and that change's events. */
export interface Moment {
  readonly app: App;
  readonly competition: Competition;
  readonly events: readonly CompetitionEvent[];
  /** As it was before the change. A retry does not have it. */
  readonly before?: Competition | undefined;
}

/** What an idempotency key remembers of a change: its events are those after `from`, up to and including `to`. */
export const receiptSchema = z.object({ id: z.string(), from: z.int(), to: z.int() });

export type Receipt = z.infer<typeof receiptSchema>;
type Decide = (competition: Competition) => Intent | Promise<Intent>;
type Remember = (receipt: Receipt) => RequestKey | undefined;

/** Refusals that a retry would not cure. The rest are conflicts, which may clear as the competition moves on. */
const PERMANENT_REFUSALS = new Set<Refusal['code']>([
  'invalid-pairing',
  'no-pairing',
  'no-such-round',
  'too-many-entrants',
  'too-many-matches',
  'wrong-format',
]);
const MOST_NAMED = 12;

export async function problemOf(
  app: Pick<App, 'database'>,
  competition: Competition,
  { code, detail, entrants = [] }: Refusal,
): Promise<Problem> {
  const roster = await rosterOf(app, competition);
  const names = entrants.slice(0, MOST_NAMED).map((id) => roster.label(id));
  const more = entrants.length > MOST_NAMED ? [`${entrants.length - MOST_NAMED} more`] : [];
  const sentence = names.length > 0 ? `${detail} This is about ${listed([...names, ...more])}.` : detail;
  const fields = entrants.length > 0 ? { entrants } : {};
  return PERMANENT_REFUSALS.has(code)
    ? new Problem('refused', code, sentence, fields)
    : conflict(code, sentence, fields);
}

function propose(
  before: Competition | undefined,
  state: Competition,
  decided: CompetitionEvent[],
  others: readonly (Write | undefined)[],
  remember?: Remember,
): Proposal<Competition> {
  const from = before?.head.seq ?? 0;
  const { facts, writes: textWrites } = partedFromTexts(state.id, from, decided);
  const writes = [
    ...accountChecks(before, state, decided[0]?.data.by ?? null),
    ...others.filter((write) => write !== undefined),
    ...textWrites,
    ...relisting(before, state),
  ];
  const alongside: Write = async (db) => {
    for (const write of writes) await write(db);
  };
  return {
    state,
    facts,
    key: remember?.({ id: state.id, from, to: from + facts.length }),
    alongside: writes.length > 0 ? alongside : undefined,
  };
}

export async function begin(
  app: Pick<App, 'competitions'>,
  id: string,
  facts: CompetitionEvent[],
  names: Write,
  remember: Remember,
): Promise<Competition> {
  const created = await app.competitions.create((at) =>
    propose(undefined, fold(id, unhashed(facts, { seq: 0, at })), facts, [names], remember),
  );
  return created?.state ?? app.competitions.load(id);
}

/** Loads, decides and appends, and then waits for the job that rates the change, so that its caller reads new ratings. */
export async function commit(app: App, id: string, decide: Decide, remember?: Remember): Promise<Moment> {
  await app.competitions.requireShown(id);
  const moment = await commitEvenIfHidden(app, id, decide, remember);
  if (moment.before?.settings.rated || moment.competition.settings.rated)
    await awaitRatings(app, moment.competition);
  return moment;
}

/** For what the service or an operator does, so that a hidden competition is up to date when it is restored. */
export async function commitEvenIfHidden(
  app: App,
  id: string,
  decide: Decide,
  remember?: Remember,
): Promise<Moment> {
  let before: Competition | undefined;
  const { state, events } = await app.competitions.change(id, async (competition, at) => {
    before = competition;
    const { decision: wanted, names } = await decide(competition);
    const decision = withConsequences(competition, wanted, newId);
    if (isRefusal(decision)) throw await problemOf(app, competition, decision);
    const changed = foresee(competition, decision, at);
    const admitted = await admissionsTo(app, changed);
    const after = foresee(changed, admitted, at);
    const writes = [names, await cutNotices(app, competition, after)];
    return propose(competition, after, [...decision, ...admitted], writes, remember);
  });
  return { app, competition: state, before, events: events.map(asCompetitionEvent) };
}

/** Rebuilds the competition and the events of an earlier change, to answer a retry. */
export async function recall(app: App, { id, from, to }: Receipt): Promise<Moment> {
  const competition = await app.competitions.rewind(await app.competitions.load(id), to);
  return { app, competition, events: (await app.competitions.events(id, from, to)).map(asCompetitionEvent) };
}
