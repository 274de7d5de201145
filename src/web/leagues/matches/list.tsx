import './matches.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, type Competition, type Match } from '../current.ts';
import { EntrantName } from '../entrants/name.tsx';
import { LongList } from '../long-list.tsx';
import { fixtureOf, hasBracket, markOf, opponentOf, outcomeOf, scorelineOf } from '../wording.ts';
import { Controls } from './controls.tsx';

const SOURCES: Record<Schemas['ResultSource'], string> = {
  game: 'played here',
  players: 'agreed by the players',
  ruling: "organiser's ruling",
  import: 'from a file',
};

/** The drawn matches of a bracket that have no replay yet. */
function undecided(competition: Competition, matches: readonly Match[]): Match[] {
  if (!hasBracket(competition)) return [];
  const latest = new Map(matches.map((match) => [`${match.round} ${match.table}`, match]));
  return [...latest.values()].filter(({ result }) => result?.outcome === 'draw');
}

function stateOf(match: Match): string | undefined {
  const { result, report, claim, status, dropouts } = match;
  if (result) return `${outcomeOf(match, result.outcome)} · ${SOURCES[result.source]}`;
  if (dropouts.length > 0) return `${dropouts.map(nameOf).join(' and ')} dropped out`;
  if (!report) return undefined;
  const wait =
    status === 'disputed' ? 'It is disputed, and waits for an organiser' : 'It is not yet confirmed';
  const against = claim ? ` ${nameOf(claim.by)} says: ${scorelineOf(match, claim)}.` : '';
  return `${nameOf(report.by)} reports: ${scorelineOf(match, report)}.${against} ${wait}.`;
}

function MatchRow({
  match,
  dated,
  replayable,
}: {
  match: Match;
  dated: boolean;
  replayable: boolean;
}): VNode {
  const { table, round, date, home, away, result, status } = match;
  const place = round && `${match.roundName ?? `Round ${round}`}${table && away ? `, table ${table}` : ''}`;
  const group = useCurrent().entrants.get(home.id)?.group;
  const note = [group && `Group ${group}`, dated && place, date, stateOf(match)].filter(Boolean).join(' · ');
  const look = (side: string): string => `${side}-side${result?.outcome === side ? ' winner' : ''}`;
  return (
    <li class={`match is-${status}`} aria-label={fixtureOf(match)}>
      <div class="fixture">
        {!dated && (
          <span class="table-number">
            {away && table && <span class="unseen">Table </span>}
            {away && table}
          </span>
        )}
        <span class={look('home')}>
          <EntrantName entrant={home} />
        </span>
        <span class="mark">{result ? markOf(result) : away && 'v'}</span>
        <span class={look('away')}>{away ? <EntrantName entrant={away} /> : <i>{opponentOf(match)}</i>}</span>
      </div>
      {note && <p class="match-note soft small">{note}</p>}
      <Controls match={match} replayable={replayable} />
    </li>
  );
}

/** Set `dated` when the matches come from different rounds, so that each shows its round. */
export function MatchList({ matches, dated = false }: { matches: readonly Match[]; dated?: boolean }): VNode {
  const drawn = undecided(useCurrent().competition, matches);
  return (
    <LongList
      items={matches}
      find="Find a name or a table"
      textOf={(match) => `${match.table ?? ''} ${fixtureOf(match)}`}
    >
      {(match) => <MatchRow key={match.id} match={match} dated={dated} replayable={drawn.includes(match)} />}
    </LongList>
  );
}
