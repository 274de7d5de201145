import { largestScenario } from '../../test/rulesets/countdown/generated.ts';
import { largest } from '../../test/rulesets/grasshoppers/generated.ts';
import { bystanderAt } from '../rig/bystander.ts';
import { figure, median } from '../rig/figures.ts';
import { overRest, scriptGame, signUp } from '../rig/games.ts';
import { HttpConnection, request } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

/** A client plays each game's largest scenario flat out, and asks for its options before every move. */
export async function largestScenarios(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const players = await signUp(umpire, 2);
  const watching = bystanderAt(umpire, players[0]);
  const rows: Row[] = [];
  for (const [name, scenario] of Object.entries({ Countdown: largestScenario(), Grasshoppers: largest() })) {
    const plot = { scenario, players, length: stage.quick ? 10 : 40 };
    const moves = await HttpConnection.with(umpire.url, (line) => scriptGame(umpire, line, plot));
    const { ms, waits } = await watching(() =>
      HttpConnection.with(umpire.url, async (line) => {
        for (const move of moves) {
          const { gameId, side, player } = move;
          await line.send(
            request('GET', `/v1/games/${gameId}/options?side=${side}`, undefined, player.headers),
          );
          await line.send(overRest(move));
        }
      }),
    );
    rows.push({
      measure: `Another game's longest wait, beside the largest ${name} scenario`,
      value: Math.max(...waits),
      unit: 'ms',
      figures: `Its median is ${figure(median(waits))} ms. The large game's options and move take ${figure(ms / moves.length)} ms`,
    });
  }
  return rows;
}
