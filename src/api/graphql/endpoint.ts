import type { GraphQLSchema } from 'graphql';
import type { App } from '../../app/app.ts';
import type { Limits } from '../limits.ts';
import type { Executor } from './executor.ts';

/** What both transports work with. */
export interface Endpoint {
  readonly app: App;
  readonly limits: Limits;
  readonly schema: GraphQLSchema;
  readonly execute: Executor;
}
