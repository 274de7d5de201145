import type { VNode } from 'preact';
import { balanceOf, compare, fairnessOf, type Played } from '../../../rulesets/workshop.ts';
import { sideClass } from '../../parts/side-mark.tsx';
import { counted, percent } from '../../parts/words.ts';
import { SideName } from './side-name.tsx';
import type { Trial } from './use-trial.ts';

/** The answer in a sentence, and each side's share of the wins. */
export function Wins({
  trial: { draft, other },
  played,
}: {
  trial: Trial;
  played: readonly Played[];
}): VNode {
  const { ruleset, simulation } = draft;
  const balance = balanceOf(ruleset, simulation, played);
  const before = other && {
    scenario: other.series.simulation.scenario,
    played: other.series.games.slice(0, played.length),
  };
  const sidesBefore = other && before ? balanceOf(ruleset, other.series.simulation, before.played).sides : [];
  const wipedOut = balance.endings.find(({ reason }) => reason === 'wiped-out')?.rate ?? 0;
  return (
    <>
      <h2>
        {fairnessOf(balance) ??
          `The ${simulation.bots[0]} bot wins ${balance.sides[0]?.wins.count} of ${counted(played.length, 'game')}.`}
      </h2>
      {other && before && (
        <p class="fairness-change">
          <span class="eyebrow">Compared with: {other.label}</span>
          {compare(ruleset, { scenario: simulation.scenario, played }, before).conclusion}
        </p>
      )}
      <ul class="plain stack tight">
        {balance.sides.map(({ side, wins: { rate, low, high } }, index) => {
          const was = sidesBefore.find((each) => each.side === side);
          return (
            <li key={side} class={sideClass(index)}>
              <div class="row apart">
                <SideName series={draft} side={side} />
                <span>
                  <b>{percent(rate)}</b>{' '}
                  <span class="soft small">
                    ({percent(low)} to {percent(high)}){was && `, was ${percent(was.wins.rate)}`}
                  </span>
                </span>
              </div>
              <div class="fairness-bar" aria-hidden="true">
                <span style={{ left: `${low * 100}%`, right: `${(1 - high) * 100}%` }} />
                <b style={{ left: `${rate * 100}%` }} />
              </div>
            </li>
          );
        })}
      </ul>
      <p class="soft small">
        Each band shows how far luck could move the share of wins (a 95% interval).{' '}
        {balance.sides.length > 1 && `${percent(balance.draws.rate)} of the games were drawn. `}
        {percent(wipedOut)} ended with a side wiped out. People will play differently from bots.
      </p>
    </>
  );
}
