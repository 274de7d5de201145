import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { beforeAll, describe, expect, test } from 'vitest';
import { BREAKS } from './breaks.ts';
import { openApiBreaks } from './openapi-breaks.ts';
import { baselineFolder, BASELINES, commandPromises, surfaceFiles } from './surface.ts';

const baseline = (name: string, release = 'baseline') =>
  readFileSync(new URL(name, baselineFolder(release)), 'utf8');

describe('nothing that was promised is broken', () => {
  let surface: Record<string, string>;
  beforeAll(async () => void (surface = await surfaceFiles()));

  const files = BASELINES.flatMap((release) => Object.keys(BREAKS).map((name) => [release, name]));
  test.each(files)('in %s/%s', (release, name) => {
    expect(BREAKS[name](baseline(name, release), surface[name])).toEqual([]);
  });
});

describe('a change to the OpenAPI document', () => {
  function breaksAfter(change) {
    const [before, after] = [JSON.parse(baseline('openapi.json')), JSON.parse(baseline('openapi.json'))];
    change(after.components.schemas, after.paths['/v1/games'], after.paths);
    return openApiBreaks(before, after);
  }
  const parameter = (games, name) => games.get.parameters.find((each) => each.name === name);
  const text = { type: 'string' };

  test.each([
    ['POST /v1/games: is gone', (_, games) => delete games.post],
    ['GET /v1/games: its operationId changed', (_, games) => (games.get.operationId = 'list')],
    ['GET /v1/games: {} is no longer let in', (_, games) => games.get.security.pop()],
    ['{"token":["play"]} is no longer let in', (_, games) => games.post.security[0].token.push('organise')],
    ['query toAct: is gone', (_, games) => (parameter(games, 'toAct').name = 'turn')],
    ['query player: is now required', (_, games) => (parameter(games, 'player').required = true)],
    ['query limit: maximum fell to 10', (_, games) => (parameter(games, 'limit').schema.maximum = 10)],
    ['POST /v1/games 201: is gone', (_, games) => delete games.post.responses[201]],
    ['201: Location is gone', (_, games) => delete games.post.responses[201].headers],
    [
      '200: text/csv is gone',
      (_, __, paths) =>
        delete paths['/v1/competitions/{id}/standings'].get.responses[200].content['text/csv'],
    ],
    ['body.entropy: is gone', ({ PlayRequest }) => delete PlayRequest.properties.entropy],
    ['body.entropy: is now required', ({ PlayRequest }) => PlayRequest.required.push('entropy')],
    [
      'body.side: pattern is new or changed',
      ({ PlayRequest }) => (PlayRequest.properties.side.pattern = '^a'),
    ],
    [
      'body.command: can no longer be run',
      ({ CountdownRunInput }) => (CountdownRunInput.properties.type.const = 'dash'),
    ],
    [
      'body.command.to.x: can no longer be number',
      ({ PointInput }) => (PointInput.properties.x.type = 'integer'),
    ],
    [
      'body.clock: can no longer be null',
      ({ CreateGameRequest }) => CreateGameRequest.properties.clock.anyOf.pop(),
    ],
    [
      'body.rated: the default changed',
      ({ CreateGameRequest }) => (CreateGameRequest.properties.rated.default = true),
    ],
    ['body.visibility: the value private is gone', ({ Visibility }) => Visibility.enum.pop()],
    ['200.items[].seats[].bot: is gone', ({ Seat }) => delete Seat.properties.bot],
    ['201.id: may now be absent', ({ Game }) => Game.required.shift()],
    ['201.hash: may now be null', ({ Game }) => (Game.properties.hash.type = ['string', 'null'])],
    ['201.seq: may now be number', ({ Game }) => (Game.properties.seq.type = 'number')],
    [
      '200.events[].data.face: may now be string',
      ({ DieRolled }) => (DieRolled.properties.data.properties.face = text),
    ],
    ['200.events[]: can no longer be game-created', ({ GameEvent }) => GameEvent.oneOf.shift()],
    ['400.code: is gone', ({ Problem }) => delete Problem.properties.code],
    ['The schema Me is gone', (schemas, _, paths) => delete schemas.Me && delete paths['/v1/me']],
  ])('is caught: %s', (sentence, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(sentence));
  });

  test('is no break when it only adds a route, a field, a value, an event or room', () => {
    const breaks = breaksAfter((schemas, games, paths) => {
      paths['/v1/toys'] = games;
      games.get.parameters.push({ name: 'colour', in: 'query', schema: text });
      parameter(games, 'limit').schema.maximum *= 2;
      schemas.PlayRequest.properties.note = text;
      schemas.PlayRequest.required.pop();
      schemas.Game.properties.note = text;
      schemas.Game.required.push('note');
      schemas.Game.properties.commitment.type = 'string';
      schemas.Bot.enum.push('genius');
      schemas.GameEvent.oneOf.push({ type: 'object', properties: { type: { const: 'rain-fell' } } });
    });
    expect(breaks).toEqual([]);
  });
});

describe('a change to the GraphQL schema', () => {
  const sdl = baseline('schema.graphql');
  const breaksAfter = (from: string, to: string) => {
    expect(sdl).toContain(from);
    return BREAKS['schema.graphql'](sdl, sdl.replace(from, to));
  };

  test.each([
    ['Query.me was removed.', '  me: Me\n', ''],
    ['A required arg why on Query.me was added.', '  me: Me\n', '  me(why: String!): Me\n'],
    ['GREEDY was removed from enum type Bot.', '  GREEDY\n', ''],
  ])('is caught: %s', (sentence, from, to) => {
    expect(breaksAfter(from, to)).toEqual([sentence]);
  });

  test('is no break when it only adds', () => {
    expect(breaksAfter('  me: Me\n', '  me(why: String): Me\n  you: Me\n')).toEqual([]);
    expect(breaksAfter('  GREEDY\n', '  GREEDY\n  GENIUS\n')).toEqual([]);
  });
});

describe('a change to a command or an export', () => {
  const port = () => new Option('--port <n>').env('PORT').default(4000);
  const serve = (option = port()) => new Command('serve').addOption(option);
  const breaksAfter = (command: Command) =>
    BREAKS['package.txt'](commandPromises(serve()).join('\n'), commandPromises(command).join('\n'));

  test.each([
    ['--port takes a value', new Command('serve')],
    ['--port is also PORT', serve(port().env('UMPIRE_PORT'))],
    ['--port defaults to 4000', serve(port().default(80))],
    ['runs with 0 argument(s)', serve().argument('<file>')],
    ['needs no flag', serve().requiredOption('--key <text>')],
  ])('is caught: %s', (promise, command) => {
    expect(breaksAfter(command)).toContain(`No longer true: umpire serve ${promise}`);
  });

  test('is no break when it only adds a flag or an optional argument', () => {
    expect(breaksAfter(serve().option('--quiet').argument('[file]'))).toEqual([]);
  });

  test.each(['skirmish-umpire/client exports createClient', 'skirmish-umpire/verify exports Report'])(
    'is caught: %s',
    (line) => {
      const promised = baseline('package.txt');
      expect(BREAKS['package.txt'](promised, promised.replace(`${line}\n`, ''))).toEqual([
        `No longer true: ${line}`,
      ]);
    },
  );
});
