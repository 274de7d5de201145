import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Played } from '../../../rulesets/workshop.ts';
import { Select } from '../../parts/field.tsx';
import type { Series } from './use-trial.ts';
import { Watch } from './watch.tsx';

export function GameList({ series, played }: { series: Series; played: readonly Played[] }): VNode {
  const { ruleset, simulation } = series;
  const [chosen, setChosen] = useState(0);
  const [watching, setWatching] = useState(false);
  const index = Math.min(chosen, played.length - 1);
  const choices = played.map(({ result: { winner, reason, scores } }, place) => {
    const outcome = winner === null ? 'drawn' : `${ruleset.sideName(simulation.scenario, winner)} win`;
    const margin =
      reason === 'wiped-out' ? 'wipe-out' : `score ${scores.map(({ points }) => points).join(' to ')}`;
    return { value: String(place), label: `Game ${place + 1}: ${outcome}, ${margin}` };
  });
  return (
    <>
      <div class="fairness-settings">
        <Select
          label="Watch a game"
          value={String(index)}
          choices={choices}
          onChange={(value) => setChosen(Number(value))}
        />
        <button onClick={() => setWatching(true)}>Watch</button>
      </div>
      <p class="soft small">
        To repeat these games with <code>umpire simulate</code>, give it{' '}
        <code>
          --seed {simulation.seed} --bots {simulation.bots.join()} --games {played.length}
        </code>
        .
      </p>
      {watching && <Watch series={series} index={index} onClose={() => setWatching(false)} />}
    </>
  );
}
