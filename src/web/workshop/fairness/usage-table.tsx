import type { VNode } from 'preact';
import type { Usage } from '../../../rulesets/workshop.ts';
import { placeOf, SideName } from './side-name.tsx';
import type { Series } from './use-trial.ts';

interface Props {
  readonly kind: 'weapon' | 'action';
  readonly series: Series;
  readonly usages: readonly Usage[];
  readonly games: number;
}

export function UsageTable({ kind, series, usages, games }: Props): VNode {
  const mean = (total: number): string =>
    total > 0 && total / games < 0.05 ? '<0.1' : (total / games).toFixed(1);
  const rows = usages.toSorted(
    (a, b) => placeOf(series, a.side) - placeOf(series, b.side) || b.kills - a.kills || b.times - a.times,
  );
  return (
    <details open={kind === 'weapon'}>
      <summary>What each {kind} did in an average game</summary>
      {rows.length === 0 && <p class="soft">No {kind} was used.</p>}
      {rows.length > 0 && (
        <table class="fairness-usage small">
          {[...new Set(rows.map(({ side }) => side))].map((side) => (
            <tbody key={side}>
              <tr>
                <th scope="col">
                  <SideName series={series} side={side} />
                </th>
                <th scope="col" class="number soft">
                  Uses
                </th>
                <th scope="col" class="number soft">
                  Kills
                </th>
                <th scope="col" class="soft">
                  Also
                </th>
              </tr>
              {rows
                .filter((row) => row.side === side)
                .map(({ name, times, kills, effects }) => (
                  <tr key={name}>
                    <td>{name}</td>
                    <td class="number">{mean(times)}</td>
                    <td class="number">{kills > 0 ? mean(kills) : '–'}</td>
                    <td class="soft">
                      {Object.entries(effects)
                        .sort(([, a], [, b]) => b - a)
                        .map(([effect, total]) => `${mean(total)} ${effect}`)
                        .join(', ')}
                    </td>
                  </tr>
                ))}
            </tbody>
          ))}
        </table>
      )}
    </details>
  );
}
