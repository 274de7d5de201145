import {
  getNamedType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { jsonType } from './schema/leaves.ts';

/** Compiling blocks the process, for longer the larger a document is. */
const MOST_SELECTIONS = 150;

/**
 * Whether graphql-jit may run a document. Its code ignores `operationName` and loses a variable inside a JSON value.
 * Nor is it trusted with names that a client chooses, or with a null that overrides a variable's default.
 */
export function isSafeToCompile(schema: GraphQLSchema, document: DocumentNode, selections: number): boolean {
  const operations = document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  if (operations.length > 1 || selections > MOST_SELECTIONS) return false;

  let safe = true;
  const types = new TypeInfo(schema);
  const outsideJson = (): void => {
    safe &&= getNamedType(types.getInputType()) !== jsonType;
  };
  visit(
    document,
    visitWithTypeInfo(types, {
      Field({ alias }) {
        safe &&= !alias;
      },
      VariableDefinition({ variable, defaultValue }) {
        safe &&= !defaultValue && !(variable.name.value in Object.prototype);
      },
      ObjectValue: outsideJson,
      ListValue: outsideJson,
    }),
  );
  return safe;
}
