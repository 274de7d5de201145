import { isDeepStrictEqual } from 'node:util';
import { activeEntrants, type Competition } from '../../../competitions/competition.ts';
import {
  changeMembers,
  deleteCompetitionListing,
  saveCompetitionListing,
  type CompetitionListing,
  type Member,
} from '../../../store/competitions/listings.ts';
import type { Queries } from '../../../store/database.ts';

export type Write = (db: Queries) => Promise<void>;

export function entrantCount(competition: Competition): number {
  return activeEntrants(competition).length;
}

export function listingOf(competition: Competition): CompetitionListing {
  const { id, settings, cutFrom, createdAt } = competition;
  const { format, rated } = settings;
  return {
    id,
    format,
    rated,
    archived: competition.status === 'archived',
    entrants: entrantCount(competition),
    cutFrom,
    createdAt: new Date(createdAt),
  };
}

export function membersOf(competition: Competition | undefined): Map<string, Member> {
  const members: Member[] = (competition?.organisers ?? []).map((playerId) => ({
    playerId,
    role: 'organiser',
    entrantId: null,
    status: null,
  }));
  for (const { id: entrantId, player, invitee, status } of competition?.entrants.values() ?? []) {
    if (player !== null) members.push({ playerId: player, role: 'entrant', entrantId, status });
    if (invitee !== null) members.push({ playerId: invitee, role: 'invitee', entrantId, status: null });
  }
  return new Map(members.map((member) => [`${member.role} ${member.playerId} ${member.status}`, member]));
}

/** The writes that bring a competition's listing and member rows up to date. Most changes need none. */
export function relisting(before: Competition | undefined, after: Competition): Write[] {
  if (after.status === 'deleted') return [(db) => deleteCompetitionListing(db, after.id)];
  const [was, now] = [membersOf(before), membersOf(after)];
  const gone = [...was].flatMap(([key, member]) => (now.has(key) ? [] : [member]));
  const come = [...now].flatMap(([key, member]) => (was.has(key) ? [] : [member]));
  const writes: Write[] = [];
  if (gone.length + come.length > 0) writes.push((db) => changeMembers(db, after.id, gone, come));
  if (!before || !isDeepStrictEqual(listingOf(before), listingOf(after)))
    writes.push((db) => saveCompetitionListing(db, listingOf(after)));
  return writes;
}
