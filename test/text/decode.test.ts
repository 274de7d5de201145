import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/text/decode.ts';

const TEXT = 'home,away,result\r\nMüller,Señor O’Neil,2–1\r\n';
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'];

test.each([
  ...ENCODINGS.flatMap((name) => [true, false].map((addBOM) => [name, addBOM])),
  ['windows-1252', false],
])('%s, with a byte-order mark: %s', (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toBe(TEXT);
});

test('the only accent may come late in a long file', () => {
  const text = `${'Red,Blue,1-0\n'.repeat(30_000)}Søren,Blue,0-1\n`;
  expect(decodeText(iconv.encode(text, 'windows-1252'))).toBe(text);
});

test.each(['utf-8', 'windows-1252'])('a short file with a single accent, in %s', (encoding) => {
  for (const name of ['Müller', 'Zoë', 'José', 'Søren', 'O’Neil', 'Åsa', 'Weiß', 'João', 'Šarka', 'ÉMILE'])
    for (const text of [`{"name":"${name}"}`, `home,away,result\n${name},The Hand and the Thing,2-1\n`])
      expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

test('UTF-8 that was garbled before it was saved is read as it stands', () => {
  expect(decodeText(Buffer.from('{"name": "MÃ¼ller"}'))).toBe('{"name": "MÃ¼ller"}');
});

test('naming the encoding settles a file that is valid in two', () => {
  expect(decodeText(iconv.encode('JOSÉ’S', 'windows-1252'), 'windows-1252')).toBe('JOSÉ’S');
});

test.each(['BMW Cup', 'MZ Trophy', 'ID3 League'])('a file that starts "%s" is still text', (title) => {
  expect(decodeText(Buffer.from(`${title}\n${TEXT}`))).toBe(`${title}\n${TEXT}`);
});
