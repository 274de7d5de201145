export { createClient, type CallOptions, type Client, type ClientOptions } from './client.ts';
export { UmpireError, type Problem } from './error.ts';
export type { Receipt, ReceiptStore } from './receipts.ts';
export type { StreamOptions } from './stream.ts';
export type { Input, OperationName, Output, Schemas } from './types.ts';
