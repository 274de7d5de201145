import type { Report, VerifyOptions } from '../engine/verify/report.ts';
import { decodeText } from '../text/decode.ts';
import { auditRecord } from './audit.ts';

export type { Finding, Flaw, Report, Verdict, VerifiedGame, VerifyOptions } from '../engine/verify/report.ts';

/**
 * Checks a game's record, with no server or network, in Node or a browser. It takes the parsed record, its JSON
 * text, or the bytes of its file (a `Uint8Array` or an `ArrayBuffer`). A bad record gets a report, and never throws.
 */
export function verify(record: unknown, options: VerifyOptions = {}): Report {
  const view = record instanceof ArrayBuffer ? new Uint8Array(record) : record;
  if (!ArrayBuffer.isView(view)) return auditRecord(record, options).report;
  const text = decodeText(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  return auditRecord(text, options).report;
}
