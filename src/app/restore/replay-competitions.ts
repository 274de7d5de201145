import { deleteCompetition } from '../../competitions/archive.ts';
import type { Competition } from '../../competitions/competition.ts';
import type { CompetitionEvent } from '../../competitions/events.ts';
import { isRefusal } from '../../competitions/refusal.ts';
import { removeOrganiser } from '../../competitions/setup.ts';
import { chain } from '../../engine/record/chain.ts';
import { setHidden } from '../../store/admin/hidden.ts';
import { deleteCompetitionNames, saveCompetitionName } from '../../store/competitions/names.ts';
import type { Queries } from '../../store/database.ts';
import { isStored, store } from '../../store/log/append.ts';
import { readEvents } from '../../store/log/events.ts';
import { relisting } from '../competitions/changes/listing.ts';
import { competitionStream } from '../competitions/stream.ts';
import { randomText } from '../ids.ts';
import type { Revocation } from './revocation-file.ts';

/** Undefined if the backup lacks it, has it deleted, or has a change that is later than the act. */
async function foundBefore(db: Queries, id: string, at: string): Promise<Competition | undefined> {
  const events = await readEvents(db, { id, firstEvent: competitionStream.firstEvent, after: 0 });
  if (events.length === 0) return undefined;
  const competition = competitionStream.fold(id, events);
  return competition.status === 'deleted' || competition.head.at > at ? undefined : competition;
}

/** A record verifies only if an organiser did it, and the one who did may have been added after the backup. */
function authorIn({ organisers }: Competition, by: string): string {
  return organisers.includes(by) ? by : (organisers[0] ?? by);
}

/**
 * The events take the time of the act, so that a later act on the same competition is still later. They do not go
 * through the event store, which cannot join a transaction.
 */
async function append(
  db: Queries,
  before: Competition,
  facts: CompetitionEvent[],
  at: string,
): Promise<void> {
  const { id, head } = before;
  const events = chain(id, head, facts, at, () => randomText(16, 'hex'));
  const after = competitionStream.advance(before, events);
  const related = competitionStream.relatedRows(before, after, events);
  if (!isStored(await store(db, { id, previous: head.hash, at, events, ...related })))
    throw new Error(`Competition ${id} changed during the restore. Nothing was changed, so try again.`);
  for (const write of relisting(before, after)) await write(db);
}

/** False if the backup has no such organiser, or no other. */
export async function removeOrganiserAgain(db: Queries, { subject, at }: Revocation): Promise<boolean> {
  const [id = '', by = '', organiser = ''] = subject.split('/');
  const competition = await foundBefore(db, id, at);
  if (!competition) return false;
  const decision = removeOrganiser(competition, authorIn(competition, by), organiser);
  if (isRefusal(decision) || decision.length === 0) return false;
  await append(db, competition, decision, at);
  return true;
}

/** One that still has results in the backup cannot be deleted, so it loses its names and is hidden. */
export async function deleteCompetitionAgain(db: Queries, { subject, at }: Revocation): Promise<boolean> {
  const [id = '', by = ''] = subject.split('/');
  const competition = await foundBefore(db, id, at);
  if (!competition) return false;
  await deleteCompetitionNames(db, id);
  const decision = deleteCompetition(competition, authorIn(competition, by));
  if (isRefusal(decision)) {
    await saveCompetitionName(db, id, 'A deleted competition');
    return setHidden(db, 'competition', [id], new Date(at));
  }
  await append(db, competition, decision, at);
  return true;
}
