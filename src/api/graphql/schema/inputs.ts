import {
  getNullableType,
  GraphQLBoolean,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLInputFieldConfigMap,
  type GraphQLInputType,
} from 'graphql';
import { z } from 'zod';
import { fileSchema } from '../../../app/operations/operation.ts';
import { variantsOf } from '../../../app/operations/variants.ts';
import { scenarioChoiceSchema } from '../../../app/scenarios/choice.ts';
import { capitalised } from '../../../text/words.ts';
import {
  bare,
  branchesOf,
  descriptionOf,
  fieldDescriptionOf,
  fieldsOf,
  nameOf,
  unmappable,
} from './declared.ts';
import { bytesOf, fileType } from './file.ts';
import { jsonType, leafType } from './leaves.ts';

export type Values = Readonly<Record<string, unknown>>;

/** Turns a value that GraphQL has coerced into the JSON that REST would have been sent. */
type ToRest = (value: unknown, path: readonly PropertyKey[]) => unknown;

interface Input {
  readonly type: GraphQLInputType;
  readonly toRest: ToRest;
}

export interface InputFields {
  readonly fields: GraphQLInputFieldConfigMap;
  readonly toRest: (values: Values, path: readonly PropertyKey[]) => Values;
}

const asItIs: ToRest = (value) => value;

/** A scenario is taken as JSON, so that its file can be sent as it is. */
const documents = new Set<z.core.$ZodType>([
  scenarioChoiceSchema,
  ...scenarioChoiceSchema.options.filter((option) => !(option instanceof z.ZodString)),
]);

const ignored = {
  _: { type: GraphQLBoolean, description: 'Ignored: an input must have a field. Send `{}`.' },
};

function camelCased(kebab: string): string {
  const [first = '', ...rest] = kebab.split('-');
  return first + rest.map(capitalised).join('');
}

/**
 * Builds the GraphQL input types of operations, with functions that convert their values to REST's JSON. Each
 * named schema is mapped once.
 */
export class Inputs {
  private readonly made = new Map<z.core.$ZodType, Input>();
  private readonly branches = new Map<z.core.$ZodType, Input>();

  /** `omitted` names a discriminator to leave out, since the chosen field of a `@oneOf` input replaces it. */
  fields(object: z.ZodObject, owner: string, omitted?: string): InputFields {
    const parts = fieldsOf(object)
      .filter(([name]) => name !== omitted)
      .map(([name, field]) => ({ ...bare(field), name, field, ...this.input(field, `${owner}.${name}`) }));
    return {
      fields: Object.fromEntries(
        parts.map(({ name, field, type, defaultValue }) => [
          name,
          {
            type,
            description: fieldDescriptionOf(field),
            defaultValue: defaultValue instanceof Object ? undefined : defaultValue,
          },
        ]),
      ),
      toRest(values, path) {
        const json: Record<string, unknown> = {};
        for (const { name, nullable, optional, toRest } of parts) {
          const value = values[name];
          if (value != null) json[name] = toRest(value, [...path, name]);
          else if (nullable && (value === null || !optional)) json[name] = null;
        }
        return json;
      },
    };
  }

  private input(field: z.core.$ZodType, where: string): Input {
    const { schema, optional, nullable } = bare(field);
    const { type, toRest } = this.made.get(schema) ?? this.make(schema, where);
    this.made.set(schema, { type, toRest });
    return { type: optional || nullable ? type : new GraphQLNonNull(getNullableType(type)), toRest };
  }

  private make(schema: z.core.$ZodType, where: string): Input {
    const leaf = documents.has(schema) ? jsonType : leafType(bare(schema), where);
    if (leaf) return { type: leaf, toRest: asItIs };
    if (schema._zod.def === fileSchema._zod.def) return { type: fileType, toRest: bytesOf };
    if (schema instanceof z.ZodArray) return this.list(schema, where);
    if (schema instanceof z.ZodObject) return this.object(schema, where);
    if (schema instanceof z.ZodDiscriminatedUnion) return this.discriminated(schema, where);
    if (schema instanceof z.ZodUnion) return this.tagged(schema, where);
    throw unmappable(where, `there is no input for a ${schema._zod.def.type}`);
  }

  private list(array: z.ZodArray, where: string): Input {
    const { type, toRest } = this.input(array.element, where);
    return {
      type: new GraphQLList(type),
      toRest: (list, path) =>
        [list].flat().map((item, index) => (item === null ? null : toRest(item, [...path, index]))),
    };
  }

  private object(object: z.ZodObject, where: string, omitted?: string): Input {
    const name = `${nameOf(object, where)}Input`;
    const { fields, toRest } = this.fields(object, name, omitted);
    const type = new GraphQLInputObjectType({
      name,
      description: descriptionOf(object),
      fields: Object.keys(fields).length > 0 ? fields : ignored,
    });
    return { type, toRest: (value, path) => toRest(Object(value), path) };
  }

  private discriminated(union: z.ZodDiscriminatedUnion, where: string): Input {
    const { discriminator } = union.def;
    const options = [...branchesOf(union, where)].map(([value, object]): Option => {
      const branch = this.branches.get(object) ?? this.object(object, where, discriminator);
      this.branches.set(object, branch);
      const toRest: ToRest = (fields, path) =>
        Object.assign({ [discriminator]: value }, branch.toRest(fields, path));
      return { key: value, schema: object, type: branch.type, toRest };
    });
    return oneOf(union, options, where);
  }

  private tagged(union: z.ZodUnion, where: string): Input {
    const variants = variantsOf(union);
    if (!variants) throw unmappable(where, 'a union must be discriminated or tagged');
    const options = variants.map(([key, schema]) => ({ key, schema, ...this.input(schema, where) }));
    return oneOf(union, options, where);
  }
}

interface Option extends Input {
  readonly key: string;
  readonly schema: z.core.$ZodType;
}

function oneOf(union: z.core.$ZodType, options: readonly Option[], where: string): Input {
  const byField = new Map(options.map((option) => [camelCased(option.key), option]));
  const fields = [...byField].map(([field, { type, schema }]) => [
    field,
    { type: getNullableType(type), description: descriptionOf(schema) },
  ]);
  return {
    type: new GraphQLInputObjectType({
      name: `${nameOf(union, where)}Input`,
      description: descriptionOf(union),
      isOneOf: true,
      fields: Object.fromEntries(fields),
    }),
    toRest(value, path) {
      const [field = '', chosen] = Object.entries(Object(value)).find(([, each]) => each != null) ?? [];
      return byField.get(field)?.toRest(chosen, path);
    },
  };
}
