// Pure functions only: nothing here opens a socket or asks a resolver.
import { describe, expect, test } from 'vitest';
import {
  ForbiddenAddress,
  isPublicAddress,
  publicLookup,
  urlFault,
} from '../../../src/app/notices/destination.ts';

const NOT_PUBLIC = {
  loopback: ['127.0.0.1', '127.255.255.254', '::1'],
  private: ['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '100.64.0.1', 'fd00::1', 'fec0::1'],
  'link-local': ['169.254.0.1', '169.254.255.255', 'fe80::1'],
  unspecified: ['0.0.0.0', '0.1.2.3', '::'],
  'for many': ['224.0.0.1', '255.255.255.255', 'ff02::1'],
  reserved: ['192.0.0.1', '192.0.2.1', '198.18.0.1', '240.0.0.1', '2001:db8::1', '100::1', '4000::1'],
  'IPv4 in IPv6': [
    ...['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '::ffff:0:7f00:1'],
    ...['64:ff9b::7f00:1', '64:ff9b:1::a00:1', '2002:7f00:1::', '2001:0:a00:1::'],
  ],
};
const PUBLIC = ['11.0.0.1', '172.15.255.255', '172.32.0.1', '100.128.0.1', '169.255.0.1', '2a00:1::1'];

const urlOf = (address: string) => `https://${address.includes(':') ? `[${address}]` : address}:8443/hook`;

test.each(Object.entries(NOT_PUBLIC))(
  'an address that is %s is refused unless the operator allows it',
  (_, all) => {
    for (const address of all) {
      expect(isPublicAddress(address), address).toBe(false);
      expect(urlFault(urlOf(address), false), address).toMatch(/public address/);
      expect(urlFault(urlOf(address), true), address).toBeUndefined();
    }
  },
);

test.each(PUBLIC)('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
  expect(urlFault(urlOf(address), false)).toBeUndefined();
});

test.each(['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '127.0.0.1.', '%31%32%37.0.0.1', '①②⑦.0.0.1', '0'])(
  'another spelling of an address, %s, is seen through',
  (host) => expect(urlFault(`http://${host}/`, false)).toMatch(/public address/),
);

test('localhost is refused by name, and any other name waits for its lookup', () => {
  for (const host of ['localhost', 'LOCALHOST.', 'a.localhost'])
    expect(urlFault(urlOf(host), false)).toBeDefined();
  for (const host of ['club.example', 'notlocalhost', 'localhost.example'])
    expect(urlFault(urlOf(host), false)).toBeUndefined();
});

test.each([
  ['club.example/hook', /http or https/],
  ['file:///hook', /http or https/],
  ['https://me:secret@club.example/', /password/],
])('%s is refused whatever the operator allows', (url, why) => expect(urlFault(url, true)).toMatch(why));

describe('the lookup that a socket is given', () => {
  const records = (addresses: string[]) => addresses.map((address) => ({ address, family: 4 }));
  const lookUp = (answer: () => Promise<ReturnType<typeof records>>, all: boolean) =>
    new Promise<unknown[]>((resolve) =>
      publicLookup(answer)('club.example', { all }, (...got) => resolve(got)),
    );

  test('gives the very addresses that it checked', async () => {
    const found = records(['11.0.0.1', '11.0.0.2']);
    expect(await lookUp(async () => found, true)).toEqual([null, found]);
    expect(await lookUp(async () => found, false)).toEqual([null, '11.0.0.1', 4]);
  });

  test.each([[['10.0.0.1']], [['11.0.0.1', '127.0.0.1']], [['fe80::1%eth0']], [['nonsense']], [[]]])(
    'gives nothing for a name that resolves to %j',
    async (addresses) => {
      for (const all of [true, false])
        expect(await lookUp(async () => records(addresses), all)).toEqual([expect.any(ForbiddenAddress), []]);
    },
  );

  test('passes on a failure to resolve', async () => {
    const failure = new Error('ENOTFOUND');
    expect(await lookUp(() => Promise.reject(failure), true)).toEqual([failure, []]);
  });
});
