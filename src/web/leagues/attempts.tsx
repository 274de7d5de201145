import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Schemas } from '../../client/index.ts';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { collect } from '../parts/list.ts';
import { Loaded } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { nameOf } from '../parts/words.ts';
import { useChange, useCurrent, useView, type Entrant } from './current.ts';
import { EntrantName, EntrantSelect } from './entrants/name.tsx';
import { FormDialog, Opener } from './form-dialog.tsx';
import { LongList } from './long-list.tsx';
import { NumberField, numberOrNull } from './number-field.tsx';
import { amount } from './wording.ts';

type Attempt = Schemas['Attempt'];

/** Sets the result of an attempt. Given no attempt, it records a new one that was played at a real table. */
export function ScoreDialog({ attempt, onClose }: { attempt?: Attempt; onClose: () => void }): VNode {
  const { api, competitionId, competition, refresh } = useCurrent();
  const standings = useView(() => api.standings({ competitionId }));
  const [entrant, setEntrant] = useState('');
  const [typed, setTyped] = useState(String(attempt?.score ?? ''));
  const score = numberOrNull(typed);
  const save = (): Promise<Attempt> =>
    attempt
      ? api.scoreAttempt({ competitionId, attempt: attempt.id, score })
      : api.startAttempt({ competitionId, entrant, score });
  const title = attempt ? `${nameOf(attempt.entrant)}'s attempt` : 'Record an attempt';
  const spent = (standings.value?.items ?? []).filter(({ played }) => played >= (competition.attempts ?? 0));
  const removal = attempt && (
    <div class="row further">
      <Confirm
        label="Remove the attempt"
        warning={`It will no longer count, and ${nameOf(attempt.entrant)} can use it again. The history keeps it.`}
        onConfirm={() =>
          api.removeAttempt({ competitionId, attempt: attempt.id }).then(refresh).then(onClose)
        }
      />
    </div>
  );
  return (
    <FormDialog title={title} verb="Save the score" onSubmit={save} onClose={onClose} more={removal}>
      {!attempt && (
        <EntrantSelect
          label="Entrant"
          value={entrant}
          except={spent.map((row) => row.entrant.id)}
          onChange={setEntrant}
        />
      )}
      <NumberField
        label="Score"
        hint="Leave it empty if it was abandoned."
        value={typed}
        onChange={setTyped}
      />
      {attempt?.status === 'playing' && <p class="notice">Its game is not over. A score cancels it.</p>}
    </FormDialog>
  );
}

function AttemptRow({ attempt }: { attempt: Attempt }): VNode {
  const { organising } = useCurrent();
  const { entrant, game, status, score, ruled } = attempt;
  return (
    <li class="row">
      <span class="grow">
        <EntrantName entrant={entrant} /> {ruled && <span class="tag">Ruling</span>}
      </span>
      {game && <a href={`/games/${game}`}>{status === 'playing' ? 'Watch' : 'Replay'}</a>}
      <b>{score === null ? (status === 'playing' ? 'In play' : 'Abandoned') : amount(score)}</b>
      {organising && (
        <Opener label="Correct" look="compact no-print">
          {(close) => <ScoreDialog attempt={attempt} onClose={close} />}
        </Opener>
      )}
    </li>
  );
}

export function Attempts(): VNode {
  const { api, competitionId } = useCurrent();
  return (
    <Panel title="Attempts">
      <Loaded load={useView(() => collect(api.all('attempts', { competitionId, limit: 1000 })))}>
        {(attempts) =>
          attempts.length === 0 ? (
            <p class="soft">Nobody has made an attempt yet.</p>
          ) : (
            <LongList
              items={attempts.toReversed()}
              find="Find a name"
              textOf={({ entrant }) => nameOf(entrant)}
            >
              {(attempt) => <AttemptRow key={attempt.id} attempt={attempt} />}
            </LongList>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function MyAttempts({ me }: { me: Entrant }): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { route } = useLocation();
  const { busy, error, run } = useChange();
  async function start(): Promise<void> {
    const { game } = await api.startAttempt({ competitionId });
    if (game) route(`/games/${game}`);
  }
  return (
    <Loaded load={useView(() => api.attempts({ competitionId, entrant: me.id, limit: 100 }))}>
      {({ items }) => {
        const running = items.find(({ status }) => status === 'playing')?.game;
        const canStart =
          me.status === 'active' &&
          competition.games !== 'none' &&
          items.length < (competition.attempts ?? 0);
        return (
          <>
            <div class="row apart">
              <p>
                Attempts used: {items.length} of {competition.attempts}.{' '}
                {canStart && !running && 'Each counts from its start.'}
              </p>
              {running && (
                <a class="button primary" href={`/games/${running}`}>
                  Go on with your attempt
                </a>
              )}
              {canStart && !running && (
                <button class="primary" disabled={busy} onClick={() => run(start)}>
                  Start an attempt
                </button>
              )}
            </div>
            <ErrorMessage error={error} />
          </>
        );
      }}
    </Loaded>
  );
}
