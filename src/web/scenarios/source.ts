import type { Schemas } from '../../client/index.ts';
import { titleOf } from '../boards/index.ts';
import { nameOf } from '../parts/words.ts';

type Source = Pick<Schemas['GameSummary'], 'scenarioBuiltIn' | 'scenarioAuthor' | 'scenarioVersion'>;

/** A scenario's name proves nothing, so this goes beside it. */
export function sourceOf({ scenarioBuiltIn, scenarioAuthor, scenarioVersion }: Source): string {
  if (scenarioBuiltIn) return 'built-in scenario';
  if (!scenarioAuthor) return 'custom scenario';
  return `custom scenario by ${nameOf(scenarioAuthor)}${scenarioVersion === 1 ? '' : `, version ${scenarioVersion}`}`;
}

export function menuLabelOf({ name, ruleset, author }: Schemas['ScenarioSummary']): string {
  return `${name} (${titleOf(ruleset)})${author ? `, by ${nameOf(author)}` : ''}`;
}
