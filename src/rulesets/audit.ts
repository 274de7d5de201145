import { audit, type Audit, type AuditOptions } from '../engine/verify/index.ts';
import { findRuleset } from './index.ts';

/** Checks a record or its JSON text. The web client loads this, and so need not download the decoder of files. */
export function auditRecord(record: unknown, options: AuditOptions = {}): Audit {
  return audit(record, findRuleset, options);
}
