import { figure, median, millisecondsFor } from '../rig/figures.ts';
import { overRest, signUp, type Move } from '../rig/games.ts';
import { HttpConnection, request } from '../rig/http-connection.ts';
import { movesAround } from '../rig/long-games.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const [EARLY, LATE] = [250, 2500];
/** This many commands on each side of those are timed. */
const AROUND = 40;
const WATCHERS = 50;

/** Lends `count` connections at once. */
function withLines(
  url: string,
  count: number,
  use: (lines: HttpConnection[]) => Promise<void>,
): Promise<void> {
  if (count === 0) return use([]);
  return HttpConnection.with(url, (line) => withLines(url, count - 1, (lines) => use([line, ...lines])));
}

/** A young game and an old one take turns. After each move, every watcher asks for its commentary, as the web page does. */
export async function commentary(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const players = await signUp(umpire, 2);
  const [young, old] = await Promise.all(
    [EARLY, LATE].map((command) =>
      HttpConnection.with(umpire.url, (line) => movesAround(umpire, line, players, command, AROUND)),
    ),
  );

  const [early, late]: number[][] = [[], []];
  await withLines(umpire.url, WATCHERS + 1, async ([player, ...watchers]) => {
    async function serve(move: Move): Promise<void> {
      await player.send(overRest(move));
      const asking = request('GET', `/v1/games/${move.gameId}/commentary?after=${move.expectedSeq}`);
      await Promise.all(watchers.map((watcher) => watcher.send(asking)));
    }
    for (let index = 0; index < 2 * AROUND; index++) {
      early.push(await millisecondsFor(() => serve(young[index])));
      late.push(await millisecondsFor(() => serve(old[index])));
    }
  });
  return [
    {
      measure: 'A move and its commentary for 50 watchers, at 2,500 commands against 250',
      value: median(late) / median(early),
      target: ['at most', 1.2],
      figures: `${figure(median(late))} and ${figure(median(early))} ms`,
    },
  ];
}
