import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { notHidden } from '../admin/hidden.ts';

export interface CompetitionListing {
  readonly id: string;
  readonly format: string;
  readonly rated: boolean;
  readonly archived: boolean;
  readonly entrants: number;
  readonly cutFrom: string | null;
  readonly createdAt: Date;
}

export interface Member {
  readonly playerId: string;
  readonly role: 'organiser' | 'entrant' | 'invitee';
  readonly entrantId: string | null;
  /** Set for the role `entrant`. */
  readonly status: string | null;
}

export async function saveCompetitionListing(db: Queries, listing: CompetitionListing): Promise<void> {
  await db.competitionListing.upsert({ where: { id: listing.id }, create: listing, update: listing });
}

export async function changeMembers(
  db: Queries,
  competitionId: string,
  gone: readonly Member[],
  come: readonly Member[],
): Promise<void> {
  for (const { playerId, role } of gone)
    await db.competitionMember.deleteMany({ where: { competitionId, playerId, role } });
  if (come.length === 0) return;
  await db.competitionMember.createMany({
    data: come.map((member) => ({ competitionId, ...member })),
    skipDuplicates: true,
  });
}

export interface CompetitionFilter {
  readonly format?: string | undefined;
  readonly cutFrom?: string | undefined;
  readonly archived?: boolean | undefined;
  readonly members: readonly Pick<Member, 'playerId' | 'role'>[];
  /** Of the member whose role is `entrant`. */
  readonly entrantStatus?: string | undefined;
  readonly after?: string | undefined;
}

/** Newest first. */
export function listCompetitions(
  db: Queries,
  { format, cutFrom, archived, members, entrantStatus, after }: CompetitionFilter,
  count: number,
): Promise<(CompetitionListing & { name: string })[]> {
  const { sql } = Prisma;
  const conditions = [
    notHidden(sql`id`),
    format !== undefined && sql`format = ${format}`,
    cutFrom !== undefined && sql`cut_from = ${cutFrom}`,
    archived !== undefined && sql`archived = ${archived}`,
    after !== undefined && sql`id < ${after}`,
    ...members.map(({ playerId, role }) => {
      const status = role === 'entrant' && entrantStatus ? sql`AND status = ${entrantStatus}` : Prisma.empty;
      return sql`id IN (SELECT competition_id FROM competition_member WHERE player_id = ${playerId} AND role = ${role} ${status})`;
    }),
  ].filter((condition) => condition !== false);
  return db.$queryRaw`
    SELECT id, name, format, rated, archived, entrants, cut_from AS "cutFrom", created_at AS "createdAt"
    FROM competition_listing JOIN competition_name ON competition_id = id
    WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY id DESC LIMIT ${count}`;
}

export async function deleteCompetitionListing(db: Queries, id: string): Promise<void> {
  await db.competitionMember.deleteMany({ where: { competitionId: id } });
  await db.competitionListing.deleteMany({ where: { id } });
}

/** The competitions in which a player has a place, or is offered one. `status` narrows them to places of that status. */
export async function competitionsEnteredBy(
  db: Queries,
  playerId: string,
  status?: string,
): Promise<string[]> {
  const rows = await db.competitionMember.findMany({
    where: { playerId, status, role: { not: 'organiser' } },
  });
  return rows.map(({ competitionId }) => competitionId);
}

/** The id of the knockout cut from a competition. */
export async function findCut(db: Queries, cutFrom: string): Promise<string | undefined> {
  const [row] = await db.$queryRaw<
    { id: string }[]
  >`SELECT id FROM competition_listing WHERE cut_from = ${cutFrom}`;
  return row?.id;
}

/** The same, and it holds off any other cut until the transaction ends. */
export async function holdCut(db: Queries, cutFrom: string): Promise<string | undefined> {
  await db.$executeRaw`SELECT FROM competition_name WHERE competition_id = ${cutFrom} FOR UPDATE`;
  return findCut(db, cutFrom);
}
