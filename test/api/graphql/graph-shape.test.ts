import { getNamedType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { identities } from '../../../src/app/relations/identities.ts';
import { relations } from '../../../src/app/relations/index.ts';
import { schema } from '../../support/graphql.ts';

const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
const types = Object.values(schema.getTypeMap()).filter(
  (type) => isObjectType(type) && !type.name.startsWith('__') && !roots.includes(type),
);
const fieldsOf = (type) => Object.values(type.getFields());

const NAMES_BY_ID =
  /(Id|Ids|By)$|^(game|competition|match|attempt|entrant|player|organiser|invitee|opponent|home|away)s?$|^(by|into|rematch|cutFrom)$/;

/** Fields that are named like a reference, and lead nowhere. */
const NO_RELATION = {
  'AdminAct.subjectId': 'a thing of any kind, which may be hidden or gone',
  'CountdownScenarioSoldier.weaponId': 'a weapon of its own scenario',
  'Soldier.weaponId': 'a weapon of its own scenario',
  'ImportColumns.home': "a column's heading",
  'ImportColumns.away': "a column's heading",
  'MatchAdded.rowId': 'text from a file',
  'MatchAmended.rowId': 'text from a file',
  'Undo.requestedBy': 'a side',
  'WebhookDelivery.messageId': 'a header, whose notice is beside it',
  'Me.tokenId': 'only a token with every scope can list tokens',
};

/** Types whose `id` is not a thing's own across the service, so that a cache must keep them inside their parent. */
const LOCAL_IDS = [
  /^(Countdown|Grasshoppers)|^Soldier$/,
  // Shown once, with a secret that no later answer has.
  /^New[A-Z]|^SignedIn$/,
  // A name as one record has it.
  /^RecordedName$/,
  // What a file would do, which a dry run never stores.
  /^Import/,
];

test('every field that names a thing by id has a relation to it', () => {
  const missing = types.flatMap((type) => {
    const followed = fieldsOf(type).map(({ extensions }) => extensions.link?.relation.on.field);
    return fieldsOf(type)
      .filter(({ name, type }) => NAMES_BY_ID.test(name) && getNamedType(type).name === 'String')
      .filter(({ name, extensions }) => !followed.includes(name) && !extensions.identity)
      .map(({ name }) => `${type.name}.${name}`);
  });
  expect(
    missing.sort(),
    "Add byId('field', 'relation', 'query') in src/app/relations/. If the field is no id, or no query reads what it names, add it to NO_RELATION here.",
  ).toEqual(Object.keys(NO_RELATION).sort());
});

test('every type that has an id says how a cache tells its objects apart', () => {
  const undeclared = types
    .filter((type) => 'id' in type.getFields() && !(type.name in identities))
    .map(({ name }) => name)
    .filter((name) => !LOCAL_IDS.some((pattern) => pattern.test(name)));
  expect(
    undeclared,
    'If no two share an id, add `Type: { key: ID }` to src/app/relations/identities.ts, and otherwise add it to LOCAL_IDS here. Then run `npm run generate:schemas`.',
  ).toEqual([]);
});

test('a type that is cached as part of another agrees with it on each field', () => {
  const signature = (field) => field && `${field.name}(${field.args.map(({ name }) => name)}): ${field.type}`;
  const differing = Object.entries(identities).flatMap(([name, { key, partOf }]) => {
    if (!partOf) return [];
    expect(identities[partOf].key).toEqual(key);
    const whole = schema.getType(partOf).getFields();
    return fieldsOf(schema.getType(name))
      .filter((field) => getNamedType(field.type).name !== partOf)
      .filter(
        (field) => signature(field).replace(/!$/, '') !== signature(whole[field.name])?.replace(/!$/, ''),
      )
      .map((field) => `${name}.${field.name}`);
  });
  expect(differing, 'Give the whole type the same field.').toEqual([]);
});

test('identities and relations name only types that the schema has', () => {
  const named = [...Object.keys(identities), ...relations.flatMap(({ on }) => on.except ?? on)];
  expect(named.filter((name) => typeof name === 'string' && !schema.getType(name))).toEqual([]);
});

test('the reply to a command leads to its game', () => {
  const commands = fieldsOf(schema.getMutationType()).filter(
    ({ type, extensions }) =>
      'gameId' in extensions.operation.input.shape && isObjectType(type) && type.name !== 'Game',
  );
  expect(commands.map(({ name }) => name)).toContain('play');
  expect(
    commands.filter(({ type }) => !('game' in type.getFields())).map(({ type }) => type.name),
    'Add the type to the relation `game` in src/app/relations/games.ts.',
  ).toEqual([]);
});
