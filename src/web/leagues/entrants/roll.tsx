import type { VNode } from 'preact';
import { Panel } from '../../parts/page.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, type Entrant } from '../current.ts';
import { Opener } from '../form-dialog.tsx';
import { LongList } from '../long-list.tsx';
import { AddEntrants } from './add.tsx';
import { EntrantDialog } from './dialog.tsx';
import { Groups } from './groups.tsx';
import { EntrantName } from './name.tsx';

function tagsOf({ status, invitee, requestedByes, waitingPosition, suspended }: Entrant): string[] {
  const tags = requestedByes.map((round) => `Bye in round ${round}`);
  if (status === 'dropped') tags.push('Dropped');
  if (suspended) tags.push('Suspended');
  if (waitingPosition !== null) tags.push(`Waiting list: ${waitingPosition}`);
  if (invitee) tags.push(status === 'invited' ? 'Invited' : `Offered to ${nameOf(invitee)}`);
  return tags;
}

function EntrantRow({ entrant }: { entrant: Entrant }): VNode {
  const { organising } = useCurrent();
  const label = (
    <>
      Manage<span class="unseen"> {nameOf(entrant)}</span>
    </>
  );
  return (
    <li class="entrant-row">
      <span class="soft number">{entrant.seed}</span>
      <span class="row">
        <EntrantName entrant={entrant} />
        {entrant.club && <span class="soft small">{entrant.club}</span>}
        {tagsOf(entrant).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </span>
      {organising && (
        <Opener label={label} look="compact no-print">
          {(close) => <EntrantDialog entrant={entrant} onClose={close} />}
        </Opener>
      )}
    </li>
  );
}

export function Entrants(): VNode {
  const { competition, entrants, organising } = useCurrent();
  return (
    <>
      <div class="columns from-top">
        {organising && competition.entryStatus !== 'closed' && (
          <div class="no-print">
            <AddEntrants />
          </div>
        )}
        <Panel title="Entrants, by seed">
          {entrants.size === 0 ? (
            <p class="soft">Nobody has entered yet.</p>
          ) : (
            <LongList
              items={[...entrants.values()]}
              find="Find a name or a club"
              textOf={(entrant) => `${nameOf(entrant)} ${entrant.club ?? ''}`}
            >
              {(entrant) => <EntrantRow key={entrant.id} entrant={entrant} />}
            </LongList>
          )}
        </Panel>
      </div>
      <Groups />
    </>
  );
}
