import type { Scenario } from '../../rulesets/scenarios.ts';
import { findScenario, isCopyOfHidden } from '../../store/scenarios/scenarios.ts';
import type { App } from '../app.ts';
import { conflict } from '../operations/problem.ts';
import { sourcesOf } from './source.ts';

const HIDDEN = 'hidden by an operator';

async function whatBecameOf(
  app: Pick<App, 'database'>,
  streamId: string,
  document: Scenario,
): Promise<string | undefined> {
  const { prisma } = app.database;
  const { scenarioId, scenarioBuiltIn } = (await sourcesOf(app, [streamId]))(streamId);
  if (scenarioBuiltIn) return undefined;
  if (scenarioId === null) return (await isCopyOfHidden(prisma, document)) ? HIDDEN : undefined;
  const stored = await findScenario(prisma, scenarioId);
  if (!stored) return HIDDEN;
  return stored.withdrawn ? 'withdrawn by its author' : undefined;
}

/**
 * A rematch, a fork or a cut takes its scenario from the game or competition `streamId`. This refuses it if that
 * scenario could no longer be chosen.
 */
export async function requireStillOffered(
  app: Pick<App, 'database'>,
  streamId: string,
  document: Scenario,
  advice = 'No new game can be played on it.',
): Promise<void> {
  const fate = await whatBecameOf(app, streamId, document);
  if (fate) throw conflict('scenario-unavailable', `The scenario has been ${fate}. ${advice}`);
}
