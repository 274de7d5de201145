import { parse, scenarioSchema } from '../../rulesets/workshop.ts';
import type { Scenario } from './editor.ts';
import { named } from './faults.ts';

/** How many faults of one text are told. */
const MOST_FAULTS = 5;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`That is not JSON: ${cause instanceof Error ? cause.message : ''}`, { cause });
  }
}

/** It judges the shape alone. Taking the parser's own result instead would put the fields in another order. */
function assertScenario(document: unknown): asserts document is Scenario {
  const { faults } = parse(scenarioSchema, document);
  if (!faults) return;
  const texts = named(document, faults).map(({ text }) => text);
  const more = texts.length > MOST_FAULTS ? [`There are ${texts.length - MOST_FAULTS} more.`] : [];
  throw new Error(['That cannot be drawn.', ...texts.slice(0, MOST_FAULTS), ...more].join(' '));
}

/** Reads a scenario, alone or as the API gives it. It throws an error that says why it cannot. */
export function scenarioIn(text: string): Scenario {
  const json = jsonIn(text);
  const document = typeof json === 'object' && json !== null && 'scenario' in json ? json.scenario : json;
  assertScenario(document);
  return document;
}

export async function scenarioInFile(file: Blob): Promise<Scenario> {
  // Unlike `file.text()`, a FileReader heeds the byte-order mark that Windows puts on UTF-16.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error('That file could not be read.', { cause: reader.error }));
    reader.readAsText(file);
  });
  return scenarioIn(String(reader.result));
}
