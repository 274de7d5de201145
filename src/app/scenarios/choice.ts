import { z } from 'zod';
import { checkScenario, scenarioSchema, type Playable, type Scenario } from '../../rulesets/scenarios.ts';
import { findScenario, isCopyOfHidden } from '../../store/scenarios/scenarios.ts';
import { fault, faultsUnder } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { invalid } from '../operations/problem.ts';
import { builtInScenarios } from './built-in.ts';

export const scenarioChoiceSchema = z
  .union([z.string(), scenarioSchema])
  .meta({ id: 'ScenarioChoice', description: "A scenario's id, or a whole scenario." });

/** Checks a document that a request holds at `path`. */
export function playable(document: unknown, path: readonly string[], { stored = false } = {}): Playable {
  const checked = checkScenario(document, { stored });
  if (checked.faults) throw invalid(faultsUnder(path, checked.faults));
  return checked.value;
}

/** Checks a scenario that a request sends whole. */
export async function sentScenario(app: Pick<App, 'database'>, sent: Scenario): Promise<Playable> {
  const checked = playable(sent, ['scenario']);
  if (await isCopyOfHidden(app.database.prisma, checked.scenario))
    throw invalid([fault(['scenario'], 'is a copy of a scenario that an operator has hidden')]);
  return checked;
}

/** Null for a scenario that was sent whole. */
export function idIn(choice: string | Scenario | null | undefined): string | null {
  return typeof choice === 'string' ? choice : null;
}

/** The scenario that a request's `scenario` field names or holds. */
export async function chosenScenario(
  app: Pick<App, 'database'>,
  choice: string | Scenario,
): Promise<Playable> {
  if (typeof choice !== 'string') return sentScenario(app, choice);
  const builtIn = builtInScenarios.get(choice);
  if (builtIn) return builtIn;
  const stored = await findScenario(app.database.prisma, choice);
  if (!stored)
    throw invalid([fault(['scenario'], 'is not the id of a scenario; GET /v1/scenarios lists them')]);
  if (stored.withdrawn) throw invalid([fault(['scenario'], 'has been withdrawn by its author')]);
  return playable(stored.document, ['scenario'], { stored: true });
}
