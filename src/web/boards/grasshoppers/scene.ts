import type { Schemas } from '../../../client/index.ts';
import type { Game } from '../board.ts';

export type Scenario = Schemas['GrasshoppersScenario'];
export type Unit = Schemas['GrasshoppersUnit'];

export interface Scene {
  readonly scenario: Scenario;
  readonly state: Schemas['GrasshoppersState'];
}

export const SQUAD = 'squad';

export function scenarioOf(scenario: Game['scenario']): Scenario {
  if (scenario.ruleset !== 'grasshoppers') throw new Error('That is not a scenario of Grasshoppers.');
  return scenario;
}

export function sceneOf({ scenario, state }: Game): Scene {
  if (!('units' in state)) throw new Error('That is not a game of Grasshoppers.');
  return { scenario: scenarioOf(scenario), state };
}
