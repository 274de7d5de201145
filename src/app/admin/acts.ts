import { z } from 'zod';
import { insertAct, listActs, type ActRow } from '../../store/admin/acts.ts';
import type { Queries } from '../../store/database.ts';
import { listHideable } from '../../store/admin/hidden.ts';
import { readNames } from '../../store/players/players.ts';
import { newId } from '../ids.ts';
import { query, timeSchema, type Call } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { playerRefSchema } from '../players/names.ts';

/** What every operation under `/v1/admin` declares. */
export const byOperator = { tag: 'Admin', access: 'admin' } as const;

export const reasonInput = {
  reason: z.string().max(500).optional().describe('For the log, which only operators read.'),
};

export const searchInput = {
  search: z.string().max(200).optional().describe('Any part of a name, in any case, or a whole id.'),
};

const actionSchema = z
  .enum([
    'admin-token-made',
    'player-renamed',
    'player-suspended',
    'player-restored',
    'sign-in-link-made',
    'scenario-hidden',
    'scenario-restored',
    'competition-hidden',
    'competition-restored',
    'organiser-appointed',
    'invitation-made',
    'invitation-revoked',
    'export-taken',
  ])
  .meta({ id: 'AdminAction', description: 'What an operator did.' });

interface Act {
  readonly action: z.infer<typeof actionSchema>;
  readonly playerId?: string;
  readonly subjectId?: string;
  readonly reason?: string | undefined;
  readonly formerName?: string;
  readonly newName?: string;
}

/** Call it in the transaction of the act, so that neither is stored without the other. */
export function logAct(
  db: Queries,
  { app, caller }: { readonly app: Pick<Call['app'], 'now'>; readonly caller: Call['caller'] },
  { action, playerId, subjectId, reason, formerName, newName }: Act,
): Promise<void> {
  return insertAct(db, {
    id: newId(),
    at: app.now(),
    action,
    operatorId: caller?.playerId ?? null,
    playerId: playerId ?? null,
    subjectId: subjectId ?? null,
    reason: reason?.trim() || null,
    formerName: formerName ?? null,
    newName: newName ?? null,
  });
}

const actSchema = z
  .strictObject({
    id: z.string(),
    at: timeSchema,
    action: actionSchema,
    by: playerRefSchema.nullable().describe('The operator. Null for the command line.'),
    player: playerRefSchema.nullable().describe('The player whom it concerned.'),
    subjectId: z.string().nullable().describe('The scenario, competition or invitation that it concerned.'),
    subjectName: z.string().nullable().describe("That scenario's or competition's name, as it is now."),
    reason: z.string().nullable(),
    formerName: z.string().nullable().describe('The name that a renamed player had.'),
    newName: z.string().nullable().describe('The name that the operator gave them.'),
  })
  .meta({ id: 'AdminAct', description: "An entry in the log of operators' acts." });

async function presentActs(db: Queries, rows: readonly ActRow[]): Promise<z.infer<typeof actSchema>[]> {
  const people = rows.flatMap(({ operatorId, playerId }) => [operatorId ?? [], playerId ?? []].flat());
  const ids = rows.flatMap(({ subjectId }) => subjectId ?? []);
  const [names, scenarios, competitions] = await Promise.all([
    readNames(db, people),
    listHideable(db, 'scenario', { ids }, ids.length),
    listHideable(db, 'competition', { ids }, ids.length),
  ]);
  const subjects = new Map([...scenarios, ...competitions].map(({ id, name }) => [id, name]));
  const person = (id: string | null): z.infer<typeof playerRefSchema> | null =>
    id === null ? null : { id, name: names.get(id) ?? null };
  return rows.map(({ at, action, operatorId, playerId, ...row }) => ({
    ...row,
    at: at.toISOString(),
    action: actionSchema.parse(action),
    by: person(operatorId),
    player: person(playerId),
    subjectName: subjects.get(row.subjectId ?? '') ?? null,
  }));
}

export const adminLog = query({
  ...byOperator,
  name: 'adminLog',
  summary: 'Read the log of what operators have done',
  description: 'Newest first. A request that changed nothing is not in it.',
  route: { method: 'GET', path: '/v1/admin/log' },
  input: z.strictObject({
    playerId: z.string().optional().describe('Only the acts that concerned this player.'),
    ...pageInput,
  }),
  output: pageSchema('AdminActPage', actSchema, z.string()),
  cost: 10,
  run: ({ app: { database } }, { limit, ...filter }) =>
    page(
      limit,
      async (count) => presentActs(database.prisma, await listActs(database.prisma, filter, count)),
      ({ id }) => id,
    ),
});
