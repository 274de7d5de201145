export { createClient, type Client, type ClientOptions } from './client.ts';
export { UmpireError, type Problem } from './error.ts';
export type { Receipt, ReceiptStore } from './receipts.ts';
export type { StreamOptions } from './stream.ts';
export type { Input, OperationName, Output, Schemas } from './types.ts';
export type { CallOptions } from './methods.ts';
export type { BrokenReceipt } from './receipt-check.ts';
export { newSigningKey, publicKeyOf, type SigningKey } from './signing-key.ts';
export { waitForReview, type ReviewOptions } from './review.ts';
