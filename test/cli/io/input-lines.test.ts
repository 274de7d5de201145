import iconv from 'iconv-lite';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { readExport } from '../../../src/app/installation/reader.ts';
import { readLines } from '../../../src/cli/io/input-lines.ts';

const CLEAN = readFileSync(new URL('../../app/installation/export-1.jsonl', import.meta.url), 'utf8');
const WINDOWS = CLEAN.replaceAll('\n', '\r\n');
const folder = mkdtempSync(join(tmpdir(), 'umpire-lines-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(bytes: string | Uint8Array) {
  const file = join(folder, 'saved');
  writeFileSync(file, bytes);
  const lines = [];
  for await (const { kind, value, number } of readExport(readLines(file)))
    lines.push({ kind, value, number });
  return lines;
}

test.each([
  ['with CRLF', WINDOWS],
  ['with CR', CLEAN.replaceAll('\n', '\r')],
  ['with a byte-order mark', `\uFEFF${CLEAN}`],
  ['with no last line end', CLEAN.trimEnd()],
  ['with blank lines at its end', `${CLEAN}\n \n`],
  ['by PowerShell', iconv.encode(WINDOWS, 'utf-16le', { addBOM: true })],
  ['as big-endian UTF-16', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
  ['as UTF-32', iconv.encode(CLEAN, 'utf-32le', { addBOM: true })],
  ['by gzip', gzipSync(CLEAN)],
  ['by PowerShell and then gzip', gzipSync(iconv.encode(WINDOWS, 'utf-16le', { addBOM: true }))],
  ['by jq, with its escapes undone', CLEAN.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line)))],
])('an export saved again %s reads as the clean one does', async (_, saved) => {
  const lines = await read(saved);
  expect(lines).toEqual(await read(CLEAN));
  expect(lines.map(({ value }) => value.name)).toContain('Zoë "♠" 🎲');
});

test('a file that cannot be read is refused with the cause', async () => {
  await expect(read('')).rejects.toThrow('The file is empty.');
  await expect(read(gzipSync(CLEAN).subarray(0, -500))).rejects.toThrow(
    /gzip is cut short or damaged after line \d+/,
  );
  await expect(readLines(folder).next()).rejects.toThrow(/Cannot read .*directory/);
  await expect(readLines(join(folder, 'none')).next()).rejects.toThrow('no such file');
});
