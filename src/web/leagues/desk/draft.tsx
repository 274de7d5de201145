import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDraft } from '../../parts/draft.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { nameOf } from '../../parts/words.ts';
import { useChange, useCurrent, type Round } from '../current.ts';
import { opponentOf } from '../wording.ts';
import { linesOf, swapped, type Place } from './places.ts';

function Warnings({ draft }: { draft: Round }): VNode {
  return (
    <>
      {draft.warnings.map(({ detail, entrants }, index) => (
        <p key={index} class="notice">
          {entrants.length > 0 && <b>{entrants.map(nameOf).join(', ')}: </b>}
          {detail}
        </p>
      ))}
    </>
  );
}

/** Two lists of places: those at the tables, plus an empty table, and the unpaired entrants, plus an empty place. */
function placesOf(draft: Round, playing: ReadonlySet<string>): { places: Place[]; seats: number } {
  const seated = draft.matches.flatMap(({ home, away }) => [home.id, away?.id ?? null]);
  const tables = [...seated.map((id) => (id !== null && playing.has(id) ? id : null)), null, null];
  const leftOut = [...playing].filter((id) => !seated.includes(id));
  return { places: [...tables, ...leftOut, null], seats: tables.length };
}

function Editor({ draft }: { draft: Round }): VNode {
  const { api, competitionId, entrants, playing } = useCurrent();
  const { places, seats } = placesOf(draft, new Set(playing.map(({ id }) => id)));
  const [held, hold] = useDraft<number | null>(places.join(), null);
  const { error, run } = useChange();

  function choose(index: number): void {
    hold(held === null ? index : null);
    if (held === null || places[held] === places[index]) return;
    const matches = linesOf(swapped(places, held, index).slice(0, seats), draft.matches);
    run(() => api.editDraft({ competitionId, number: draft.number, matches }));
  }

  function seat(index: number, vacancy: string): VNode {
    const entrant = entrants.get(places[index] ?? '');
    return (
      <button
        key={index}
        class={entrant ? 'draft-seat' : 'draft-seat vacant'}
        aria-pressed={held === index}
        onClick={() => choose(index)}
      >
        {entrant ? nameOf(entrant) : vacancy}
      </button>
    );
  }

  return (
    <>
      <p class="soft">
        Choose two places to swap them. Anyone alone at a table has a bye. Each swap is saved.
      </p>
      <ErrorMessage error={error} />
      <ol class="plain stack tight">
        {Array.from({ length: seats / 2 }, (_, table) => (
          <li key={table} class="fixture">
            <span class="table-number">{table + 1}</span>
            {seat(2 * table, 'Empty')}
            <span class="mark">v</span>
            {seat(2 * table + 1, 'Empty')}
          </li>
        ))}
      </ol>
      <h3>Left out of this round</h3>
      <div class="row">{places.slice(seats).map((_, index) => seat(seats + index, 'Leave out'))}</div>
    </>
  );
}

function Tables({ draft }: { draft: Round }): VNode {
  const { entrants } = useCurrent();
  const club = (id = ''): VNode => <small class="soft">{entrants.get(id)?.club}</small>;
  return (
    <ol class="plain ruled">
      {draft.matches.map((match) => (
        <li key={match.id} class="fixture">
          <span class="table-number">{match.table}</span>
          <span class="home-side">
            {nameOf(match.home)} {club(match.home.id)}
          </span>
          <span class="mark">{match.away && 'v'}</span>
          <span>
            {match.away ? opponentOf(match) : <i>{opponentOf(match)}</i>} {club(match.away?.id)}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Draft({ draft }: { draft: Round }): VNode {
  const [editing, setEditing] = useState(false);
  return (
    <section class="panel stack draft-round no-print" aria-label="Draft">
      <div class="row apart">
        <h2>
          Round {draft.number} <span class="tag">{draft.stale ? 'Stale draft' : 'Draft'}</span>
        </h2>
        <button class="compact" onClick={() => setEditing(!editing)}>
          {editing ? 'Finish editing' : 'Edit the draft'}
        </button>
      </div>
      <Warnings draft={draft} />
      {editing ? <Editor draft={draft} /> : <Tables draft={draft} />}
    </section>
  );
}
