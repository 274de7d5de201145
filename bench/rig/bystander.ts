import { setTimeout as sleep } from 'node:timers/promises';
import { millisecondsFor } from './figures.ts';
import { BUILT_IN, type Player } from './games.ts';
import { HttpConnection } from './http-connection.ts';
import type { Umpire } from './stage.ts';

const PAUSE_MS = 10;

/** A client that plays a small game of its own, to measure how much heavy work elsewhere slows it. */
export type Bystander = <Value>(
  work: () => Promise<Value>,
) => Promise<{ value: Value; ms: number; waits: number[] }>;

export function bystanderAt({ url }: Umpire, { headers }: Player): Bystander {
  const scenario = { ...BUILT_IN['orchard-farm'], turns: 50 };
  const seats = scenario.sides.map(({ id }) => ({ side: id, player: 'me' }));

  return (work) =>
    HttpConnection.with(url, async (line) => {
      let game = { id: '', toAct: [] };
      async function play(type: string): Promise<void> {
        const body = { side: game.toAct[0], command: { type } };
        game.toAct = (await line.json('POST', `/v1/games/${game.id}/commands`, body, headers)).toAct;
      }
      async function startGame(): Promise<void> {
        game = await line.json('POST', '/v1/games', { scenario, seats }, headers);
        for (const type of ['deploy', 'deploy', 'pass']) await play(type);
      }

      const waits: number[] = [];
      let working = true;
      await startGame();
      async function watch(): Promise<void> {
        for (; working; await sleep(PAUSE_MS))
          waits.push(await millisecondsFor(() => (game.toAct.length > 0 ? play('pass') : startGame())));
      }
      async function timed() {
        const start = performance.now();
        const value = await work().finally(() => (working = false));
        return { value, ms: performance.now() - start };
      }
      const [result] = await Promise.all([timed(), watch()]);
      return { ...result, waits };
    });
}
