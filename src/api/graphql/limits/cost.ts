import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isListType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { DEFAULT_LIMIT, limitSchema, MAX_LIMIT } from '../../../app/operations/paging.ts';
import { invalidDocument } from '../errors.ts';
import { fragmentsOf } from './extent.ts';
import type { Values } from '../schema/inputs.ts';
import { LOOKUP, MAX_COST, priceOf, rowsAsked, STEP } from './relation-cost.ts';
import type { Link } from '../schema/relations.ts';

const ROW = 100;

/** The costs, in lookups, of folding a game up to `at` and of describing the whole schema. */
const REWIND = 100;
const INTROSPECTION = 100;

/**
 * The assumed length of a list that has no `limit`. Costlier operations are assumed to return longer ones, and
 * nested lists short ones.
 */
const OUTER_LIST = 100;
const OUTER_LIST_PER_LOOKUP = 10;
const INNER_LIST = 3;

/** What a selection writes: once, and for each item of its outermost lists. */
interface Weight {
  readonly once: number;
  readonly each: number;
  /** The most times that aliases make it write one value. */
  readonly copies: number;
  /** The cost of the relations in it, if it has any, where its outermost lists have `rows` items. */
  readonly related?: ((variables: Values, rows: number) => number) | undefined;
}

/** One root field of an operation, priced as far as it can be without the variables. */
export interface Root extends Weight {
  readonly node: FieldNode;
  readonly field: GraphQLField<unknown, unknown> | undefined;
}

function mostCopies(fields: readonly Root[]): number {
  const byName = new Map<string, number>();
  for (const { node, copies } of fields)
    byName.set(node.name.value, (byName.get(node.name.value) ?? 0) + copies);
  return Math.max(0, ...byName.values());
}

function argumentOf(node: FieldNode, name: string, variables: Values): unknown {
  const given = node.arguments?.find((one) => one.name.value === name);
  return given && valueFromASTUntyped(given.value, variables);
}

/** A list with no `limit` is taken to be short, since relations are counted again as they are followed. */
function rowsUnder(node: FieldNode, variables: Values): number {
  return rowsAsked(argumentOf(node, 'limit', variables) ?? INNER_LIST);
}

function asRelation(link: Link, node: FieldNode, { once, each, related }: Weight): Weight {
  return {
    once: 1,
    each: 0,
    copies: 1,
    related(variables) {
      const rows = rowsUnder(node, variables);
      // The rows that lead to items of one list load it once between them.
      const price = link.relation.item ? 0 : priceOf(link, argumentOf(node, 'limit', variables));
      return STEP + price + once + rows * each + (related?.(variables, rows) ?? 0);
    },
  };
}

/** The relations of whichever type has the costliest. */
function costliestRelated(types: readonly (readonly Weight[])[]): Weight['related'] {
  const costs = types
    .map((fields) => fields.flatMap(({ related }) => related ?? []))
    .filter(({ length }) => length > 0);
  if (costs.length === 0) return undefined;
  return (variables, rows) =>
    Math.max(...costs.map((each) => each.reduce((sum, cost) => sum + cost(variables, rows), 0)));
}

/** The root fields of a valid operation. `@skip` and `@include` are not looked at, so all count. */
export function rootsOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Root[] {
  const fragments = fragmentsOf(document);

  function applies(condition: string | undefined, type: GraphQLObjectType): boolean {
    if (condition === undefined || condition === type.name) return true;
    const wider = schema.getType(condition);
    return isAbstractType(wider) && schema.isSubType(wider, type);
  }

  function fieldsIn(set: SelectionSetNode | undefined, type: GraphQLObjectType): FieldNode[] {
    return (set?.selections ?? []).flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return [selection];
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      return applies(fragment?.typeCondition?.name.value, type) ? fieldsIn(fragment?.selectionSet, type) : [];
    });
  }

  /** Selections under one key are one field of the answer, and are run once. */
  function merged(nodes: readonly FieldNode[], type: GraphQLObjectType): Root[] {
    const groups = new Map<string, [FieldNode, ...FieldNode[]]>();
    for (const node of nodes) {
      const key = (node.alias ?? node.name).value;
      groups.set(key, [node, ...(groups.get(key) ?? [])]);
    }
    return [...groups.values()].map((group) => {
      const [node] = group;
      const name = node.name.value;
      const field =
        type.getFields()[name] ?? [SchemaMetaFieldDef, TypeMetaFieldDef].find((meta) => meta.name === name);
      const weight = field ? weigh(field.type, group) : { once: 1, each: 0, copies: 1 };
      const link = field?.extensions.link;
      return { node, field, ...(link ? asRelation(link, node, weight) : weight) };
    });
  }

  function weigh(type: GraphQLOutputType, nodes: readonly FieldNode[]): Weight {
    const list = getNullableType(type);
    if (isListType(list)) {
      const { once, each, copies, related } = weigh(list.ofType, nodes);
      return {
        once: 1,
        each: once + INNER_LIST * each,
        copies,
        related: related && ((variables, rows) => rows * related(variables, INNER_LIST)),
      };
    }
    const named = getNamedType(type);
    const possible = isAbstractType(named) ? schema.getPossibleTypes(named) : [named].filter(isObjectType);
    const weights = possible.map((object) =>
      merged(
        nodes.flatMap((node) => fieldsIn(node.selectionSet, object)),
        object,
      ),
    );
    const heaviest = (part: 'once' | 'each'): number =>
      Math.max(0, ...weights.map((fields) => fields.reduce((sum, field) => sum + field[part], 0)));
    return {
      once: 1 + heaviest('once'),
      each: heaviest('each'),
      copies: Math.max(1, ...weights.map(mostCopies)),
      related: costliestRelated(weights),
    };
  }

  const type = schema.getRootType(operation.operation);
  return type ? merged(fieldsIn(operation.selectionSet, type), type) : [];
}

function costOf({ node, field, once, each, copies, related }: Root, variables: Values): number {
  const argument = (name: string): unknown => argumentOf(node, name, variables);
  const lookups = field === SchemaMetaFieldDef ? INTROSPECTION : (field?.extensions.operation?.cost ?? 1);
  // An operation's cost stands for the size of its answer too, so each copy of that pays again.
  const fixed =
    once +
    (related?.(variables, rowsUnder(node, variables)) ?? 0) +
    LOOKUP * (lookups * copies + (argument('at') == null ? 0 : REWIND));
  // Only the usual `limit` has a default. Any other list comes whole.
  if (argument('limit') == null && field?.extensions.operation?.input.shape.limit !== limitSchema) {
    const length = OUTER_LIST_PER_LOOKUP * (field?.extensions.operation?.cost ?? 1);
    return fixed + each * Math.min(Math.max(OUTER_LIST, length), MAX_LIMIT);
  }
  return fixed + (ROW + each) * rowsAsked(argument('limit') ?? DEFAULT_LIMIT);
}

export function requireAffordable(
  roots: readonly Root[],
  operation: OperationDefinitionNode,
  sent: Values = {},
): void {
  const defaults = (operation.variableDefinitions ?? []).flatMap(({ variable, defaultValue }) =>
    defaultValue ? [[variable.name.value, valueFromASTUntyped(defaultValue)]] : [],
  );
  const variables = { __proto__: null, ...Object.fromEntries(defaults), ...sent };
  const cost = roots.reduce((sum, root) => sum + costOf(root, variables), 0);
  if (cost <= MAX_COST) return;
  const [asked, most] = [cost, MAX_COST].map((figure) => figure.toLocaleString('en'));
  throw invalidDocument(
    `The document's cost is ${asked}, and the limit is ${most}. Ask for less at once.`,
    'cost',
  );
}
