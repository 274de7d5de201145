import type { GraphQLSchema } from 'graphql';
import type { ApiContext } from '../context.ts';
import type { Executor } from './executor.ts';

/** What both transports work with. */
export interface Endpoint extends ApiContext {
  readonly schema: GraphQLSchema;
  readonly execute: Executor;
}
