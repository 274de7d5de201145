import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/text/decode.ts';

const TEXT = 'home,away,result\r\nMüller,Señor O’Neil,2–1\r\n';
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'];

test.each([
  ...ENCODINGS.flatMap((name) => [true, false].map((addBOM) => [name, addBOM])),
  ['windows-1252', false],
])('%s, with a byte-order mark: %s', (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toEqual({ value: TEXT });
});

test('the only accent may come late in a long file', () => {
  const text = `${'Red,Blue,1-0\n'.repeat(30_000)}Søren,Blue,0-1\n`;
  expect(decodeText(iconv.encode(text, 'windows-1252'))).toEqual({ value: text });
});

test('a stray byte in UTF-8 is reported, and garbles no name', () => {
  const bytes = Buffer.concat([Buffer.from('{\n"name": "Müller",'), Buffer.of(0xa0), Buffer.from('"a": 1}')]);
  expect(decodeText(bytes).why).toMatch(/mixes encodings: line 2 is in UTF-8/);
});

test('UTF-8 that was garbled before it was saved is read as it stands', () => {
  expect(decodeText(Buffer.from('{"name": "MÃ¼ller"}'))).toEqual({ value: '{"name": "MÃ¼ller"}' });
});

test('naming the encoding settles a file that is valid in two', () => {
  expect(decodeText(iconv.encode('JOSÉ’S', 'windows-1252'), 'windows-1252')).toEqual({ value: 'JOSÉ’S' });
});

test.each(['BMW Cup', 'MZ Trophy', 'ID3 League'])('a file that starts "%s" is still text', (title) => {
  expect(decodeText(Buffer.from(`${title}\n${TEXT}`))).toEqual({ value: `${title}\n${TEXT}` });
});
