import { z } from 'zod';
import { fault, type Fault, type Path } from '../../validation/faults.ts';

/** Names a piece of a scenario. It is any short text, so look it up in an array or a Map, never an object. */
export const pieceIdSchema = z.string().min(1).max(64);

export const labelSchema = z.string().min(1).max(200);

/** The fields that every game's scenario has, beside its `ruleset`. */
export const scenarioFields = {
  $schema: z
    .string()
    .max(500)
    .optional()
    .describe('Where an editor finds the JSON Schema. The service ignores it.'),
  name: labelSchema,
  description: z.string().max(4000).optional().describe('A briefing for the players.'),
};

interface Named {
  readonly id: string;
  readonly path: Path;
}

/** A fault for each id that an earlier piece already has. */
export function repeatedIds(pieces: readonly Named[]): Fault[] {
  const seen = new Set<string>();
  return pieces.flatMap(({ id, path }) => {
    const repeated = seen.has(id);
    seen.add(id);
    return repeated ? [fault(path, `repeats the id "${id}"`)] : [];
  });
}

/** A fault that names the limit, when `count` is past it. */
export function overLimit(path: Path, count: number, limit: number, what: string): Fault[] {
  return count > limit ? [fault(path, `the limit is ${limit} ${what}, and this has ${count}`)] : [];
}
