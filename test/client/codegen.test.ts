import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMPILER_OPTIONS } from './compiler-options.ts';

const DOCUMENT = `
  query Board($id: String!) {
    game(id: $id) {
      state { __typename ... on CountdownState { soldiers { id } } ... on GrasshoppersState { handSize } }
      options {
        options {
          command { __typename ... on AnyCommand { type } ... on CountdownShoot { target } }
          odds { __typename ... on AnyOdds { ruleset } ... on CountdownOdds { success } }
        }
      }
      events { items { __typename seq ... on DieRolled { face } } }
    }
  }
  mutation Create($input: CreateGameInput!) { createGame(input: $input) { id } }
  mutation Play($input: PlayInput!) { play(input: $input) { game { id seq } } }
`;

const USAGE = `
  import { InMemoryCache } from '@apollo/client';
  import { possibleTypes, typePolicies } from '../../src/client/apollo.ts';
  import { Environment, RecordSource, Store, type INetwork } from 'relay-runtime';
  import { getDataID, withSummariesInStep } from '../../src/client/relay.ts';

  new InMemoryCache({ typePolicies, possibleTypes });
  declare const network: INetwork;
  new Environment({ network, store: withSummariesInStep(new Store(new RecordSource())), getDataID });

  declare const game: NonNullable<BoardQuery['game']>;
  if (game.state.__typename === 'CountdownState') game.state.soldiers.map(({ id }) => id.trim());
  else game.state.handSize.toFixed();
  // @ts-expect-error Only a game of Countdown has soldiers.
  game.state.soldiers;
  for (const { command, odds } of game.options?.options ?? []) {
    command.type.trim();
    odds?.ruleset.trim();
    if (command.__typename === 'CountdownShoot') command.target.trim();
    if (odds?.__typename === 'CountdownOdds') odds.success.toFixed();
  }
  for (const event of game.events?.items ?? []) if (event.__typename === 'DieRolled') event.face.toFixed();

  ({ input: { scenario: 'orchard-farm' } }) satisfies CreateMutationVariables;
  const move = { gameId: '', side: '' };
  ({ input: { ...move, command: { countdown: { deploy: {} } } } }) satisfies PlayMutationVariables;
  // @ts-expect-error A command is of one type.
  ({ input: { ...move, command: { countdown: { deploy: {}, pass: {} } } } }) satisfies PlayMutationVariables;
`;

test("GraphQL Code Generator's types narrow, and Apollo's and Relay's types take what we give them", async () => {
  const generated = await codegen({
    filename: 'generated.ts',
    schema: parse(readFileSync('openapi/schema.graphql', 'utf8')),
    documents: [{ location: 'board.graphql', document: parse(DOCUMENT) }],
    config: {},
    plugins: [{ operations: {} }],
    pluginMap: { operations },
  });

  // It is never written. Its place decides where its imports are found.
  const path = resolve('test/client/generated.ts');
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? generated + USAGE : readFile(name));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], COMPILER_OPTIONS, host));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
