import { audit, type Audit } from '../engine/verify/index.ts';
import type { VerifyOptions } from '../engine/verify/report.ts';
import { findRuleset } from './index.ts';

/** Checks a record or its JSON text. The web client loads this, and so need not download the decoder of files. */
export function auditRecord(record: unknown, options: VerifyOptions = {}): Audit {
  return audit(record, findRuleset, options);
}
