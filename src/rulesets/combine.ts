import { z } from 'zod';
import type { Ruleset } from '../engine/game/ruleset.ts';

type Schema = z.core.$ZodType;

function nameOfVersion({ id, version }: Ruleset): string {
  return `version ${version} of ${id}`;
}

function shapeOf(schema: Schema): string {
  return JSON.stringify(z.toJSONSchema(schema, { unrepresentable: 'any' }), (key, value: unknown) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
}

function isSameShape(a: Schema, b: Schema): boolean {
  return a === b || shapeOf(a) === shapeOf(b);
}

/** True when `newer` takes all that `older` does, and differs only by optional fields, enum values or union options. */
function onlyAdds(newer: Schema, older: Schema): boolean {
  if (newer instanceof z.ZodObject && older instanceof z.ZodObject)
    return Object.keys({ ...older.shape, ...newer.shape }).every((key) =>
      key in older.shape
        ? key in newer.shape && onlyAdds(newer.shape[key], older.shape[key])
        : newer.shape[key] instanceof z.ZodOptional,
    );
  if (newer instanceof z.ZodOptional && older instanceof z.ZodOptional)
    return onlyAdds(newer.unwrap(), older.unwrap());
  if (newer instanceof z.ZodArray && older instanceof z.ZodArray)
    return onlyAdds(newer.element, older.element);
  if (newer instanceof z.ZodEnum && older instanceof z.ZodEnum)
    return older.options.every((value) => newer.options.includes(value));
  if (newer instanceof z.ZodUnion && older instanceof z.ZodUnion)
    return older.options.every((was) => newer.options.some((option) => onlyAdds(option, was)));
  return isSameShape(newer, older);
}

/**
 * Throws unless each game's versions count from 1, and each takes the scenarios and plans of those before it.
 * Neither of those documents names a version, so the API describes them by the newest schema alone.
 */
export function checkVersions(rulesets: readonly Ruleset[]): void {
  rulesets.forEach((ruleset, index) => {
    const earlier = rulesets.slice(0, index).filter(({ id }) => id === ruleset.id);
    const name = nameOfVersion(ruleset);
    if (ruleset.version !== earlier.length + 1)
      throw new Error(`The list of rulesets has ${name} where version ${earlier.length + 1} belongs.`);
    for (const older of earlier) {
      const formats = [
        ['scenario', ruleset.schemas.scenario, older.schemas.scenario],
        ['plan', ruleset.planner?.schema, older.planner?.schema],
      ] as const;
      for (const [what, now, was] of formats) {
        if (now && was && !onlyAdds(now, was))
          throw new Error(
            `The ${what} schema of ${name} must take every ${what} of version ${older.version}. It may only add optional fields, enum values and union options.`,
          );
      }
    }
  });
}

/** The engine's named schemas and every ruleset's, in one table. Throws if a name is given two shapes. */
export function combine<Part extends Schema>(
  what: string,
  rulesets: readonly Ruleset[],
  partsOf: (ruleset: Ruleset) => Readonly<Record<string, Part>>,
  common: Readonly<Record<string, Part>> = {},
): Record<string, Part> {
  const table = new Map(Object.entries(common).map(([name, part]) => [name, { part, owner: 'the engine' }]));
  for (const ruleset of rulesets) {
    const owner = nameOfVersion(ruleset);
    for (const [name, part] of Object.entries(partsOf(ruleset))) {
      const first = table.get(name);
      if (!first) table.set(name, { part, owner });
      else if (!isSameShape(first.part, part))
        throw new Error(
          `The ${what} "${name}" has one shape in ${first.owner} and another in ${owner}. Clients know it by its name alone, so give the new shape a new name.`,
        );
    }
  }
  return Object.fromEntries([...table].map(([name, { part }]) => [name, part]));
}
