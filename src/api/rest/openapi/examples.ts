import { readFileSync } from 'node:fs';
import { z } from 'zod';

export const EXAMPLES_FILE = new URL('../../../../openapi/examples.json', import.meta.url);

const examplesSchema = z.object({
  /** One real call of each operation, by its name. */
  operations: z.record(z.string(), z.object({ request: z.json().optional(), reply: z.json().optional() })),
  /** One real refusal for each of several codes. */
  problems: z.record(z.string(), z.record(z.string(), z.json())),
});

export type Examples = z.infer<typeof examplesSchema>;

/** What `npm run record:examples` saw. */
export function recordedExamples(): Examples {
  return examplesSchema.parse(JSON.parse(readFileSync(EXAMPLES_FILE, 'utf8')));
}

/** A media type's `examples`, if there is one to show. */
export function shown(value: unknown): object | undefined {
  return value === undefined ? undefined : { recorded: { value } };
}
