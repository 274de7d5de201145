import {
  Kind,
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FragmentDefinitionNode,
  type SelectionSetNode,
  isExecutableDefinitionNode,
} from 'graphql';
import { invalidDocument } from '../errors.ts';

export const MAX_TOKENS = 5000;
const MAX_LENGTH = 100_000;
const MAX_LINES = 5000;
const MAX_DEPTH = 15;
const MAX_ALIASES = 50;
const MAX_SELECTIONS = 10_000;
const MAX_FRAGMENT_DEPTH = 15;

/**
 * Validation compares every pair of selections that merge, so its time depends on this count and not on the number
 * of tokens.
 */
const MAX_MERGES = 50_000;

function requireAtMost(count: number, most: number, limit: string, what: string): void {
  if (count <= most) return;
  throw invalidDocument(
    `The document is too large: the limit is ${what.replace('#', most.toLocaleString('en'))}.`,
    limit,
  );
}

/**
 * Limits characters, since one token can be any length and documents are cached. Limits lines, since each error's
 * location is found by counting them.
 */
export function requireShort(source: string): void {
  requireAtMost(source.length, MAX_LENGTH, 'length', '# characters, so send long values as variables');
  if (source.length > MAX_LINES)
    requireAtMost(source.split(/\r\n?|\n/).length, MAX_LINES, 'length', '# lines');
}

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

/** The selections that merge into one field of the response. */
interface Place {
  readonly depth: number;
  readonly inner: Map<string, Place>;
  arrivals: number;
  spreads: number;
}

function newPlace(depth: number): Place {
  return { depth, inner: new Map(), arrivals: 0, spreads: 0 };
}

/**
 * Counts a document's selections, with each fragment counted wherever it is spread. It runs before validation, and
 * refuses the document at the first limit that it meets.
 */
export function measure(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  const reached = new Set<ExecutableDefinitionNode>();
  const entered = new Set<ExecutableDefinitionNode>();
  let [selections, aliases, merges] = [0, 0, 0];

  function enter(definition: ExecutableDefinitionNode | undefined, place: Place, nesting: number): void {
    // Validation explains an unknown fragment, or a cycle.
    if (!definition || entered.has(definition)) return;
    reached.add(definition);
    entered.add(definition);
    walk(definition.selectionSet, place, nesting);
    entered.delete(definition);
  }

  function walk(set: SelectionSetNode, place: Place, nesting: number): void {
    requireAtMost(nesting, MAX_FRAGMENT_DEPTH, 'depth', 'a depth of # fragments within fragments');
    for (const selection of set.selections) {
      requireAtMost(++selections, MAX_SELECTIONS, 'selections', '# selections, once fragments are spread');
      if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, place, nesting + 1);
      } else if (selection.kind === Kind.FRAGMENT_SPREAD) {
        merges += place.spreads++;
        enter(fragments.get(selection.name.value), place, nesting + 1);
      } else {
        const key = (selection.alias ?? selection.name).value;
        const field = place.inner.get(key) ?? newPlace(place.depth + 1);
        place.inner.set(key, field);
        // Validation compares them again for each enclosing fragment.
        merges += field.arrivals++ * Math.max(1, nesting);
        if (selection.alias) requireAtMost(++aliases, MAX_ALIASES, 'aliases', '# aliases');
        requireAtMost(field.depth, MAX_DEPTH, 'depth', 'a depth of #');
        if (selection.selectionSet) walk(selection.selectionSet, field, 0);
      }
      requireAtMost(merges, MAX_MERGES, 'repeats', '# pairs of repeated selections');
    }
  }

  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  for (const each of definitions) if (each.kind === Kind.OPERATION_DEFINITION) enter(each, newPlace(0), 0);
  for (const each of definitions) if (!reached.has(each)) enter(each, newPlace(0), 0);
  return selections;
}
