import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Event } from '../event.ts';

const bytesOf = (file: string) =>
  /\.(?:csv|xlsx)$/.test(file) ? readFileSync(new URL(`samples/${file}`, import.meta.url)) : file;

async function imported(file: string, options = {}) {
  const event = new Event({ format: 'league' });
  const result = await event.send(bytesOf(file), options);
  if (!result.value) throw new Error(JSON.stringify(result));
  return event.lines();
}

const RED = 'Red 2–1 Blue, Red won';
const BLUE = 'Red 1–2 Blue, Blue won';

describe('a file with one reading asks nothing', () => {
  test.each([
    ['visitor-first.csv', ['Blue 2–5 Red, Red won, 2026-01-10']],
    ['pairings-not-played.csv', ['Red v Blue, not played', 'Green v Gold, not played']],
    ['winner-loser-tie.csv', ['Red 400–400 Blue, a draw']],
    ['status-postponed.csv', [RED, 'Green v Gold, not played']],
    ['forfeit-column.csv', [RED, 'Green 3–0 Gold, Gold forfeited']],
    ['placeholders.csv', ['Red has a bye, round 1', 'Green has a bye, round 1']],
    ['tbd.csv', ['Red 2–0 Blue, Red won, round 1']],
    ['hidden-sheet.xlsx', [RED]],
    ['dates-from-1904.xlsx', [`${RED}, 2026-03-14`]],
    ['allocated-bye.csv', ['Red 1–0 Blue, Red won', 'Green has a bye']],
    ['bye-with-score.csv', ['Red 18–7 Blue, Red won, round 1', 'Green has a bye, round 1']],
    ['score-beside-result.csv', ['Red 0–1 Blue, Blue won']],
    ['result-in-words.csv', ['Red 4–1 Blue, Red won']],
    ['retired.csv', ['Red v Blue, Red won', 'Green v Gold, Green won']],
    ['win-loss-draw.csv', [`${RED}, round 1`]],
    ['go.csv', ['Blue v Red, Red won', 'Gold v Green, Gold won']],
    ['footnote.csv', ['Red 0–0 Blue, a draw, Final']],
    ['same-heading-twice.csv', ['Red 7–2 Blue, Red won, round 1', 'Green 3–3 Gold, a draw, round 1']],
    ['win-and-loss.csv', ['Red v Blue, Red won', 'Green v Gold, Gold won']],
    ['Visitor/Neutral,PTS,Home/Neutral,PTS,Notes\nBlue,1,Red,2,OT', [RED]],
    ['Team,Score,Team,Score\nRed,2,Blue,1', [RED]],
    ['Home,,,Away\nRed,2,1,Blue', [RED]],
    ['Home,,Away\nRed,2-1,Blue', [RED]],
    ['Home,Home Team,Away Team,Away\n2,Red,Blue,1', [RED]],
    ['Player,Score,Opponent,Opponent Score,Result\nRed,1,Blue,2,L', [BLUE]],
    ['Team,Opponent,Result\nRed,Blue,L 1-2', [BLUE]],
    ['Player 1,Player 2,Result\nRed,Blue,Blue won 2-1-0', [BLUE]],
    ['Home,Away,Result\nRed,Blue,2\nRed,Green,X', ['Red v Blue, Blue won', 'Red v Green, a draw']],
    ['Player 1,Player 2,Score\nRed,Blue,4-6 7-6(3) 2-6', ['Red v Blue, Blue won']],
    ['Home,Away,FT,HT,ET,P\nRed,Blue,1-1,1-0,1-1,3-4', ['Red 1–1 Blue, Blue won']],
    ['Home,Score,Away\nRed,(5) 1–1 (4),Blue', ['Red 1–1 Blue, Red won']],
    ['Home,Away,Score,Notes\nRed,Blue,1-1,Blue won on penalties', ['Red 1–1 Blue, Blue won']],
    ['Home,Away,Score,Notes\nRed,Blue,2-1,walkover', ['Red 2–1 Blue, Blue forfeited']],
    ['Home,Away,Score,Notes\nRed,Blue,,Red did not show', ['Red v Blue, Red forfeited']],
    ['Home,Away,Score,Notes\nRed,Blue,2-1,postponed from May', [RED]],
    ['Home,Away,Score,Notes\nRed,Blue,2-1,Blue won the toss', [RED]],
    ['Home,Away,Score,Played\nRed,Blue,0-0,FALSE', ['Red v Blue, not played']],
    ['Home,Away,Home Score,Away Score\nRed,Blue,P,P', ['Red v Blue, not played']],
    ['Home,Away,Score,Forfeit\nRed,Blue,,Red', ['Red v Blue, Red forfeited']],
    ['Home,Away,Score,Toss winner,Kick-off,Season\nRed,Blue,2-1,Blue,15:30,2025-26', [RED]],
    ['Home,Away,Score,Country\nRed,Blue,2-1,Blue', [RED]],
    ['Home,Away,Home Score,Away Score,Result\nRed,Blue,2,1,+1\nRed,Blue,1,2,-1', [RED, BLUE]],
    [
      'Team 1,Team 2,Result,Winner\nRed,Blue,runs,Red\nRed,Blue,wickets,Blue',
      ['Red v Blue, Red won', 'Red v Blue, Blue won'],
    ],
    [
      'Winner,Loser,WPts,LPts\nRed,Blue,90,150\nRed,Gold,90,200',
      ['Red v Blue, Red won', 'Red v Gold, Red won'],
    ],
    ['Opponent,Result,GF,GA,Team\nBlue,W,2,1,Red', [RED]],
    ['Winner/tie,Loser/tie,PtsW,PtsL\nRed,Blue,7,7', ['Red 7–7 Blue, a draw']],
    ['Home,Away,Score\nRed,Blue,2-1\nWinner of Match 3,Loser SF1,\nRed,W49,', [RED]],
    ['Home,Away,Score\nRed (1),Red (2),2-1', ['Red (1) 2–1 Red (2), Red (1) won']],
    ["Home,Away,Score\n'TBD,Winner Takes All,2-1", ['TBD 2–1 Winner Takes All, TBD won']],
  ])('%j', async (file, lines) => expect(await imported(file)).toEqual(lines));

  test('merged-rounds.xlsx has two matches in each of two rounds', async () => {
    expect((await imported('merged-rounds.xlsx')).map((line) => line.at(-1))).toEqual(['1', '1', '2', '2']);
  });

  test('columns are chosen by position, in a file with no header', async () => {
    const columns = { home: '2', homeScore: '#3', awayScore: '4', away: '5', round: '1' };
    expect(await imported('1,Red,2,1,Blue\n2,Blue,0,0,Red', { columns })).toEqual([
      `${RED}, round 1`,
      'Blue 0–0 Red, a draw, round 2',
    ]);
  });
});

describe('a file with two readings is asked about, and each answer reads it as it shows', () => {
  test.each([
    ['winner-ignored.csv', 'result', [[BLUE], ['Red 2–1 Blue, Blue won'], [RED]]],
    ['contradiction.csv', 'result', [[BLUE], ['Red 2–1 Blue, Blue won'], [RED], ['Red v Blue, Blue won']]],
    [
      'thousands-as-text.xlsx',
      'thousands',
      [['Red 1250–980.5 Blue, Red won'], ['Red 1.25–980.5 Blue, Blue won']],
    ],
    ['Home,Away,Score,Status\nRed,Blue,2-1,Abandoned', 'result', [['Red v Blue, not played'], [RED]]],
    [
      'Home,Away,Score,X\nRed,Blue,2-1,"a walkover, we think"',
      'result',
      [['Red 2–1 Blue, Blue forfeited'], [RED]],
    ],
    [
      'Home,Away,Score,X\nRed,Blue,0-0,cancelled for snow',
      'result',
      [['Red v Blue, not played'], ['Red 0–0 Blue, a draw']],
    ],
    [
      'Home,Away,Score,Through\nRed,Blue,0-0,Blue',
      'result',
      [['Red 0–0 Blue, Blue won'], ['Red 0–0 Blue, a draw']],
    ],
    ['Winner,Loser,Score\nRed,Blue,4-4', 'result', [['Red 4–4 Blue, Red won'], ['Red 4–4 Blue, a draw']]],
    ['Black,White,Result\nBlue,Red,1-0', 'result', [['Red 1–0 Blue, Red won'], ['Red 0–1 Blue, Blue won']]],
    ['Player 1,Points,Result,Points,Player 2\nRed,2,,1,Blue', 'columns', [[RED], ['Red v Blue, not played']]],
    ['Home,Away,Endstand\nRed,Blue,2-1', 'columns', [[RED], ['Red v Blue, not played']]],
    ['Visitor,Tries,Home,Tries\nBlue,1,Red,2', 'columns', [[RED], ['Red v Blue, not played']]],
    ['Red,2,1,Blue', 'columns', [[RED]]],
    [
      'Player,Opponent,Result\nRed,Blue,2-1\nBlue,Red,1-2',
      'mirrored',
      [[RED], [RED, 'Blue 1–2 Red, Red won']],
    ],
    [
      'Home,Away,Score\nRed (1),Blue,2-1\nRed (2),Blue,1-2',
      'counters',
      [
        [RED, BLUE],
        ['Red (1) 2–1 Blue, Red (1) won', 'Red (2) 1–2 Blue, Blue won'],
      ],
    ],
  ])('%j', async (file, topic, readings) => {
    const event = new Event({ format: 'league' });
    const { question } = await event.send(bytesOf(file));
    expect(question.topic).toBe(topic);
    expect(event.state.head.seq).toBe(1);
    const answered = await Promise.all(question.answers.map(({ options }) => imported(file, options)));
    expect(answered).toEqual(readings);
    if (topic !== 'mirrored')
      expect(question.answers.map((answer) => answer.readings.map(({ text }) => text))).toEqual(readings);
  });

  test('two-sheets.xlsx asks which sheet, or whether all', async () => {
    const { question } = await new Event({ format: 'league' }).send(bytesOf('two-sheets.xlsx'));
    const answered = await Promise.all(
      question.answers.map(({ options }) => imported('two-sheets.xlsx', options)),
    );
    expect(answered.map((lines) => lines.length)).toEqual([1, 1, 2]);
    expect(answered[2]).toEqual([...answered[0], ...answered[1]]);
  });

  test('points that only ever rise are asked about, though nothing else gives a result', async () => {
    const rows = ['Red,0,Blue,1', 'Red,3,Blue,1', 'Red,3,Blue,4', 'Red,6,Blue,4'];
    const { question } = await new Event({ format: 'league' }).send(
      ['P1,P1 Points,P2,P2 Points', ...rows].join('\n'),
    );
    expect(question.answers.map(({ label }) => label)).toContain('They are not scores');
  });
});
