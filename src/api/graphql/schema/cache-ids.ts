import { GraphQLID, GraphQLNonNull, GraphQLString } from 'graphql';
import type { Identity } from '../../../app/relations/identities.ts';
import type { ObjectFields } from './outputs.ts';

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- an augmentation must repeat the parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** On the fields that only identify an object to a cache. REST has none of them. */
    identity?: Identity;
  }
}

/** `cacheId`, and any field of the key that the type `owner` lacks. */
export function identityFields(identity: Identity, owner: string, own: ObjectFields): ObjectFields {
  const { key, rewoundBy } = identity;
  const extensions = { identity };
  const fields: ObjectFields = {};
  for (const name of key.filter((each) => !(each in own))) {
    fields[name] = {
      type: new GraphQLNonNull(GraphQLString),
      description: `With \`${key.filter((each) => each !== name).join('`, `')}\`, it tells this from every other.`,
      extensions,
      resolve: (_value, _args, { loaders }, { path }) => loaders.inputAbove(path)[name],
    };
  }
  fields.cacheId = {
    type: new GraphQLNonNull(GraphQLID),
    description: 'Names this object, and no other of any type. Key a cache by it.',
    extensions,
    resolve(value, _args, { loaders }, { path }) {
      const asked = loaders.inputAbove(path);
      const moment = rewoundBy === undefined ? undefined : asked[rewoundBy];
      const id = [owner, ...key.map((name) => value[name] ?? asked[name])].join(':');
      return moment === undefined ? id : `${id}@${String(moment)}`;
    },
  };
  return fields;
}
