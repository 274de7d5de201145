import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { TextField } from '../../parts/field.tsx';
import { counted, nameOf } from '../../parts/words.ts';
import { useChange, useCurrent, type Entrant } from '../current.ts';
import { useEdits } from '../edits.ts';
import { FormDialog } from '../form-dialog.tsx';
import { NumberField } from '../number-field.tsx';
import { PlayerForm } from './player-form.tsx';

interface Props {
  readonly entrant: Entrant;
  readonly onClose: () => void;
}

function isGuest({ player, status }: Entrant): boolean {
  return player === null && status !== 'invited';
}

function isAdmitted({ status }: Entrant): boolean {
  return status === 'active' || status === 'dropped';
}

function Attendance({ entrant }: { entrant: Entrant }): VNode {
  const { api, competitionId, competition, organising, refresh } = useCurrent();
  const { error, run } = useChange();
  const who = { competitionId, entrant: entrant.id };
  const dropped = entrant.status === 'dropped';
  const obstacle =
    (entrant.droppedByOrganiser &&
      !organising &&
      'An organiser dropped you, so ask one to bring you back.') ||
    (dropped && competition.placesLeft === 0 && 'Every place is taken, so there is none to return to.');
  const dropping =
    competition.maxEntrants === null
      ? 'Results stay, and there is a way back.'
      : 'Results stay, but the place goes to the first on the waiting list. There is a way back only while a place is free.';
  return (
    <>
      <div class="row">
        {entrant.status === 'active' && (
          <Confirm
            label="Drop out"
            warning={`${nameOf(entrant)} will no longer be paired. ${dropping}`}
            onConfirm={() => api.dropEntrant(who).then(refresh)}
          />
        )}
        {dropped && !obstacle && (
          <button onClick={() => run(() => api.returnEntrant(who))}>Return to play</button>
        )}
        {entrant.invitee && (
          <button onClick={() => run(() => api.declinePlace(who))}>Take back the invitation</button>
        )}
        {dropped && <p class="soft small grow">{obstacle || 'Rounds that were missed score nothing.'}</p>}
      </div>
      <ErrorMessage error={error} />
    </>
  );
}

function Byes({ entrant: { id, requestedByes } }: { entrant: Entrant }): VNode {
  const { api, competitionId, competition } = useCurrent();
  const next = (competition.currentRound ?? 0) + 1;
  const [typed, setTyped] = useState(String(next));
  const { error, run, submit } = useChange();
  const who = { competitionId, entrant: id };
  return (
    <details>
      <summary>Sit out a round</summary>
      <div class="stack tight">
        {competition.maxRequestedByes !== null && (
          <p class="soft small">Each entrant may ask for {counted(competition.maxRequestedByes, 'bye')}.</p>
        )}
        <form class="entry-line" onSubmit={submit(() => api.requestBye({ ...who, round: Number(typed) }))}>
          <NumberField
            label="Round"
            whole
            required
            min={next}
            max={competition.rounds ?? undefined}
            value={typed}
            onChange={setTyped}
          />
          <button>Ask for a bye</button>
        </form>
        {requestedByes
          .filter((round) => round >= next)
          .map((round) => (
            <p key={round} class="row apart">
              A bye in round {round}.
              <button class="compact" onClick={() => run(() => api.withdrawBye({ ...who, round }))}>
                Take it back
              </button>
            </p>
          ))}
        <ErrorMessage error={error} />
      </div>
    </details>
  );
}

function Adjustment({ entrant, onClose }: Props): VNode {
  const { api, competitionId } = useCurrent();
  const [points, setPoints] = useState('');
  const [reason, setReason] = useState('');
  const { busy, error, submit } = useChange();
  const adjust = (): Promise<void> =>
    api.adjustPoints({ competitionId, entrant: entrant.id, points: Number(points), reason }).then(onClose);
  return (
    <details>
      <summary>Give a penalty or a bonus</summary>
      <form class="stack" onSubmit={submit(adjust)}>
        <NumberField
          label="Points"
          hint="Negative for a penalty."
          required
          value={points}
          onChange={setPoints}
        />
        <TextField
          label="Reason"
          hint="It is public, and is erased with this entrant's name, so name nobody else."
          required
          maxLength={500}
          value={reason}
          onChange={setReason}
        />
        <ErrorMessage error={error} />
        <button disabled={busy}>Adjust the points</button>
      </form>
    </details>
  );
}

function Measures({ entrant, onClose }: Props): VNode {
  const { api, competitionId, competition, organising, refresh } = useCurrent();
  const who = { competitionId, entrant: entrant.id };
  const done = (): void => {
    refresh();
    onClose();
  };
  return (
    <div class="stack tight further">
      <Attendance entrant={entrant} />
      {competition.format === 'swiss' &&
        entrant.status === 'active' &&
        competition.entryStatus !== 'last-round' && <Byes entrant={entrant} />}
      {organising && isAdmitted(entrant) && <Adjustment entrant={entrant} onClose={onClose} />}
      {organising && isGuest(entrant) && (
        <details>
          <summary>Tie this guest to a player</summary>
          <PlayerForm
            label="Player's name"
            verb="Offer"
            hint="The results become the player's once the offer is accepted."
            onFound={(player) => api.linkGuest({ ...who, player }).then(onClose)}
          />
        </details>
      )}
      <div class="row">
        {entrant.status !== 'invited' && entrant.removable && (
          <Confirm
            label="Remove the entry"
            warning="The entry goes, with its place in the seeding or on the waiting list."
            onConfirm={() => api.removeEntrant(who).then(done)}
          />
        )}
        {organising && isGuest(entrant) && entrant.name !== null && (
          <Confirm
            label="Erase the name"
            warning="The results stay, with no name. It goes from any knockout that was cut from here, too."
            onConfirm={() => api.eraseGuestName(who).then(done)}
          />
        )}
      </div>
    </div>
  );
}

/** All that can be done about one entrant, by an organiser or by the entrant. */
export function EntrantDialog({ entrant, onClose }: Props): VNode {
  const { api, competitionId } = useCurrent();
  const { values, changes, edit } = useEdits({ name: entrant.name ?? '', club: entrant.club ?? '' });
  const { club, ...renamed } = changes;
  const save = (): Promise<Entrant> =>
    api.updateEntrant({
      competitionId,
      entrant: entrant.id,
      ...renamed,
      ...(club !== undefined && { club: club.trim() || null }),
    });
  const more = <Measures entrant={entrant} onClose={onClose} />;
  return (
    <FormDialog title={nameOf(entrant)} verb="Save" onSubmit={save} onClose={onClose} more={more}>
      <div class="side-by-side">
        {isGuest(entrant) && (
          <TextField label="Name" maxLength={100} value={values.name} onChange={(name) => edit({ name })} />
        )}
        <TextField
          label="Club"
          maxLength={100}
          value={values.club}
          onChange={(typed) => edit({ club: typed })}
        />
      </div>
    </FormDialog>
  );
}
