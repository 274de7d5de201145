import { readdirSync, readFileSync } from 'node:fs';
import { checkScenario, type Playable } from '../../rulesets/scenarios.ts';

const FOLDER = new URL('../../../scenarios/', import.meta.url);

function read(file: string): Playable {
  const checked = checkScenario(JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')));
  if (checked.faults)
    throw new Error(`The built-in scenario ${file} is faulty: ${JSON.stringify(checked.faults)}`);
  return checked.value;
}

/** Each file in `scenarios/`, by its name. */
export const builtInScenarios: ReadonlyMap<string, Playable> = new Map(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => [file.replace(/\.json$/, ''), read(file)]),
);
