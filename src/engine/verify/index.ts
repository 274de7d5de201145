import { commentOn } from '../commentary/commentary.ts';
import { isEvent, type LoggedEvent } from '../game/events.ts';
import { hasEnded, type Game } from '../game/game.ts';
import type { RulesetFinder } from '../game/ruleset.ts';
import { readRecord } from '../record/record.ts';
import { readKeys } from '../signing/keys.ts';
import { restoresIn } from './deal-findings.ts';
import type { Evidence } from './evidence.ts';
import { findingsOf } from './findings.ts';
import { DIGEST, linksOf } from './links.ts';
import { quoted } from './quoting.ts';
import { replay, type Replayed } from './replay.ts';
import { unreadable, unsound, unusable, type Flaw, type Report, type VerifyOptions } from './report.ts';
import { keysIn, missingKey } from './seat-keys.ts';
import { contradiction, readReceipt, signerOf } from './service-signatures.ts';

export interface Audit {
  readonly report: Report;
  readonly gameId: string;
  /** The record's events before its first flaw. */
  readonly events: readonly LoggedEvent[];
  /** How far replay went. Only a record with no flaw has it. */
  readonly replayed?: Replayed;
}

export interface AuditOptions extends VerifyOptions {
  /** A running game's seed, which only its service has. With it, the deal so far is checked too. */
  readonly seed?: string | null;
}

/** Judges a record or its JSON text. Whatever it is given, it answers with a report. */
export function audit(input: unknown, find: RulesetFinder, options: AuditOptions = {}): Audit {
  const { head, seed } = options;
  const keys = options.keys === undefined ? undefined : readKeys(options.keys);
  if (keys?.why !== undefined)
    return { report: unusable(`The set of keys cannot be read, as ${keys.why}`), gameId: '', events: [] };
  const record = readRecord(input);
  if (record.why !== undefined) return { report: unreadable(record.why), gameId: '', events: [] };
  const { gameId } = record.value;
  const { events, broken } = linksOf(record.value);
  const flawed = (flaw: Flaw): Audit => ({
    report: unsound(flaw),
    gameId,
    events: flaw.seq === null ? events : events.slice(0, flaw.seq - 1),
  });

  const [first] = events;
  if (!first || !isEvent(first, 'game-created'))
    return flawed(broken?.seq === 1 ? broken : { seq: 1, why: 'a game starts with "game-created"' });
  const { ruleset: name, rulesVersion } = first.data;
  if (typeof name !== 'string' || !Number.isInteger(rulesVersion))
    return flawed({ seq: 1, why: 'it does not name a ruleset and a version' });
  const ruleset = find(name, rulesVersion);
  if (!ruleset) {
    const why = `version ${rulesVersion} of the ruleset ${quoted(name)} is not known, though a newer release may know it`;
    return { report: unreadable(why), gameId, events: [] };
  }

  // Replay sees only what lies before a break in the chain, so any flaw that it finds is the first.
  const replayed = replay(record.value, events, first, ruleset, seed);
  if (replayed.flaw) return flawed(replayed.flaw);
  if (broken) return flawed(broken);

  const last = events.at(-1) ?? first;
  const signer = keys ? signerOf(record.value, last, keys.value) : { value: null };
  if (signer.why !== undefined) return flawed({ seq: null, why: signer.why });

  const unkeyed = missingKey(events, options.seatKeys ?? {});
  if (unkeyed) return flawed(unkeyed);

  const point = options.receipt === undefined ? undefined : readReceipt(options.receipt, gameId, keys?.value);
  if (point?.why !== undefined) return { report: unusable(point.why), gameId, events };
  const clash = point && contradiction(point.value, events, signer.value !== null);
  if (clash) return flawed({ seq: null, why: clash + restoreBefore(point.value.seq, events) });

  const wanted = head?.trim().toLowerCase();
  const receipt = events.find(({ hash }) => hash === wanted);
  if (wanted !== undefined && !receipt)
    return flawed({ seq: null, why: missingReceipt(wanted) + restoreBefore(Infinity, events) });
  const signatures = { signedBy: signer.value, signedReceipt: point?.value.seq };
  return { report: passed({ ...replayed, ...signatures, events, receipt }, last), gameId, events, replayed };
}

/** A restore can explain a lost receipt, but the record is still not the history that its player was shown. */
function restoreBefore(seq: number, events: readonly LoggedEvent[]): string {
  const renewal = events.findLast((event) => event.type === 'deal-renewed' && event.seq <= seq);
  return renewal
    ? `. The record says that a backup was restored at seq ${renewal.seq}, which may be why`
    : '';
}

function missingReceipt(head: string): string {
  return DIGEST.test(head)
    ? `no event has the receipt's hash, ${head}, so the record was edited or cut short, or is of another game`
    : `no event has the hash ${quoted(head)}, and a receipt is 64 hex digits`;
}

function passed(evidence: Evidence, last: LoggedEvent): Report {
  const { game, signedBy } = evidence;
  const { id, ruleset, result } = game;
  return {
    verdict: hasEnded(game) ? 'sound' : 'unfinished',
    summary: summaryOf(game, last) + restoresIn(evidence.events),
    flaw: null,
    game: {
      id,
      ruleset: ruleset.id,
      rulesVersion: ruleset.version,
      seq: last.seq,
      hash: last.hash,
      result,
      signedBy,
      signedSides: keysIn(evidence.events).map(({ data }) => data),
    },
    ...findingsOf(evidence),
  };
}

function summaryOf(game: Game, last: LoggedEvent): string {
  if (!hasEnded(game))
    return `Sound so far, but unfinished: the record of ${game.scenario.name} stops at seq ${last.seq}.`;
  const ending = commentOn({ seq: last.seq, before: game, event: last, after: game }, []);
  return `Sound and complete: ${game.scenario.name}. ${ending}`;
}
