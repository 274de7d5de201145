import type { LoggedEvent } from '../../engine/game/events.ts';
import { jcs } from '../../engine/record/digest.ts';
import { checkStatement, type KeySet } from '../../engine/signing/keys.ts';
import { unsound, unusable, type Report } from '../../engine/verify/report.ts';
import type { Read } from '../../text/read.ts';
import { statementOf, type Names } from './envelope.ts';

/** The `kid` of the key that signed this very record. */
export function signerOf(
  { competitionId, names, signature }: { competitionId: string; names: Names; signature?: unknown },
  last: LoggedEvent,
  keys: KeySet,
): Read<string> {
  if (signature == null) return { why: 'the record has no "signature"' };
  const statement = checkStatement(signature, 'competitionRecord', keys);
  if (statement.why !== undefined)
    return { why: `the "signature" is not the service's, as ${statement.why}` };
  const { kid, payload } = statement.value;
  return jcs(payload) === jcs(statementOf(competitionId, last, names))
    ? { value: kid }
    : { why: 'the service signed other events or other names, so the record has been edited or cut short' };
}

/** A competition's receipt is the signature of an earlier record. Undefined if this record holds it. */
export function rejectionByReceipt(
  receipt: string,
  competitionId: string,
  events: readonly LoggedEvent[],
  keys: KeySet | undefined,
): Report | undefined {
  if (!keys) return unusable("A signed receipt can be checked only with the service's keys");
  const statement = checkStatement(receipt.replace(/\s+/g, ''), 'competitionRecord', keys);
  if (statement.why !== undefined) return unusable(`The receipt is not the service's, as ${statement.why}`);
  const { payload } = statement.value;
  const seq = Number(payload.seq);
  if (payload.competitionId !== competitionId) return unusable('The receipt is of another competition');
  if (seq > events.length)
    return unsound({
      seq: null,
      why: `the receipt is for seq ${seq}, so either this record is the older of the two, or the service has dropped events`,
    });
  if (events[seq - 1]?.hash === payload.hash) return undefined;
  return unsound({
    seq: null,
    why: `the service signed two histories of this competition: the receipt gives seq ${seq} another hash than the record does`,
  });
}
