import { graphqlSdl } from '../src/api/graphql/index.ts';
import { openApiDocument } from '../src/api/rest/openapi/document.ts';
import { operations } from '../src/app/catalogue.ts';
import { scenarioJsonSchema } from '../src/app/scenarios/json-schema.ts';

/** What each file in openapi/ should hold. */
export function schemaFiles(): Record<string, string> {
  return {
    'openapi.json': `${JSON.stringify(openApiDocument(operations), null, 2)}\n`,
    'schema.graphql': `${graphqlSdl().trimEnd()}\n`,
    'scenario.schema.json': `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`,
  };
}
