import { millisecondsFor } from './figures.ts';
import { scriptGame, signUp, type Move } from './games.ts';
import { together } from './http-connection.ts';
import type { Umpire } from './stage.ts';

export const WRITERS = 32;

/** Commands a second, when each writer sends its next as soon as the last is answered. */
export async function rate(url: string, queues: readonly Buffer[][]): Promise<number> {
  const ms = await millisecondsFor(() =>
    together(url, queues.length, async (line, writer) => {
      for (const bytes of queues[writer]) {
        const body = await line.send(bytes);
        // GraphQL refuses with a 200.
        if (body.includes('"errors":')) throw new Error(String(body));
      }
    }),
  );
  return (1000 * queues.flat().length) / ms;
}

/** Each writer plays whole games, one after another, for two of the players. */
export async function writersAt(umpire: Umpire, perRound: number) {
  const everyone = await signUp(umpire, WRITERS);
  const unplayed = everyone.map((): Move[] => []);
  const writers = {
    /** Each writer's moves in the last round. */
    latest: [] as Move[][],
    played: [] as Move[],
    async round(encode: (move: Move) => Buffer): Promise<number> {
      writers.latest = await together(umpire.url, WRITERS, async (line, writer) => {
        const players = [everyone[writer], everyone[(writer + 1) % WRITERS]];
        while (unplayed[writer].length < perRound)
          unplayed[writer].push(...(await scriptGame(umpire, line, { scenario: 'orchard-farm', players })));
        return unplayed[writer].splice(0, perRound);
      });
      writers.played.push(...writers.latest.flat());
      return rate(
        umpire.url,
        writers.latest.map((moves) => moves.map((move) => encode(move))),
      );
    },
  };
  return writers;
}
