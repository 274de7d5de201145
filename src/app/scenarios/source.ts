import { z } from 'zod';
import { readScenarioUses } from '../../store/scenarios/uses.ts';
import type { App } from '../app.ts';
import { playerRefSchema } from '../players/names.ts';

/** Where a scenario came from. Its name proves nothing, since anyone may use any name. */
export const sourceFields = {
  scenarioId: z
    .string()
    .nullable()
    .describe('The id of the scenario that it began with. Null if that was sent whole, or there is none.'),
  scenarioVersion: z.int().nullable().describe('From 1. Null with no `scenarioId`.'),
  scenarioAuthor: playerRefSchema.nullable().describe('The player who stored that scenario, if any did.'),
  scenarioBuiltIn: z.boolean().describe('True only for a scenario that comes with the service.'),
};

export type ScenarioSource = z.infer<z.ZodObject<typeof sourceFields>>;

const NO_SOURCE: ScenarioSource = {
  scenarioId: null,
  scenarioVersion: null,
  scenarioAuthor: null,
  scenarioBuiltIn: false,
};

/** Reads the sources of some games or competitions in one query. `round` asks for a round's own scenario. */
export async function sourcesOf(
  app: Pick<App, 'database'>,
  streamIds: readonly string[],
): Promise<(streamId: string, round?: number) => ScenarioSource> {
  const uses = await readScenarioUses(app.database.prisma, streamIds);
  const sources = new Map(
    uses.map(({ streamId, round, scenarioId, version, authorId, authorName }) => [
      `${round} ${streamId}`,
      {
        scenarioId,
        scenarioVersion: version ?? 1,
        scenarioAuthor: authorId === null ? null : { id: authorId, name: authorName },
        scenarioBuiltIn: authorId === null,
      },
    ]),
  );
  return (streamId, round = 0) => sources.get(`${round} ${streamId}`) ?? NO_SOURCE;
}
