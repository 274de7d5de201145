import type { FastifyInstance } from 'fastify';
import { printSchema, type GraphQLSchema } from 'graphql';

import { operations } from '../../app/catalogue.ts';
import { identities } from '../../app/relations/identities.ts';
import { relations } from '../../app/relations/index.ts';
import type { ApiContext } from '../context.ts';
import { executorOf } from './executor.ts';
import { serveGraphiql } from './graphiql.ts';
import { serveHttp } from './http.ts';
import { schemaOf } from './schema/index.ts';
import { acceptSockets } from './sockets/index.ts';

let built: GraphQLSchema | undefined;

export function graphqlSchema(): GraphQLSchema {
  return (built ??= schemaOf(operations, relations, identities));
}

/** Serves /graphql, over HTTP and WebSocket, and /graphiql. */
export async function graphqlApi(server: FastifyInstance, context: ApiContext): Promise<void> {
  const schema = graphqlSchema();
  const endpoint = { ...context, schema, execute: await executorOf(server, schema, context.limits) };
  serveHttp(server, endpoint, await acceptSockets(server, endpoint));
  await server.register(serveGraphiql);
}

export function graphqlSdl(): string {
  return `${printSchema(graphqlSchema())}\n`;
}
