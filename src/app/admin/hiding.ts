import { z } from 'zod';
import type { Queries } from '../../store/database.ts';
import { listHideable, setHidden, type HiddenKind, type HideableFilter } from '../../store/admin/hidden.ts';
import { readNames } from '../../store/players/players.ts';
import { holdVersions } from '../../store/scenarios/scenarios.ts';
import { hidingTopic } from '../streams/hiding.ts';
import { mutation, query, timeSchema, type Operation } from '../operations/operation.ts';
import { page, pageInput, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { playerRefSchema } from '../players/names.ts';
import { byOperator, logAct, reasonInput, searchInput } from './acts.ts';

export const contentSchema = z
  .strictObject({
    id: z.string(),
    name: z.string(),
    owners: z.array(playerRefSchema).describe("A scenario's author, or a competition's organisers."),
    hiddenAt: timeSchema.nullable(),
  })
  .meta({ id: 'AdminContent', description: 'A scenario or a competition, as an operator sees it.' });

const contentPageSchema = pageSchema('AdminContentPage', contentSchema, z.string());

type Content = z.infer<typeof contentSchema>;

async function listContent(
  db: Queries,
  kind: HiddenKind,
  filter: HideableFilter,
  count: number,
): Promise<Content[]> {
  const rows = await listHideable(db, kind, filter, count);
  const names = await readNames(
    db,
    rows.flatMap(({ owners }) => owners),
  );
  return rows.map(({ owners, hiddenAt, ...row }) => ({
    ...row,
    owners: owners.map((id) => ({ id, name: names.get(id) ?? null })),
    hiddenAt: hiddenAt?.toISOString() ?? null,
  }));
}

export async function contentWith(db: Queries, kind: HiddenKind, id: string): Promise<Content> {
  const [content] = await listContent(db, kind, { ids: [id] }, 1);
  if (!content) throw notFound(kind === 'scenario' ? 'scenario that a player stored' : kind);
  return content;
}

/** Listing, hiding and restoring one kind of thing. */
function operationsOn(kind: HiddenKind, typeName: string, effect: string): Operation[] {
  const path = `/v1/admin/${kind}s`;
  const change = (verb: 'hide' | 'restore', summary: string, description: string): Operation =>
    mutation({
      ...byOperator,
      name: `${verb}${typeName}`,
      summary,
      description,
      route: { method: 'POST', path: `${path}/{id}/${verb}` },
      input: z.strictObject({ id: z.string(), ...reasonInput }),
      output: contentSchema,
      receipt: z.object({}),
      async run(call, { id, reason }) {
        const since = verb === 'hide' ? call.app.now() : null;
        const action = `${kind}-${since ? 'hidden' : 'restored'}` as const;
        const content = await transact(call.app, call.remember({}), async (db) => {
          const ids = kind === 'scenario' ? await holdVersions(db, id) : [id];
          if (await setHidden(db, kind, ids, since))
            await logAct(db, call, { action, subjectId: id, reason });
          return contentWith(db, kind, id);
        });
        call.app.pubSub.publish(hidingTopic(id));
        return content;
      },
      repeat: ({ app }, _receipt, { id }) => contentWith(app.database.prisma, kind, id),
    });
  const list = query({
    ...byOperator,
    name: `admin${typeName}s`,
    summary: `Find ${kind}s, hidden ones too`,
    description: 'Newest first.',
    route: { method: 'GET', path },
    input: z.strictObject({
      ...searchInput,
      hidden: z.boolean().optional().describe('Only those that are hidden, or only those that are not.'),
      ...pageInput,
    }),
    output: contentPageSchema,
    cost: 10,
    run: ({ app }, { limit, ...filter }) =>
      page(
        limit,
        (count) => listContent(app.database.prisma, kind, filter, count),
        ({ id }) => id,
      ),
  });
  return [
    list,
    change('hide', `Hide a ${kind}`, effect),
    change('restore', `Show a hidden ${kind} again`, 'It comes back whole.'),
  ];
}

export const hidingOperations: readonly Operation[] = [
  ...operationsOn(
    'scenario',
    'Scenario',
    'It hides every version. Nobody can find, read or revise it, or make a game or competition with it. Those that have it play on, and their games are listed only for their own players.',
  ),
  ...operationsOn(
    'competition',
    'Competition',
    'Nobody can find, read or change it, not even its organisers. Its games play on, still give their results, and are listed only for their own players.',
  ),
];
