import { z } from 'zod';
import { wordsFor } from './fault-words.ts';

/** One thing wrong with a document, and where: `pointer` is a JSON Pointer (RFC 6901). */
export const faultSchema = z
  .strictObject({ pointer: z.string(), detail: z.string() })
  .meta({ id: 'Fault', description: 'One thing wrong with a request. `pointer` is a JSON Pointer.' });

export type Fault = z.infer<typeof faultSchema>;

export type Path = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

export function pointerTo(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function fault(path: Path, detail: string): Fault {
  return { pointer: pointerTo(path), detail };
}

/** Prefixes each fault's pointer with `path`, for a document that is nested in another. */
export function faultsUnder(path: Path, faults: readonly Fault[]): Fault[] {
  const prefix = pointerTo(path);
  return faults.map(({ pointer, detail }) => ({ pointer: prefix + pointer, detail }));
}

export type Parsed<Value> = { value: Value; faults?: undefined } | { faults: Fault[] };

/** Parses `input`, or lists every fault in it. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Parsed<Value> {
  const result = schema.safeParse(input);
  if (result.success) return { value: result.data };
  const { error = result.error } = schema.safeParse(input, { error: wordsFor });
  return { faults: error.issues.flatMap((issue) => faultsIn(issue, [])) };
}

function faultsIn(issue: Issue, parent: Path): Fault[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => fault([...path, key], 'is not a known field'));
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [fault(path, issue.message)];

  const branches = issue.errors.map((issues) => ({
    meant: !issues.some(isAnotherShape),
    faults: issues.flatMap((inner) => faultsIn(inner, path)),
  }));
  const [nearest] = branches.filter(({ meant }) => meant).sort((a, b) => a.faults.length - b.faults.length);
  return nearest?.faults ?? merged(branches.flatMap(({ faults }) => faults));
}

/** True when the input was never meant for this branch of a union: another type, or another tag. */
function isAnotherShape(issue: Issue): boolean {
  if (issue.code === 'invalid_type') return issue.path.length === 0;
  return issue.code === 'invalid_union' && issue.errors.length === 0 && issue.path.length === 1;
}

/** No branch of the union matches, so report the deepest fault, and list what each branch would accept. */
function merged(faults: readonly Fault[]): Fault[] {
  const pointer = faults.map((each) => each.pointer).reduce((a, b) => (b.length > a.length ? b : a));
  const details = new Set(faults.filter((each) => each.pointer === pointer).map((each) => each.detail));
  return [{ pointer, detail: [...details].join('; or ') }];
}
