// Written from docs/record-format.md. Nothing in this folder may import the server's code, or a library that it uses.
import { createHash, createHmac } from 'node:crypto';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest('hex');

export function canonical(value): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

export function linkOf(gameId: string, { seq, type, at, data, sealed }, previous: string | null) {
  return sha256(canonical({ gameId, seq, type, at, data, sealed, previous }));
}

/** What is wrong with the chain of a competition, or of a game that has ended. */
export function* chainFlaws(id: string, events) {
  for (const [index, event] of events.entries()) {
    const before = events[index - 1];
    if (event.seq !== index + 1) yield `event ${event.seq} is in place ${index + 1}`;
    if (event.at < before?.at) yield `time goes back at ${event.seq}`;
    if (event.sealed !== (event.secret && sha256(canonical(event.secret)))) yield `bad seal at ${event.seq}`;
    if (event.hash !== linkOf(id, event, before?.hash ?? null)) yield `bad hash at ${event.seq}`;
  }
}

function* rc4(key: string) {
  const state = Array.from({ length: 256 }, (_, index) => index);
  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + state[i] + key.charCodeAt(i % key.length)) % 256;
    [state[i], state[j]] = [state[j], state[i]];
  }
  for (let made = 0, j = 0; ; made++) {
    const i = (made + 1) % 256;
    j = (j + state[i]) % 256;
    [state[i], state[j]] = [state[j], state[i]];
    if (made >= 256) yield state[(state[i] + state[j]) % 256];
  }
}

/** The stream as a binary fraction, cut to 53 significant bits. */
function fraction(key: string) {
  let bits = '';
  for (const byte of rc4(key)) {
    bits += byte.toString(2).padStart(8, '0');
    const [kept] = /^0*1.{52}/.exec(bits) ?? [];
    if (kept) return parseInt(kept, 2) / 2 ** kept.length;
  }
}

const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
const PACK = [...[...'CDHS'].flatMap((suit) => RANKS.map((rank) => rank + suit)), 'XR', 'XB'];

/** What is wrong with the cards and dice of a seeded game that has ended, and is no fork. */
export function* dealFlaws(id: string, events) {
  const { seed } = events.at(-1).data;
  if (typeof seed !== 'string') return yield 'it has not ended with its seed';
  if (sha256(seed) !== events[0].data.commitment) yield 'the seed is not the one committed to';

  const entropy = events.flatMap(({ type, data }) => (type === 'declared' && data.entropy) || []);
  const key = hmac(seed, canonical([id, ...entropy]));
  const [draws, decks] = [{}, {}];
  const draw = (source: string, count: number) => {
    draws[source] = (draws[source] ?? -1) + 1;
    return Math.floor(fraction(hmac(key, `${source}:${draws[source]}`)) * count);
  };
  for (const { seq, type, data, secret } of events) {
    if (type === 'deck-shuffled') decks[data.deck] = [...PACK];
    if (type === 'die-rolled' && data.face !== 1 + draw('dice', data.sides)) yield `wrong face at ${seq}`;
    if (type !== 'card-flipped') continue;
    const deck = (decks[data.deck] ??= [...PACK]);
    const [card] = deck.splice(draw(data.deck, deck.length), 1);
    if (card !== (data.card ?? secret?.card)) yield `wrong card at ${seq}`;
  }
}
