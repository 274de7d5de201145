import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from 'graphql';
import { openApiBreaks } from './openapi-breaks.ts';

function graphqlBreaks(before: string, after: string) {
  const schemas = [buildSchema(before), buildSchema(after)] as const;
  const defaults = findDangerousChanges(...schemas).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(...schemas), ...defaults].map(({ description }) => description);
}

function lostLines(before: string, after: string) {
  const kept = new Set(after.split('\n'));
  return before
    .split('\n')
    .filter((line) => line && !kept.has(line))
    .map((line) => `No longer true: ${line}`);
}

/** For each file of the baseline, what a later text of it breaks. */
export const BREAKS: Record<string, (before: string, after: string) => string[]> = {
  'openapi.json': (before, after) => openApiBreaks(JSON.parse(before), JSON.parse(after)),
  'schema.graphql': graphqlBreaks,
  'package.txt': lostLines,
};
