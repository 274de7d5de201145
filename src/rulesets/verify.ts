import { audit } from '../engine/verify/index.ts';
import type { Report, VerifyOptions } from '../engine/verify/report.ts';
import { findRuleset } from './index.ts';

export type { Finding, Flaw, Report, Verdict, VerifiedGame, VerifyOptions } from '../engine/verify/report.ts';

/**
 * Checks a game's record, with no server or network, in Node or a browser. It takes the parsed record, its JSON
 * text, or the bytes of its file (a `Uint8Array` or an `ArrayBuffer`). A bad record gets a report, and never throws.
 */
export function verify(record: unknown, options: VerifyOptions = {}): Report {
  return audit(record, findRuleset, options).report;
}
