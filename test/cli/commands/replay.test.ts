import { describe, expect, test } from 'vitest';
import { transcript } from '../../../src/cli/transcript.ts';
import { commentOn } from '../../../src/engine/commentary/commentary.ts';
import { moments } from '../../../src/engine/commentary/history.ts';
import { fold } from '../../../src/engine/game/game.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { eventOf, forged, running } from '../../engine/verify/forge.ts';
import { golden, GOLDEN, goldenPath } from '../../golden/records.ts';
import { umpire } from '../run.ts';

const told = ({ gameId, events }) => transcript(gameId, events).join('\n');
const headings = (text) =>
  [...text.matchAll(/^(?= *\d+ {2}\S)(.{5}) {2}/gm)].map(([, seq]) => Number(seq)).filter(Boolean);
const commandsIn = ({ events }) => events.filter(({ type }) => type === 'declared').map(({ seq }) => seq);

describe('the transcript', () => {
  test.each(GOLDEN)('of %s has a passage for each command, and ends with the last event', (name) => {
    const record = golden(name);
    expect(headings(told(record))).toEqual(expect.arrayContaining(commandsIn(record)));
    expect(headings(told(record)).at(-1)).toBe(record.events.length);
  });

  test('leaves out automatic passes, and who is to act', () => {
    const record = golden('countdown-1/original');
    const { gameId, events } = record;
    const all = [...moments(fold(gameId, events.slice(0, 1), findRuleset), events)];
    const remarkOn = (matches) =>
      commentOn(
        all.find(({ event }) => matches(event)),
        [],
      );
    const text = told(record).replace(/\s+/g, ' ');
    expect(text).toContain(remarkOn(({ data }) => data.cause === 'declared'));
    expect(text).not.toContain(remarkOn(({ data }) => data.cause === 'standing-pass'));
    expect(text).not.toContain(remarkOn(({ type }) => type === 'to-act'));
  });

  test.each(['countdown-1/original', 'grasshoppers-1/seeded'])(
    "of a spectator's record of %s goes on past its hidden secrets, to the same board",
    (name) => {
      const [open, hidden] = [told(running(name)), told(running(name, () => false))];
      expect(hidden).not.toBe(open);
      expect(headings(hidden)).toEqual(headings(open));
      expect(hidden.split('\n').slice(-15)).toEqual(open.split('\n').slice(-15));
    },
  );

  test("of a spectator's record counts the cards that are left in a hidden hand", () => {
    const { gameId, events } = running('grasshoppers-1/seeded', () => false);
    const { seq } = eventOf(events, 'card-spent');
    expect(told({ gameId, events: events.slice(0, seq) })).toContain('4 cards in hand');
  });

  test('stops at an event past a hidden secret that makes no sense', () => {
    const record = running('grasshoppers-1/seeded', () => false);
    eventOf(record.events, 'unit-moved').data.unit = 'nobody';
    expect(told(record)).toMatch(/cannot be told beyond seq \d+\.$/);
  });
});

describe.concurrent('umpire replay', () => {
  const NAME = 'countdown-1/original';

  test('stops at --at, with the board as it then stood', async () => {
    const { code, stdout } = await umpire(['replay', goldenPath(NAME), '--at', '7']);
    expect(code).toBe(0);
    expect(headings(stdout)).toEqual([1, 2, 3, 5]);
    expect(stdout).toMatch(/Müller.* at \(8, 10\)/);
  });

  test("refuses an --at past the record's end", async () => {
    const { code, stderr } = await umpire(['replay', goldenPath(NAME), '--at', '99999']);
    expect(code).toBe(2);
    expect(stderr).toContain(`last event, which is ${golden(NAME).events.length}`);
  });

  test('tells an unsound record as far as its first bad event, and keeps its names as text', async () => {
    const forgery = forged(NAME, (events) => {
      events[0].data.scenario.sides[0].name = '\x1b]0;British\x07';
      events[7].data.side = 'british';
    });
    const { code, stdout, stderr } = await umpire(['replay'], JSON.stringify(forgery));
    expect([code, headings(stdout).at(-1)]).toEqual([1, 5]);
    expect(stderr).toContain('Not sound at seq 8');
    expect(stdout).toContain('\\u001b]0;British\\u0007');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});
