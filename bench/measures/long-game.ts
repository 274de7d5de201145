import { figure, median, millisecondsFor } from '../rig/figures.ts';
import { BUILT_IN, overRest, playAll, scriptGame, signUp } from '../rig/games.ts';
import { HttpConnection, together } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const [EARLY, LATE] = [50, 2000];
/** This many commands on each side of those are timed. */
const AROUND = 25;

/** Orchard Farm with three ranks of soldiers, so that the most turns allowed are enough. */
function longScenario(): object {
  const farm = BUILT_IN['orchard-farm'];
  const inRanks = ({ id, at }) =>
    [-1.5, 0, 1.5].map((step, rank) => ({ id: `${id}-${rank}`, at: { x: at.x, y: at.y + step } }));
  const sides = farm.sides.map((side) => ({ ...side, soldiers: side.soldiers.flatMap(inRanks) }));
  return { ...farm, sides, turns: 50 };
}

/** A young game and an old one take turns, a command at a time. Everyone only runs, so the commands are alike. */
export async function longGame(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const players = await signUp(umpire, 2);
  const plot = { scenario: longScenario(), players, without: ['shoot', 'charge', 'pass'] };

  async function nearing(line: HttpConnection, command: number): Promise<Buffer[]> {
    const moves = await scriptGame(umpire, line, { ...plot, length: command + AROUND });
    if (moves.length < command + AROUND) throw new Error(`The game ended after ${moves.length} commands.`);
    await playAll(line, moves.slice(0, command - AROUND));
    return moves.slice(command - AROUND).map((move) => overRest(move));
  }
  const pairs = await together(umpire.url, stage.quick ? 2 : 6, async (line) => ({
    old: await nearing(line, LATE),
    young: await nearing(line, EARLY),
  }));

  const [early, late]: number[][] = [[], []];
  await HttpConnection.with(umpire.url, async (line) => {
    for (const { young, old } of pairs) {
      for (let index = 0; index < 2 * AROUND; index++) {
        early.push(await millisecondsFor(() => line.send(young[index])));
        late.push(await millisecondsFor(() => line.send(old[index])));
      }
    }
  });
  return [
    {
      measure: "A game's 2,000th command, against its 50th",
      value: median(late) / median(early),
      target: ['at most', 1.2],
      figures: `${figure(median(late))} and ${figure(median(early))} ms`,
    },
  ];
}
