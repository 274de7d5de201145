import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SignUp } from '../../account/sign-up.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { TextField } from '../../parts/field.tsx';
import { collect } from '../../parts/list.ts';
import { Loaded } from '../../parts/load.tsx';
import { counted, nameOf } from '../../parts/words.ts';
import { useSession } from '../../shell/session.tsx';
import { MyAttempts } from '../attempts.tsx';
import { useChange, useCurrent, useView, type Entrant } from '../current.ts';
import { hasBracket } from '../wording.ts';
import { FormDialog, Opener } from '../form-dialog.tsx';
import { AddMatchDialog } from '../matches/league.tsx';
import { MatchList } from '../matches/list.tsx';
import { EntrantDialog } from './dialog.tsx';

function EntryDialog({ onClose }: { onClose: () => void }): VNode {
  const { api, competitionId } = useCurrent();
  const { player } = useSession();
  const [club, setClub] = useState('');
  if (!player) {
    return (
      <Dialog title="Enter" onClose={onClose}>
        <SignUp to="enter" />
        <button onClick={onClose}>Close</button>
      </Dialog>
    );
  }
  const enter = (): Promise<Entrant> =>
    api.addEntrant({ competitionId, player: 'me', club: club.trim() || null });
  return (
    <FormDialog title={`Enter as ${player.name}`} verb="Enter" onSubmit={enter} onClose={onClose}>
      <TextField label="Club" placeholder="Optional" maxLength={100} value={club} onChange={setClub} />
    </FormDialog>
  );
}

function Invitation({ place }: { place: Entrant }): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { error, run } = useChange();
  const tooLate =
    place.status === 'invited' && hasBracket(competition) && competition.entryStatus === 'closed';
  const who = { competitionId, entrant: place.id };
  return (
    <section class="panel stack no-print">
      <div class="row">
        <p class="grow">
          {place.status === 'invited'
            ? tooLate
              ? 'You were invited, but the bracket has no place left.'
              : 'You are invited to play.'
            : `Are you the guest ${nameOf(place)}? If you accept, those results become yours.`}
        </p>
        <button onClick={() => run(() => api.declinePlace(who))}>Decline</button>
        {!tooLate && (
          <button class="primary" onClick={() => run(() => api.acceptPlace(who))}>
            Accept
          </button>
        )}
      </div>
      <ErrorMessage error={error} />
    </section>
  );
}

function MyMatches({ me }: { me: Entrant }): VNode {
  const { api, competitionId, competition } = useCurrent();
  const isLeague = competition.format === 'league';
  return (
    <Loaded load={useView(() => collect(api.all('matches', { competitionId, entrant: me.id })))}>
      {(matches) => {
        const open = matches.filter(({ status }) => status !== 'finished');
        const shown = open.length > 0 ? open : matches.slice(-1);
        if (shown.length > 0) return <MatchList matches={shown} dated />;
        if (me.status === 'dropped') return <p>You have dropped out.</p>;
        return <p>You are in. {!isLeague && 'Your match will be here when a round is published.'}</p>;
      }}
    </Loaded>
  );
}

function Entered({ me }: { me: Entrant }): VNode {
  const { format } = useCurrent().competition;
  return (
    <section class="panel stack no-print" aria-label="Your place">
      <div class="row">
        <h2 class="grow">Your place {me.status === 'dropped' && <span class="tag">Dropped</span>}</h2>
        {format === 'league' && me.status === 'active' && (
          <Opener label="New match" look="compact">
            {(close) => <AddMatchDialog home={me.id} onClose={close} />}
          </Opener>
        )}
        <Opener label="My entry" look="compact">
          {(close) => <EntrantDialog entrant={me} onClose={close} />}
        </Opener>
      </div>
      {me.waitingPosition !== null ? (
        <p>
          You are number {me.waitingPosition} on the waiting list. A place that comes free goes to the first
          on it.
        </p>
      ) : format === 'ladder' ? (
        <MyAttempts me={me} />
      ) : (
        <MyMatches me={me} />
      )}
    </section>
  );
}

/** Prompts the visitor to enter, to answer an invitation, or to play their game. */
export function MyPlace(): VNode | null {
  const { competition, entrants, me, organising } = useCurrent();
  const { player } = useSession();
  const offered = player && [...entrants.values()].find(({ invitee }) => invitee?.id === player.id);
  if (me) return <Entered me={me} />;
  if (offered) return <Invitation place={offered} />;
  const { entryStatus, placesLeft } = competition;
  if (organising || (entryStatus !== 'open' && entryStatus !== 'waiting-list')) return null;
  return (
    <div class="row no-print">
      <Opener
        label={entryStatus === 'open' ? 'Enter this competition' : 'Join the waiting list'}
        look="primary"
      >
        {(close) => <EntryDialog onClose={close} />}
      </Opener>
      {placesLeft !== null && (
        <span class="soft">
          {placesLeft === 0 ? 'Every place is taken.' : `${counted(placesLeft, 'place')} left.`}
        </span>
      )}
    </div>
  );
}
