import { fold } from '../../dist/engine/game/game.js';
import { findRuleset } from '../../dist/rulesets/index.js';
import { figure, medians, millisecondsFor } from '../rig/figures.ts';
import { BUILT_IN, playAll, scriptGame, signUp } from '../rig/games.ts';
import { together } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

/** A whole game of each built-in scenario is played, read back, and folded. */
export async function folding(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const players = await signUp(umpire, 2);
  const scenarios = Object.keys(BUILT_IN);
  const stored = await together(umpire.url, scenarios.length, async (line, index) => {
    const moves = await scriptGame(umpire, line, { scenario: scenarios[index], players, bot: 'greedy' });
    await playAll(line, moves);
    const [{ gameId }] = moves;
    const { events } = await line.json('GET', `/v1/games/${gameId}/record`);
    return {
      gameId,
      name: BUILT_IN[scenarios[index]].name,
      count: events.length,
      text: JSON.stringify(events),
    };
  });

  // The games take turns, and each fold is of newly parsed events, so nothing is cached from the previous fold.
  let events = [];
  const contenders = stored.flatMap(({ gameId, text }) => [
    [`parse ${gameId}`, () => millisecondsFor(() => (events = JSON.parse(text)))],
    [`fold ${gameId}`, () => millisecondsFor(() => fold(gameId, events, findRuleset))],
  ]);
  const ms = await medians({ warmUp: 50, rounds: stage.quick ? 30 : 100 }, Object.fromEntries(contenders));
  const results = stored.map(({ gameId, name, count }) => {
    const [fold, parse] = [ms[`fold ${gameId}`], ms[`parse ${gameId}`]];
    return { name, count, fold, parse, ratio: fold / parse };
  });
  const [worst] = results.sort((a, b) => b.ratio - a.ratio);
  return [
    {
      measure: 'Folding a game, against `JSON.parse` of its events',
      value: worst.ratio,
      target: ['at most', 2],
      figures: `${figure(worst.fold)} and ${figure(worst.parse)} ms for ${figure(worst.count)} events (${worst.name}, the worst)`,
    },
  ];
}
