import type { App } from '../../../app/app.ts';
import type { Caller } from '../../../app/operations/operation.ts';
import type { Readers } from '../../http/readers.ts';

/** Who sent a document, with the details of their request. */
export interface Sender {
  readonly app: App;
  readonly readers: Readers;
  readonly caller: Caller | null;
  readonly address: string;
  /** From the header. */
  readonly idempotencyKey?: string | undefined;
  /** True for a GET, which must change nothing. */
  readonly readOnly?: boolean;
}
