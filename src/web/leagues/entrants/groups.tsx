import './groups.css';
import type { VNode } from 'preact';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Panel } from '../../parts/page.tsx';
import { counted, nameOf } from '../../parts/words.ts';
import { useChange, useCurrent, type Entrant } from '../current.ts';
import { EntrantName } from './name.tsx';

/** Who is in each group. An organiser can move those who have yet to be paired. */
export function Groups(): VNode | null {
  const { api, competitionId, competition, playing, organising } = useCurrent();
  const { error, run } = useChange();
  if (competition.groups === null || playing.length === 0) return null;
  const numbers = Array.from({ length: competition.groups }, (_, index) => index + 1);

  const mover = (entrant: Entrant): VNode => (
    <select
      class="no-print"
      aria-label={`Group of ${nameOf(entrant)}`}
      value={String(entrant.group)}
      onChange={({ currentTarget }) => {
        const group = Number(currentTarget.value);
        run(() => api.updateEntrant({ competitionId, entrant: entrant.id, group }));
      }}
    >
      {numbers.map((number) => (
        <option key={number} value={String(number)}>
          Group {number}
        </option>
      ))}
    </select>
  );

  return (
    <Panel title="Groups">
      {organising && competition.currentRound === null && (
        <p class="soft no-print">
          The seeds are spread evenly. You can move anyone until round 1 is published.
        </p>
      )}
      <ErrorMessage error={error} />
      <div class="groups">
        {numbers.map((number) => {
          const members = playing.filter(({ group }) => group === number);
          return (
            <section key={number} aria-label={`Group ${number}`}>
              <h3>
                Group {number} <small class="soft">({counted(members.length, 'entrant')})</small>
              </h3>
              <ul class="plain ruled">
                {members.map((entrant) => (
                  <li key={entrant.id}>
                    <EntrantName entrant={entrant} />
                    {organising && entrant.movable && mover(entrant)}
                  </li>
                ))}
              </ul>
            </section>
          );
        })}
      </div>
    </Panel>
  );
}
