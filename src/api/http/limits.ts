import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Caller, Operation } from '../../app/operations/operation.ts';
import { rateLimited, type Problem } from '../../app/operations/problem.ts';
import { MEGABYTE } from './problems.ts';

const MINUTE = 60_000;
const ENTRIES_A_MINUTE = 60;
const STREAMS_FOR_A_TOKEN = 50;
/** A whole club may be watching from behind one router. */
const STREAMS_FOR_AN_ADDRESS = 1000;
const SOCKETS_FOR_AN_ADDRESS = 2000;
const BODY_MEGABYTES_FOR_AN_ADDRESS = 64;
const HOLD_RETRY_SECONDS = 5;

/** One instance's count of what each caller has used, over REST, GraphQL and sockets together. */
export class Limits {
  private readonly minutes = new LRUCache<string, { start: number; spent: number }>({ max: 50_000 });
  private readonly held = new Map<string, number>();

  /** A `perMinute` of 0 turns every limit off. */
  constructor(
    private readonly perMinute: number,
    private readonly now: () => Date,
    private readonly countShared: (key: string) => Promise<{ endsAt: Date; spent: number }>,
  ) {}

  /** Counts one request or socket message, against the token if there is one and otherwise the address. */
  spend(caller: Caller | null, address: string): void {
    if (this.perMinute === 0) return;
    this.count(keyOf(caller, address), this.perMinute, `requests a minute for each ${holderOf(caller)}`);
  }

  /**
   * Signing up and signing in are the only mutations that need no token. Each has a second, tighter limit by address,
   * which all instances share, even for callers with a token.
   */
  async spendOnEntry({ kind, access, name }: Operation, address: string): Promise<void> {
    if (this.perMinute === 0 || kind !== 'mutation' || access !== 'anyone') return;
    const limit = Math.min(this.perMinute, ENTRIES_A_MINUTE);
    const entry = name === 'createPlayer' ? 'sign-up' : 'sign-in';
    const { endsAt, spent } = await this.countShared(`${entry} ${networkOf(address)}`);
    if (spent > limit) throw this.overLimit(limit, `${entry}s a minute for each address`, endsAt.getTime());
  }

  /** Counts one open stream. Like each `hold`, it returns a function that releases it, which is safe to call twice. */
  holdStream(caller: Caller | null, address: string): () => void {
    const limit = caller ? STREAMS_FOR_A_TOKEN : STREAMS_FOR_AN_ADDRESS;
    const detail = `The limit is ${limit} open streams for each ${holderOf(caller)}. Close one first.`;
    return this.hold(keyOf(caller, address), 1, limit, detail);
  }

  holdSocket(address: string): () => void {
    const detail = `The limit is ${SOCKETS_FOR_AN_ADDRESS} open WebSockets for each address. Close one first.`;
    return this.hold(`sockets ${networkOf(address)}`, 1, SOCKETS_FOR_AN_ADDRESS, detail);
  }

  /** Counts a body while it arrives. */
  holdBody(address: string, bytes: number): () => void {
    const detail = `The limit is ${BODY_MEGABYTES_FOR_AN_ADDRESS} MB of bodies arriving at once from each address.`;
    return this.hold(`bodies ${networkOf(address)}`, bytes, BODY_MEGABYTES_FOR_AN_ADDRESS * MEGABYTE, detail);
  }

  private hold(key: string, amount: number, limit: number, detail: string): () => void {
    if (this.perMinute === 0) return () => undefined;
    const total = (this.held.get(key) ?? 0) + amount;
    if (total > limit) throw rateLimited(detail, HOLD_RETRY_SECONDS);
    this.held.set(key, total);
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      const left = (this.held.get(key) ?? amount) - amount;
      if (left === 0) this.held.delete(key);
      else this.held.set(key, left);
    };
  }

  private count(key: string, limit: number, unit: string): void {
    const now = this.now().getTime();
    const minute = this.minutes.get(key);
    if (!minute || now < minute.start || now >= minute.start + MINUTE) {
      this.minutes.set(key, { start: now, spent: 1 });
    } else if (++minute.spent > limit) {
      throw this.overLimit(limit, unit, minute.start + MINUTE);
    }
  }

  private overLimit(limit: number, unit: string, end: number): Problem {
    const seconds = Math.max(1, Math.ceil((end - this.now().getTime()) / 1000));
    return rateLimited(`The limit is ${limit} ${unit}. Try again in ${seconds} s.`, seconds);
  }
}

function holderOf(caller: Caller | null): string {
  return caller ? 'token' : 'address';
}

export function keyOf(caller: Caller | null, address: string): string {
  return caller ? `token ${caller.tokenId}` : `address ${networkOf(address)}`;
}

/**
 * Groups IPv6 addresses by /64, since one household has that many. Drops the port that some proxies add to an IPv4
 * address.
 */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address.replace(/:\d+$/, '');
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.isIPv4MappedAddress()
    ? parsed.toIPv4Address().toString()
    : parsed.parts.slice(0, 4).join(':');
}
