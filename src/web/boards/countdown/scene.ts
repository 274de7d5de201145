import type { Schemas } from '../../../client/index.ts';
import type { Game, Turn } from '../board.ts';

export type Scenario = Schemas['CountdownScenario'];
export type Soldier = Schemas['Soldier'];
export type Point = Schemas['Point'];
export type Odds = Schemas['CountdownOdds'];
type Form = Schemas['CountdownForm'];

export interface Scene {
  readonly scenario: Scenario;
  readonly state: Schemas['CountdownState'];
}

/** A move that the player is still preparing. */
export interface Draft {
  readonly chosen?: string | undefined;
  readonly target?: string | undefined;
  /** Where the chosen soldier is to run. */
  readonly counter?: Point | undefined;
  readonly deployed?: ReadonlyMap<string, Point>;
  /** How far along his line an enemy runner is to be placed. */
  readonly distance?: number;
  readonly until?: string | undefined;
}

/** The soldiers who can be chosen to act, and those whom the chosen one can attack. */
export interface Tappable {
  readonly ready: readonly string[];
  readonly targets: readonly string[];
}

export interface OrdersProps extends Scene {
  readonly turn: Turn;
  readonly draft: Draft;
  readonly amend: (change: Draft) => void;
}

export interface Attack {
  readonly command: Schemas['CountdownShoot'] | Schemas['CountdownCharge'];
  readonly odds: Odds;
}

export function scenarioOf(scenario: Game['scenario']): Scenario {
  if (scenario.ruleset !== 'countdown') throw new Error('That is not a scenario of Countdown.');
  return scenario;
}

export function sceneOf({ scenario, state }: Game): Scene {
  if (!('soldiers' in state)) throw new Error('That is not a game of Countdown.');
  return { scenario: scenarioOf(scenario), state };
}

export function formsOf<Type extends Form['type']>(
  turn: Turn | null,
  type: Type,
): Extract<Form, { type: Type }>[] {
  return (turn?.forms ?? []).filter((form): form is Extract<Form, { type: Type }> => form.type === type);
}

/** The likeliest kill first. */
export function attacksOf(
  turn: Turn | null,
  type: 'shoot' | 'charge',
  soldier: string | undefined,
): Attack[] {
  return (turn?.options ?? [])
    .flatMap(({ command, odds }) =>
      command.type === type && command.soldier === soldier && odds && 'kill' in odds
        ? [{ command, odds }]
        : [],
    )
    .sort((a, b) => b.odds.kill - a.odds.kill);
}

export function soldierNamed({ soldiers }: Scene['state'], id: string | undefined): Soldier | undefined {
  return soldiers.find((soldier) => soldier.id === id);
}
