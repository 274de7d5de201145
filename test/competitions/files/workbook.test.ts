import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { readResults } from '../../../src/competitions/files/read.ts';

const PARTS = unzipSync(readFileSync(new URL('samples/merged-rounds.xlsx', import.meta.url)));
const SHEET = Object.keys(PARTS).find((path) => path.includes('worksheets/'));

const text = (address: string, value: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const HEADER = ['Home', 'Away', 'Home score', 'Away score', 'Date'].map((each, at) =>
  text(`${'ABCDE'[at]}1`, each),
);

/** A workbook whose second row is Red against Blue, and then `cells`. */
function read(cells: string, more = '') {
  const rows = `<row r="1">${HEADER.join('')}</row><row r="2">${text('A2', 'Red')}${text('B2', 'Blue')}${cells}</row>`;
  return readResults(
    zipSync({ ...PARTS, [SHEET]: strToU8(`<worksheet><sheetData>${rows}${more}</sheetData></worksheet>`) }),
  );
}

const SCORES = '<c r="C2"><v>1.125</v></c><c r="D2"><f>1+1</f><v>2</v></c>';

test('a number is never taken for thousands, and a formula gives its value', async () => {
  expect((await read(SCORES)).value.rows).toMatchObject([
    { scoreline: { scores: { home: 1.125, away: 2 } } },
  ]);
});

test.each(['<c r="D2"><f>1+1</f><v></v></c>', '<c r="D2"><f>1+1</f></c>', '<c r="D2" t="str"><f>A1</f></c>'])(
  'the formula %s has no value, and is refused by its address',
  async (cell) => {
    expect((await read(cell)).faults).toMatchObject([
      { row: 2, cause: expect.stringContaining('D2 has no value') },
    ]);
  },
);

test.each(['Europe/Berlin', 'America/Los_Angeles'])(
  'an ISO date cell is the same day in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    try {
      const { value } = await read(`${SCORES}<c r="E2" t="d"><v>2026-03-14T00:00:00</v></c>`);
      expect(value.rows[0].date).toBe('2026-03-14');
    } finally {
      vi.unstubAllEnvs();
    }
  },
);

test('a far cell is refused before it is filled in to, and a far style is ignored', async () => {
  const { faults } = await read(SCORES, '<row r="1048576"><c r="D1048576"><v>1</v></c></row>');
  expect(faults).toMatchObject([{ tooLarge: true }]);
  const styled = await read(
    SCORES,
    '<row r="1048575" ht="9"/><row r="1048576"><c r="XFD1048576" s="0"/></row>',
  );
  expect(styled.value.rows).toHaveLength(1);
});
