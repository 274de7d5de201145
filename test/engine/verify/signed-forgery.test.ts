import { CompactSign, exportJWK, generateKeyPair, calculateJwkThumbprint } from 'jose';
import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { golden } from '../../golden/records.ts';
import { editsOf, eventOf, forged, later, rehashed } from './forge.ts';

const { publicKey, privateKey } = await generateKeyPair('EdDSA');
const jwk = await exportJWK(publicKey);
const keys = { keys: [jwk] };
const kid = await calculateJwkThumbprint(jwk);

/** As the service would sign it, by a stock library. */
async function signed({ format, gameId, events }) {
  const { seq, hash } = events.at(-1);
  const signing = new CompactSign(new TextEncoder().encode(JSON.stringify({ format, gameId, seq, hash })));
  return {
    format,
    gameId,
    events,
    signature: await signing.setProtectedHeader({ alg: 'EdDSA', kid, typ: 'umpire-record' }).sign(privateKey),
  };
}

/** Each event changed in each field, dropped, doubled, and swapped with the next. */
function* forgeriesOf(events) {
  for (const [index, event] of events.entries()) {
    const { type, at, data, secret } = event;
    const changes = [...[...editsOf(data)].slice(-8).map((data) => ({ data })), { type: `${type}x` }];
    for (const secretEdit of secret ? editsOf(secret) : []) changes.push({ secret: secretEdit });
    for (const change of changes) yield { index, events: events.with(index, { ...event, ...change }) };
    yield {
      index,
      retimed: true,
      events: events.map((each, place) => (place < index ? each : { ...each, at: later(each.at, 1) })),
    };
    yield { index, events: events.toSpliced(index, 1) };
    yield { index, events: events.toSpliced(index, 0, event) };
    if (events[index + 1])
      yield { index, events: events.toSpliced(index, 2, { ...events[index + 1], at }, event) };
  }
}

test('every edit of a signed record is caught, even when it is hashed afresh', async () => {
  const record = await signed(golden('countdown-1/timeout'));
  expect(verify(record, { keys }).game.signedBy).toBe(kid);
  for (const { events } of forgeriesOf(record.events))
    expect(verify(rehashed({ ...record, events }), { keys }).verdict).toMatch(/^(unsound|unreadable)$/);
});

test("a concession added after the victim's last receipt is caught", async () => {
  const { signature } = await signed(golden('countdown-1/concession'));
  const forgery = forged('countdown-1/concession', (events) => {
    const [
      { data },
      {
        data: { result },
      },
    ] = events.slice(-2);
    [data.side, result.winner] = [result.winner, data.side];
  });
  expect(verify(forgery).verdict).toBe('sound');
  for (const claim of [{ signature }, {}])
    expect(verify({ ...forgery, ...claim }, { keys }).verdict).toBe('unsound');
});

describe.each(['with-keys', 'with-keys-reported'])('where both seats sign, as in %s', (name) => {
  const record = golden(`countdown-1/${name}`);
  const { signedSides } = verify(record).game;
  const seatKeys = Object.fromEntries(signedSides.map(({ side, publicKey }) => [side, publicKey]));
  const byTheOperator = async (events, gameId = record.gameId) =>
    verify(await signed(rehashed({ ...record, gameId, events })), { keys, seatKeys });

  test('the report says which sides signed', async () => {
    const { verdict, checked } = await byTheOperator(record.events);
    expect(verdict).toBe('sound');
    expect(
      checked.filter(({ topic }) => topic === 'players').map(({ text }) => text.split(' ', 2).join(' ')),
    ).toEqual(['British signed', 'German signed']);
  });

  test("every edit is caught, even when it is signed afresh with the service's key, but for the last command's time", async () => {
    const lastCommand = record.events.findLastIndex(({ type }) => type === 'declared');
    for (const { index, retimed, events } of forgeriesOf(record.events)) {
      const { verdict } = await byTheOperator(events);
      expect(verdict === 'sound', `${index}: ${JSON.stringify(events[index])}`).toBe(
        retimed === true && index >= lastCommand,
      );
    }
  });

  test('the operator cannot concede for a side, unsigned or with a signature from elsewhere in the log', async () => {
    const theirs = eventOf(record.events, 'declared', ({ data }) => data.side === 'german');
    const [concession, end] = record.events.slice(-2);
    const result = { ...end.data.result, winner: 'british' };
    const whyWith = async (more, secret) => {
      const declared = {
        ...concession,
        sealed: null,
        secret,
        data: { side: 'german', command: { type: 'concede' }, ...more },
      };
      return (
        await byTheOperator([
          ...record.events.slice(0, -2),
          declared,
          { ...end, data: { ...end.data, result } },
        ])
      ).flaw.why;
    };
    expect(await whyWith({}, null)).toBe('its seat has a key, and it is not signed');
    expect(await whyWith({ signature: theirs.data.signature }, theirs.secret)).toMatch(
      'another point in the log',
    );
    expect(await whyWith({ signature: concession.data.signature }, concession.secret)).toBe(
      "its seat's key did not sign it",
    );
  });

  test('the commands cannot be used in another game', async () => {
    expect((await byTheOperator(record.events, 'another-game')).flaw.why).toBe(
      'it was signed for another game',
    );
  });

  test('a record with its keys and signatures stripped fails for whoever knows the keys', async () => {
    const stripped = record.events
      .filter(({ type }) => type !== 'key-added' && !type.includes('undo'))
      .slice(0, 4)
      .map(({ data: { signature, ...data }, ...event }) => ({ ...event, data }));
    expect((await byTheOperator(stripped)).flaw.why).toBe('the "british" seat has no key');
  });
});
