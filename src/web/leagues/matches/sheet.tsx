import './sheet.css';
import type { VNode } from 'preact';
import { nameOf } from '../../parts/words.ts';
import { detailsOfRound } from '../about.tsx';
import { useCurrent, type Match } from '../current.ts';
import { markOf, opponentOf } from '../wording.ts';

/** Below this many matches, anyone can find their name among the tables. */
const INDEXED_FROM = 9;

function Index({ matches }: { matches: readonly Match[] }): VNode {
  const seats = matches
    .flatMap((match) =>
      match.away
        ? [match.home, match.away].map((entrant) => ({ name: nameOf(entrant), place: String(match.table) }))
        : { name: nameOf(match.home), place: opponentOf(match) },
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="sheet-index">
      <h2>Find your table</h2>
      <ul class="plain">
        {seats.map(({ name, place }, index) => (
          <li key={index}>
            <span>{name}</span> <b>{place}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A round's pairing sheet, with room to write each result. It shows only when the page is printed. */
export function PairingSheet({ number, matches }: { number: number; matches: readonly Match[] }): VNode {
  const { competition, entrants } = useCurrent();
  const club = (id = ''): VNode => <small>{entrants.get(id)?.club}</small>;
  const group = (id: string): VNode | null =>
    competition.groups === null ? null : <small class="sheet-group">Group {entrants.get(id)?.group}</small>;
  return (
    <div class="pairing-sheet">
      <h2>{matches[0]?.roundName ?? `Round ${number}`}</h2>
      <p>{detailsOfRound(competition, number)}</p>
      <table>
        <thead>
          <tr>
            <th>Table</th>
            <th>Home</th>
            <th>Result</th>
            <th>Away</th>
          </tr>
        </thead>
        <tbody>
          {matches.map((match) => (
            <tr key={match.id}>
              <th scope="row">
                {match.away && match.table} {group(match.home.id)}
              </th>
              <td>
                {nameOf(match.home)} {club(match.home.id)}
              </td>
              <td>{match.result && markOf(match.result)}</td>
              <td>
                {opponentOf(match)} {club(match.away?.id)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {matches.length >= INDEXED_FROM && <Index matches={matches} />}
    </div>
  );
}
