import type { VNode } from 'preact';
import { Copyable } from '../../parts/copy.tsx';
import { Confirm } from '../../parts/dialog.tsx';
import { Panel } from '../../parts/page.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent } from '../current.ts';
import { PlayerForm } from '../entrants/player-form.tsx';
import { Closing } from './closing.tsx';
import { Schedule } from './schedule.tsx';
import { Terms } from './terms.tsx';

function Organisers(): VNode {
  const { api, competitionId, competition, refresh } = useCurrent();
  const { organisers } = competition;
  return (
    <Panel title="Organisers">
      <ul class="plain ruled">
        {organisers.map((organiser) => (
          <li key={organiser.id} class="row apart">
            <a class="entrant" href={`/players/${organiser.id}`}>
              {nameOf(organiser)}
            </a>
            {organisers.length > 1 && (
              <Confirm
                label="Remove"
                warning={`${nameOf(organiser)} will no longer be able to run this competition.`}
                onConfirm={() => api.removeOrganiser({ competitionId, player: organiser.id }).then(refresh)}
              />
            )}
          </li>
        ))}
      </ul>
      <PlayerForm
        label="Another organiser"
        verb="Add"
        hint="A player's name. An organiser can do all that you can."
        onFound={(player) => api.addOrganiser({ competitionId, player })}
      />
    </Panel>
  );
}

export function Settings(): VNode {
  const { competitionId, competition } = useCurrent();
  return (
    <div class="columns from-top">
      <Panel title="Settings">
        <Terms />
      </Panel>
      <div class="stack">
        {competition.format !== 'ladder' && <Schedule />}
        <Organisers />
        <Panel title="Pass it on">
          <Copyable
            label="Anyone can follow it here"
            text={`${location.origin}/competitions/${competitionId}`}
          />
        </Panel>
        <Closing />
      </div>
    </div>
  );
}
