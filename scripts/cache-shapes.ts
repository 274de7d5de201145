import { getNamedType, getNullableType, isAbstractType, isListType, isObjectType } from 'graphql';
import { graphqlSchema } from '../src/api/graphql/index.ts';
import { identities } from '../src/app/relations/identities.ts';

/** The source of what `skirmish-umpire/apollo` and `skirmish-umpire/relay` need to know of the schema. */
export function cacheShapes(): string {
  const schema = graphqlSchema();
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const types = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const objects = types.filter(isObjectType).filter((type) => !roots.includes(type));

  const members = types
    .filter(isAbstractType)
    .map((type) => [type.name, schema.getPossibleTypes(type).map(({ name }) => name)]);
  const embedded = objects.map(({ name }) => name).filter((name) => !(name in identities));
  const lists = objects.flatMap((type) => {
    const names = Object.values(type.getFields())
      .filter((field) => isListType(getNullableType(field.type)) && isObjectType(getNamedType(field.type)))
      .map(({ name }) => name);
    return type.name in identities && names.length > 0 ? [[type.name, names]] : [];
  });
  const rewinding = Object.values(schema.getQueryType()?.getFields() ?? {}).flatMap(
    ({ name, type, args }) => {
      const by = identities[getNamedType(type).name]?.rewoundBy;
      return args.some((arg) => arg.name === by) ? [[name, by]] : [];
    },
  );

  const constant = (comment: string, head: string, value: unknown): string =>
    `/** ${comment} */\nexport const ${head} = ${JSON.stringify(value)};\n`;
  const identity = '{ key: string[]; partOf?: string; rewoundBy?: string }';
  return [
    constant(
      'The types of each union and interface.',
      'members: Record<string, string[]>',
      Object.fromEntries(members),
    ),
    constant('The types that are cached under a key.', `identities: Record<string, ${identity}>`, identities),
    constant('Their fields that list objects.', 'lists: Record<string, string[]>', Object.fromEntries(lists)),
    constant('The types that are cached inside their parent.', 'embedded: string[]', embedded),
    constant(
      'The queries that can give a past state, each with its argument.',
      'rewinding: Record<string, string>',
      Object.fromEntries(rewinding),
    ),
  ].join('\n');
}
