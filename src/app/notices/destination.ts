import type { LookupAddress, LookupOptions } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

/**
 * The IPv6 range allocated for public use. Addresses that embed an IPv4 address are outside it, or have their own
 * `range()`.
 */
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address instanceof ipaddr.IPv4 || address.match(GLOBAL_UNICAST));
}

const NOT_PUBLIC = 'must lead to a public address, and not to a private, loopback or link-local one';

/** Why `text` is not allowed as a webhook URL, as far as can be told without DNS. */
export function urlFault(text: string, allowPrivate: boolean): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return 'must be an http or https URL';
  if (url.username || url.password) return 'must hold no user name or password';
  if (allowPrivate) return undefined;
  // `URL` has already turned every other spelling of an address, such as 0x7f.1, into the usual one.
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
  const isPrivate = ipaddr.isValid(host) ? !isPublicAddress(host) : /(^|\.)localhost$/.test(host);
  return isPrivate ? NOT_PUBLIC : undefined;
}

export class ForbiddenAddress extends Error {
  constructor(fault = NOT_PUBLIC) {
    super(`The URL ${fault}.`);
  }
}

export type Resolver = (hostname: string, options: LookupOptions & { all: true }) => Promise<LookupAddress[]>;

/**
 * A DNS lookup that refuses private addresses. The socket connects to the very addresses that were checked, which
 * prevents DNS rebinding.
 */
export function publicLookup(resolve: Resolver): LookupFunction {
  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true }).then(
      (found) => {
        const [first] = found;
        if (!first || !found.every(({ address }) => isPublicAddress(address)))
          done(new ForbiddenAddress(), []);
        else if (options.all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error: Error) => done(error, []),
    );
  };
}
