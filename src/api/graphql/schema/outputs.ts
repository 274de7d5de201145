import {
  getNullableType,
  GraphQLInterfaceType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLUnionType,
  GraphQLString,
  type GraphQLFieldConfig,
  type GraphQLOutputType,
} from 'graphql';
import { z } from 'zod';
import { isEventUnion } from '../../../app/operations/event-union.ts';
import { tagOf, variantsOf } from '../../../app/operations/variants.ts';
import {
  bare,
  branchesOf,
  descriptionOf,
  enumExtendedBy,
  fieldDescriptionOf,
  fieldsOf,
  nameOf,
  unmappable,
} from './declared.ts';
import { jsonType, leafType } from './leaves.ts';
import type { Context } from '../loaders.ts';

type Value = Record<string, unknown>;
type Fields<Source> = Record<string, GraphQLFieldConfig<Source, Context>>;
export type ObjectFields = Fields<Value>;
type Composite = GraphQLObjectType | GraphQLUnionType | GraphQLInterfaceType;

/** The object types that a value of some schema can have, and how to tell which it has. */
interface Choice {
  readonly types: readonly GraphQLObjectType[];
  pick(value: Value): string | undefined;
}

/** Makes the GraphQL type of what an operation gives. Each named schema is mapped once. */
export class Outputs {
  /** GraphQL cannot discover the types that implement an interface, so the schema must list them. */
  readonly eventTypes: GraphQLObjectType[] = [];
  private readonly made = new Map<z.core.$ZodType, Composite>();
  private readonly objects = new Map<
    GraphQLObjectType,
    { schema: z.ZodObject; interfaces: GraphQLInterfaceType[] }
  >();

  /** `added` gives the fields that a type has in GraphQL alone, beside its `own`. */
  constructor(private readonly added: (owner: string, own: ObjectFields) => ObjectFields) {}

  /** `where` names the field, for the error if it cannot be mapped. */
  typeOf(field: z.core.$ZodType, where: string): GraphQLOutputType {
    const found = bare(field);
    const { schema } = found;
    const type =
      schema instanceof z.ZodArray
        ? new GraphQLList(this.typeOf(schema.element, where))
        : (leafType(found, where) ?? this.composite(schema, where));
    const mayBeNull =
      found.optional || found.nullable || schema instanceof z.ZodUnknown || schema instanceof z.ZodNull;
    return mayBeNull ? type : new GraphQLNonNull(type);
  }

  private composite(schema: z.core.$ZodType, where: string): Composite {
    const type = this.made.get(schema) ?? this.make(schema, where);
    this.made.set(schema, type);
    return type;
  }

  private make(schema: z.core.$ZodType, where: string): Composite {
    if (!(schema instanceof z.ZodObject || schema instanceof z.ZodUnion)) {
      throw unmappable(where, `there is no type for a ${schema._zod.def.type}`);
    }
    const heading = { name: nameOf(schema, where), description: descriptionOf(schema) };
    if (schema instanceof z.ZodObject) return this.object(schema, heading);
    if (schema instanceof z.ZodDiscriminatedUnion && isEventUnion(schema))
      return this.events(schema, heading.name);
    const { types, pick } = this.choice(schema, where);
    const members = [...new Set(types)];
    this.shareTags(heading.name, members);
    return new GraphQLUnionType({ ...heading, types: members, resolveType: pick });
  }

  private object(
    schema: z.ZodObject,
    heading: { name: string; description: string | undefined },
  ): GraphQLObjectType {
    // A union that is met later may add to these.
    const interfaces: GraphQLInterfaceType[] = [];
    const fields = (): ObjectFields => {
      const own = this.fields(schema, heading.name);
      return { ...own, ...this.added(heading.name, own) };
    };
    const type = new GraphQLObjectType({ ...heading, interfaces, fields });
    this.objects.set(type, { schema, interfaces });
    return type;
  }

  /** A union has no fields, so an interface offers the tags that all its members have, such as `type`. */
  private shareTags(union: string, members: readonly GraphQLObjectType[]): void {
    const objects = members.flatMap((member) => this.objects.get(member) ?? []);
    const isTag = (field: unknown): boolean =>
      field instanceof z.ZodLiteral && typeof field.def.values[0] === 'string';
    const tags = Object.keys(objects[0]?.schema.shape ?? {}).filter((name) =>
      objects.every(({ schema }) => isTag(schema.shape[name])),
    );
    if (tags.length === 0) return;
    const shared = new GraphQLInterfaceType({
      name: `Any${union}`,
      description: `What every \`${union}\` has.`,
      fields: Object.fromEntries(tags.map((name) => [name, { type: new GraphQLNonNull(GraphQLString) }])),
    });
    for (const { interfaces } of objects) interfaces.push(shared);
  }

  private fields(object: z.ZodObject, owner: string): Fields<unknown> {
    return Object.fromEntries(
      fieldsOf(object).flatMap(([key, field]) => {
        const known = enumExtendedBy(bare(field).schema);
        if (known) return Object.entries(this.extendedEnum(key, field, known, owner));
        const config = {
          type: this.typeOf(field, `${owner}.${key}`),
          description: fieldDescriptionOf(field),
        };
        // A GraphQL name cannot hold `$`, as in `$schema`.
        return key.startsWith('$')
          ? [[key.slice(1), { ...config, resolve: (source: unknown) => Object(source)[key] }]]
          : [[key, config]];
      }),
    );
  }

  /** A GraphQL enum is closed. So an added value is given as the enum's first, and a second field has it as text. */
  private extendedEnum(
    key: string,
    field: z.core.$ZodType,
    known: z.ZodEnum,
    owner: string,
  ): Fields<unknown> {
    const [first] = known.options;
    const written = (source: unknown): unknown => Object(source)[key];
    return {
      [key]: {
        type: getNullableType(this.typeOf(known, `${owner}.${key}`)),
        description: `For a value that is not in this enum, it is \`${String(first).toUpperCase()}\`. Read \`${key}Id\`.`,
        resolve: (source) => (known.optional().safeParse(written(source)).success ? written(source) : first),
      },
      [`${key}Id`]: {
        type: GraphQLString,
        description: fieldDescriptionOf(field),
        resolve: written,
      },
    };
  }

  /** A union of unions is flattened, since GraphQL's hold only objects. */
  private choice(option: z.core.$ZodType, where: string): Choice {
    const { schema } = bare(option);
    const among = (options: [string, z.core.$ZodType][], keyOf: (value: Value) => unknown): Choice => {
      const choices = new Map<unknown, Choice>(options.map(([key, each]) => [key, this.choice(each, where)]));
      return {
        types: [...choices.values()].flatMap(({ types }) => types),
        pick: (value) => choices.get(keyOf(value))?.pick(value),
      };
    };
    if (schema instanceof z.ZodDiscriminatedUnion) {
      const { discriminator } = schema.def;
      return among([...branchesOf(schema, where)], (value) => String(value[discriminator]));
    }
    if (schema instanceof z.ZodUnion) {
      const variants = variantsOf(schema);
      if (!variants) throw unmappable(where, 'a union must be discriminated or tagged');
      return among(variants, tagOf);
    }
    const type = this.composite(schema, where);
    if (!(type instanceof GraphQLObjectType))
      throw unmappable(where, 'each option of a union must be an object');
    return { types: [type], pick: () => type.name };
  }

  private events(union: z.ZodDiscriminatedUnion, name: string): GraphQLInterfaceType {
    const branches = branchesOf(union, name);
    const [sample] = branches.values();
    if (!sample) throw unmappable(name, 'it has no events');
    const envelope: Fields<unknown> = {
      ...this.fields(sample.omit({ data: true }), name),
      data: {
        type: new GraphQLNonNull(jsonType),
        description: 'Its own fields, exactly as `hash` covers them.',
      },
    };
    const names = new Map<unknown, string>([...branches].map(([type, event]) => [type, nameOf(event, name)]));
    const eventInterface = new GraphQLInterfaceType({
      name,
      description: descriptionOf(union),
      fields: envelope,
      resolveType: (event: Value) => names.get(event.type),
    });
    for (const event of branches.values()) this.eventTypes.push(this.event(event, eventInterface, envelope));
    return eventInterface;
  }

  private event(
    event: z.ZodObject,
    eventInterface: GraphQLInterfaceType,
    envelope: Fields<unknown>,
  ): GraphQLObjectType {
    const name = nameOf(event, eventInterface.name);
    const fields: Fields<{ data: Value }> = { ...envelope };
    const own: ObjectFields = this.fields(event.shape.data, name);
    for (const [key, field] of Object.entries({ ...own, ...this.added(name, own) })) {
      if (Object.hasOwn(envelope, key))
        throw unmappable(`${name}.${key}`, 'every event has a field of that name');
      const { type, description, args, extensions, resolve } = field;
      fields[key] = {
        type,
        description,
        args,
        extensions,
        resolve: resolve ? ({ data }, ...rest) => resolve(data, ...rest) : ({ data }) => data[key],
      };
    }
    return new GraphQLObjectType({
      name,
      description: descriptionOf(event),
      interfaces: [eventInterface],
      fields,
    });
  }
}
