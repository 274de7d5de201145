import type { StreamOptions } from './stream.ts';
import type { Arguments, Output, Routes } from './types.ts';

export interface CallOptions {
  readonly signal?: AbortSignal | undefined;
  /** For a write. The default is a new random one. */
  readonly idempotencyKey?: string | undefined;
}

export type Methods = {
  readonly [Name in keyof Routes]: Routes[Name]['kind'] extends 'subscription'
    ? (...input: Arguments<Name, StreamOptions>) => AsyncGenerator<Output<Name>, void>
    : (...input: Arguments<Name, CallOptions>) => Promise<Output<Name>>;
};
