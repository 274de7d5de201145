import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Field, TextField } from '../../parts/field.tsx';
import { Panel } from '../../parts/page.tsx';
import { useCurrent } from '../current.ts';
import { PlayerForm } from './player-form.tsx';

interface Guest {
  readonly name: string;
  readonly club: string | null;
}

/** Commas do not separate names, since names are often listed as "Smith, Ann". */
function guestsIn(list: string): Guest[] {
  return list.split(/[\r\n]+/).flatMap((line) => {
    const [name, club] = line.split(/[\t;]/).map((cell) => cell.trim());
    return name ? { name, club: club || null } : [];
  });
}

/** Queues guests so that the organiser can keep typing. They are sent one at a time, since order of entry sets the seeding. */
function useGuestQueue(): { enter: (guests: readonly Guest[]) => void; progress: VNode } {
  const { api, competitionId, refresh } = useCurrent();
  const queue = useRef(Promise.resolve());
  const [latest, setLatest] = useState('');
  const [refused, setRefused] = useState<readonly { name: string; error: unknown }[]>([]);

  async function enterOne(guest: Guest): Promise<void> {
    try {
      const { status } = await api.addEntrant({ competitionId, ...guest });
      setLatest(`${guest.name} is ${status === 'waiting' ? 'on the waiting list' : 'entered'}.`);
    } catch (error) {
      setRefused((earlier) => [...earlier, { name: guest.name, error }]);
    }
  }

  function enter(guests: readonly Guest[]): void {
    for (const guest of guests) queue.current = queue.current.then(() => enterOne(guest));
    queue.current = queue.current.then(refresh);
  }

  const progress = (
    <>
      <p class="soft small" role="status">
        {latest || 'A guest needs no account. The order of entry is the seeding.'}
      </p>
      {refused.map((refusal, index) => (
        <ErrorMessage key={index} error={refusal.error}>
          <b>{refusal.name} was not added.</b>{' '}
          <button class="compact" onClick={() => setRefused(refused.filter((each) => each !== refusal))}>
            Dismiss
          </button>
        </ErrorMessage>
      ))}
    </>
  );
  return { enter, progress };
}

export function AddEntrants(): VNode {
  const { api, competitionId } = useCurrent();
  const { enter, progress } = useGuestQueue();
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useState('');
  const [club, setClub] = useState('');
  const [list, setList] = useState('');
  const [listing, setListing] = useState(false);

  function addOne(event: Event): void {
    event.preventDefault();
    enter([{ name: name.trim(), club: club.trim() || null }]);
    setName('');
    setClub('');
    form.current?.querySelector('input')?.focus();
  }

  function addAll(event: Event): void {
    event.preventDefault();
    enter(guestsIn(list));
    setList('');
  }

  /** A one-line box would run the names together. */
  function catchList(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (guestsIn(pasted).length < 2) return;
    event.preventDefault();
    setList(list ? `${list}\n${pasted}` : pasted);
    setListing(true);
  }

  const box = { maxLength: 100, autocomplete: 'off' };
  return (
    <Panel title="Add entrants">
      <form ref={form} class="entry-line" onSubmit={addOne} onPaste={catchList}>
        <TextField label="Guest's name" required {...box} value={name} onChange={setName} />
        <TextField label="Club" placeholder="Optional" {...box} value={club} onChange={setClub} />
        <button>Add</button>
      </form>
      {progress}
      <details open={listing} onToggle={(event) => setListing(event.currentTarget.open)}>
        <summary>Paste a list</summary>
        <form class="stack" onSubmit={addAll}>
          <Field
            label="Guests, one to a line"
            hint="A club can follow a semicolon, or be a spreadsheet's next column."
          >
            {(wiring) => (
              <textarea
                {...wiring}
                required
                rows={6}
                placeholder={'Ann Okafor; Hull\nBob Reid'}
                value={list}
                onInput={(event) => setList(event.currentTarget.value)}
              />
            )}
          </Field>
          <button>Add them all</button>
        </form>
      </details>
      <details>
        <summary>Invite a player who has an account</summary>
        <PlayerForm
          label="Player's name"
          verb="Invite"
          hint="A player is paired after accepting. Your own name enters you at once."
          onFound={(player) => api.addEntrant({ competitionId, player })}
        />
      </details>
    </Panel>
  );
}
