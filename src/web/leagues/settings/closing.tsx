import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Panel } from '../../parts/page.tsx';
import { useSession } from '../../shell/session.tsx';
import { useChange, useCurrent } from '../current.ts';

export function Closing(): VNode {
  const { api, competitionId, competition, refresh } = useCurrent();
  const { route } = useLocation();
  return (
    <Panel title="When it is over">
      <div class="row">
        <Confirm
          label="Archive"
          warning="It leaves the lists. Anyone can still read it, and nobody can change it until you reopen it."
          onConfirm={() => api.archiveCompetition({ competitionId }).then(refresh)}
        />
        {competition.deletable && (
          <Confirm
            label="Delete"
            warning={`${competition.name} goes for good, and its games are cancelled.`}
            onConfirm={() => api.deleteCompetition({ competitionId }).then(() => route('/competitions'))}
          />
        )}
      </div>
    </Panel>
  );
}

export function ArchivedNotice(): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { player } = useSession();
  const { error, run } = useChange();
  return (
    <div class="panel row no-print">
      <span class="grow">This competition is archived.</span>
      {competition.organisers.some(({ id }) => id === player?.id) && (
        <button class="compact" onClick={() => run(() => api.reopenCompetition({ competitionId }))}>
          Reopen
        </button>
      )}
      <ErrorMessage error={error} />
    </div>
  );
}
