import { once } from 'node:events';
import { getNamedType, isAbstractType, isEnumType, isLeafType, isInterfaceType } from 'graphql';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { graphqlSchema } from '../../src/api/graphql/index.ts';

export const schema = graphqlSchema();

const bearer = (token?: string) => (token === undefined ? {} : { authorization: `Bearer ${token}` });
const socketUrl = (url: string) => `${url.replace('http', 'ws')}/graphql`;

/** One caller of /graphql, over HTTP and with the stock graphql-ws client. */
export function graphqlAt(url: string, token?: string) {
  async function ask(query: string, variables?: object, { headers = {}, ...more } = {}) {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...bearer(token), ...headers },
      body: JSON.stringify({ query, variables, ...more }),
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** The answer to a document with one root field, which must not fail. */
  async function get(query: string, variables?: object) {
    const { data, errors } = await ask(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return Object.values(data)[0];
  }

  /** It is closed when the test ends. */
  function connect() {
    const client = createClient({
      url: socketUrl(url),
      webSocketImpl: WebSocket,
      connectionParams: bearer(token),
      retryAttempts: 0,
    });
    onTestFinished(() => client.dispose().catch(() => undefined));
    const open = (query: string, variables?: Record<string, unknown>) => client.iterate({ query, variables });
    async function all(query: string, variables?: Record<string, unknown>) {
      const results = [];
      for await (const result of open(query, variables)) results.push(result);
      return results;
    }
    return { open, all };
  }

  return { ask, get, connect };
}

/** A socket with no client on it, for what the stock one would never send. */
export async function bareSocket(url: string, protocol = 'graphql-transport-ws') {
  const socket = new WebSocket(socketUrl(url), protocol);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(String(text))));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (message: object) => socket.send(JSON.stringify(message));
  async function next() {
    while (messages.length === 0) await once(socket, 'message');
    return messages.shift();
  }
  async function init(token?: string) {
    send({ type: 'connection_init', payload: bearer(token) });
    await next();
  }
  return { socket, send, next, init, closed };
}

/** Different games may give one name two types here, and nowhere else. */
const ALIASED = ['Command', 'AnyCommand', 'Scenario', 'AnyScenario'];

/** A selection of every field that REST has under a type, in every member of each interface and union. */
export function everything(type, skip = {}, clashes = (_name: string) => false, owner = ''): string {
  const named = typeof type === 'string' ? schema.getType(type) : getNamedType(type);
  if (isLeafType(named)) return '';
  const own = 'getFields' in named ? named.getFields() : {};
  const fields = Object.values(own)
    .filter(({ name, extensions }) => !Object.hasOwn(skip, name) && !extensions.link && !extensions.identity)
    .map(({ name, type }) => `${clashes(name) ? `${owner}__${name}: ` : ''}${name} ${everything(type)}`);
  if (!isAbstractType(named)) return `{ ${fields.join(' ')} }`;

  const members = schema.getPossibleTypes(named);
  const typesOf = (name: string) =>
    new Set(members.flatMap((member) => member.getFields()[name]?.type.toString() ?? []));
  const needsAlias = (name: string) => ALIASED.includes(named.name) && typesOf(name).size > 1;
  const fragments = members
    .map((member) => [member.name, everything(member, own, needsAlias, member.name)])
    .filter(([, selection]) => selection !== '{  }')
    .map(([name, selection]) => `... on ${name} ${selection}`);
  return `{ __typename ${fields.join(' ')} ${fragments.join(' ')} }`;
}

/** GraphQL cannot tell a field that is absent from one that is null. */
export function withoutNulls(json: unknown) {
  return JSON.parse(JSON.stringify(json, (_key, value) => value ?? undefined));
}

/** An answer to `everything`, spelt as REST spells it. An event's `data` is made from its flattened fields. */
export function asRest(type, value) {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((item) => asRest(type, item));
  const named = typeof type === 'string' ? schema.getType(type) : getNamedType(type);
  if (isEnumType(named)) return named.getValue(value).value;
  if (isLeafType(named)) return value;
  const { __typename = named.name, ...fields } = value;
  const entries = Object.entries(fields).map(([key, inner]) => {
    const name = key.split('__').at(-1);
    return [name, asRest(schema.getType(__typename).getFields()[name].type, inner)];
  });
  // An enum cannot hold a house rule's weapon, so GraphQL has REST's `weapon` in `weaponId`.
  if (__typename === 'CountdownScenarioSoldier') {
    const { weaponId, ...soldier } = Object.fromEntries(entries);
    return { ...soldier, weapon: weaponId };
  }
  if (!isInterfaceType(named)) return Object.fromEntries(entries);
  const isShared = ([name]) => name in named.getFields();
  return {
    ...Object.fromEntries(entries.filter(isShared)),
    data: Object.fromEntries(entries.filter((entry) => !isShared(entry))),
  };
}

/** A command as REST spells it, as a `CommandInput`. */
export function commandInput(ruleset: string, { type, ...fields }) {
  return { [ruleset]: { [type.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase())]: fields } };
}

export const PLAY =
  'mutation ($input: PlayInput!) { play(input: $input) { seq hash status toAct events { seq type } } }';

/** A game of Orchard Farm in which one player holds both seats. */
export async function ownGame(graphql: ReturnType<typeof graphqlAt>, more = {}) {
  const seats = ['british', 'german'].map((side) => ({ side, player: 'me' }));
  const game = await graphql.get(
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { id seq } }',
    {
      input: { scenario: 'orchard-farm', seats, ...more },
    },
  );
  const input = (side: string, command, rest = {}) => ({
    gameId: game.id,
    side,
    command: commandInput('countdown', command),
    ...rest,
  });
  const play = (side: string, command, rest = {}) => graphql.get(PLAY, { input: input(side, command, rest) });
  return { ...game, input, play };
}
