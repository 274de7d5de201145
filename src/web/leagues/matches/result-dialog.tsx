import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../parts/dialog.tsx';
import { useCurrent, type Match } from '../current.ts';
import { FormDialog } from '../form-dialog.tsx';
import { fixtureOf, scorelineOf } from '../wording.ts';
import { slipOf, ScorelineFields, scorelineOn } from './scoreline.tsx';

interface Props {
  readonly match: Match;
  readonly onClose: () => void;
}

export function RemoveMatch({ match }: { match: Match }): VNode {
  const { api, competitionId, refresh } = useCurrent();
  return (
    <Confirm
      label={match.away ? 'Remove the match' : 'Remove'}
      warning={`${fixtureOf(match)} will no longer count. The history keeps it.`}
      onConfirm={() => api.removeMatch({ competitionId, match: match.id }).then(refresh)}
    />
  );
}

/** An organiser's ruling, or a player's report. */
export function ResultDialog({ match, onClose }: Props): VNode {
  const { api, competitionId, organising, refresh } = useCurrent();
  const standing = match.result ?? match.report;
  const [slip, setSlip] = useState(slipOf(standing));
  const [opened] = useState(match.version);
  const seen = { competitionId, match: match.id, expectedVersion: match.version };

  const undoing = organising && (
    <div class="row further">
      {standing && (
        <Confirm
          label="Clear the result"
          warning="The match goes back to being unplayed."
          onConfirm={() => api.clearResult(seen).then(refresh).then(onClose)}
        />
      )}
      <RemoveMatch match={match} />
    </div>
  );
  return (
    <FormDialog
      title={fixtureOf(match)}
      verb={organising ? 'Save the result' : 'Report the result'}
      onSubmit={async () => api.setResult({ ...seen, ...scorelineOn(slip) })}
      onClose={onClose}
      more={undoing}
    >
      <ScorelineFields fixture={match} slip={slip} onChange={setSlip} />
      {match.version !== opened && (
        <p class="notice" role="alert">
          Someone has just changed this match: {standing ? scorelineOf(match, standing) : 'no result'}.
        </p>
      )}
      {!organising && <p class="soft small">It counts once your opponent or an organiser confirms it.</p>}
      {organising && match.game && !match.result && (
        <p class="notice">Its game is not over. A ruling cancels it.</p>
      )}
    </FormDialog>
  );
}
