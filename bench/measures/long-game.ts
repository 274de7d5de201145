import { figure, median, millisecondsFor } from '../rig/figures.ts';
import { overRest, signUp } from '../rig/games.ts';
import { HttpConnection, together } from '../rig/http-connection.ts';
import { movesAround } from '../rig/long-games.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const [EARLY, LATE] = [50, 2000];
/** This many commands on each side of those are timed. */
const AROUND = 25;

/** A young game and an old one take turns, a command at a time. Everyone only runs, so the commands are alike. */
export async function longGame(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const players = await signUp(umpire, 2);
  const nearing = async (line: HttpConnection, command: number): Promise<Buffer[]> =>
    (await movesAround(umpire, line, players, command, AROUND)).map((move) => overRest(move));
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
