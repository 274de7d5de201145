import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Caller, Operation } from '../../app/operations/operation.ts';
import { rateLimited } from '../../app/operations/problem.ts';

const MINUTE = 60_000;
const SIGN_UPS_A_MINUTE = 60;
const STREAMS_FOR_A_TOKEN = 50;
/** A whole club may be watching from behind one router. */
const STREAMS_FOR_AN_ADDRESS = 1000;
const STREAM_RETRY_SECONDS = 5;

/** One instance's count of what each caller has used, over REST, GraphQL and sockets together. */
export class Limits {
  private readonly minutes = new LRUCache<string, { start: number; spent: number }>({ max: 50_000 });
  private readonly streams = new Map<string, number>();

  /** A `perMinute` of 0 turns every limit off. */
  constructor(
    private readonly perMinute: number,
    private readonly now: () => Date,
  ) {}

  /** Counts one request or socket message, against the token if there is one and otherwise the address. */
  spend(caller: Caller | null, address: string): void {
    if (this.perMinute === 0) return;
    this.count(keyOf(caller, address), this.perMinute, `requests a minute for each ${holderOf(caller)}`);
  }

  /**
   * Signing up is the only mutation that needs no token. It has a second, tighter limit by address, even for
   * callers with a token.
   */
  spendOnSignUp(operation: Operation, address: string): void {
    if (this.perMinute === 0 || operation.kind !== 'mutation' || operation.access !== 'anyone') return;
    const limit = Math.min(this.perMinute, SIGN_UPS_A_MINUTE);
    this.count(`sign-up ${networkOf(address)}`, limit, 'sign-ups a minute for each address');
  }

  /** Counts one open stream. Returns a function that releases it, which is safe to call twice. */
  holdStream(caller: Caller | null, address: string): () => void {
    if (this.perMinute === 0) return () => undefined;
    const key = keyOf(caller, address);
    const limit = caller ? STREAMS_FOR_A_TOKEN : STREAMS_FOR_AN_ADDRESS;
    const open = this.streams.get(key) ?? 0;
    if (open >= limit) {
      const detail = `The limit is ${limit} open streams for each ${holderOf(caller)}. Close one first.`;
      throw rateLimited(detail, STREAM_RETRY_SECONDS);
    }
    this.streams.set(key, open + 1);
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      const left = (this.streams.get(key) ?? 1) - 1;
      if (left === 0) this.streams.delete(key);
      else this.streams.set(key, left);
    };
  }

  private count(key: string, limit: number, unit: string): void {
    const now = this.now().getTime();
    const minute = this.minutes.get(key);
    if (!minute || now < minute.start || now >= minute.start + MINUTE) {
      this.minutes.set(key, { start: now, spent: 1 });
    } else if (++minute.spent > limit) {
      const seconds = Math.ceil((minute.start + MINUTE - now) / 1000);
      throw rateLimited(`The limit is ${limit} ${unit}. Try again in ${seconds} s.`, seconds);
    }
  }
}

function holderOf(caller: Caller | null): string {
  return caller ? 'token' : 'address';
}

function keyOf(caller: Caller | null, address: string): string {
  return caller ? `token ${caller.tokenId}` : `address ${networkOf(address)}`;
}

/**
 * Groups IPv6 addresses by /64, since one household has that many. Drops the port that some proxies add to an IPv4
 * address.
 */
function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address.replace(/:\d+$/, '');
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.isIPv4MappedAddress()
    ? parsed.toIPv4Address().toString()
    : parsed.parts.slice(0, 4).join(':');
}
