import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../parts/dialog.tsx';
import { Checkbox } from '../../parts/field.tsx';
import { useCurrent, type Entrant, type Match } from '../current.ts';
import { FormDialog } from '../form-dialog.tsx';
import { hasBracket, fixtureOf, scorelineOf } from '../wording.ts';
import { slipOf, ScorelineFields, scorelineOn } from './scoreline.tsx';

interface Props {
  readonly match: Match;
  readonly onClose: () => void;
}

export function isOwn({ home, away }: Match, me: Entrant | undefined): boolean {
  return me !== undefined && (me.id === home.id || me.id === away?.id);
}

export function RemoveMatch({ match, label }: { match: Match; label?: string }): VNode {
  const { api, competitionId, refresh } = useCurrent();
  return (
    <Confirm
      label={label ?? (match.away ? 'Remove the match' : 'Remove')}
      warning={`${fixtureOf(match)} will no longer count. The history keeps it.`}
      onConfirm={() => api.removeMatch({ competitionId, match: match.id }).then(refresh)}
    />
  );
}

/** An organiser's ruling, or a player's report. */
export function ResultDialog({ match, onClose }: Props): VNode {
  const { api, competitionId, competition, organising, me, refresh } = useCurrent();
  const [wantsToRule, setWantsToRule] = useState(false);
  const mayChoose = organising && isOwn(match, me) && ['scheduled', 'reported'].includes(match.status);
  const ruling = mayChoose ? wantsToRule : organising;
  const answering = match.report !== null && match.report.by.id !== me?.id;
  const standing = match.result ?? match.report;
  const [slip, setSlip] = useState(slipOf(standing));
  const [opened] = useState(match.version);
  const seen = { competitionId, match: match.id, expectedVersion: match.version };

  const undoing = organising && !match.winnerLocked && (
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
      verb={ruling ? 'Save the result' : 'Report the result'}
      onSubmit={async () => api.setResult({ ...seen, ...scorelineOn(slip), ruling })}
      onClose={onClose}
      more={undoing}
    >
      <ScorelineFields fixture={match} slip={slip} onChange={setSlip} />
      {match.version !== opened && (
        <p class="notice" role="alert">
          Someone has just changed this match: {standing ? scorelineOf(match, standing) : 'no result'}.
        </p>
      )}
      {mayChoose && (
        <Checkbox
          label="Rule as an organiser"
          hint="This is your own match. A ruling needs no confirming."
          value={wantsToRule}
          onChange={setWantsToRule}
        />
      )}
      {!ruling && (
        <p class="soft small">
          {answering
            ? "If it differs from your opponent's report, an organiser sees both, and decides."
            : 'It counts once your opponent or an organiser confirms it.'}
        </p>
      )}
      {match.winnerLocked ? (
        <p class="notice">
          {competition.format === 'knockout' ? 'The winner' : 'One of them'} has played again. To change who
          won, first clear that later result.
        </p>
      ) : (
        match.result &&
        hasBracket(competition) &&
        (match.round ?? 0) < (competition.currentRound ?? 0) && (
          <p class="notice">
            A new winner takes the place in the next round
            {competition.format === 'knockout' ? '.' : ', and so does the loser.'}
          </p>
        )
      )}
      {ruling && match.game && !match.result && (
        <p class="notice">Its game is not over. A ruling cancels it.</p>
      )}
    </FormDialog>
  );
}
