import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { Confirm } from '../../parts/dialog.tsx';
import { Loaded } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { detailsOfRound } from '../about.tsx';
import { useCurrent, type Match } from '../current.ts';
import { CsvButton } from '../files/csv-button.tsx';
import { Opener } from '../form-dialog.tsx';
import { AddMatchDialog, useMatches } from './league.tsx';
import { MatchList } from './list.tsx';
import { PairingSheet } from './sheet.tsx';

interface RoundProps {
  readonly number: number;
  readonly matches: readonly Match[];
  /** Of every published round. */
  readonly numbers: readonly number[];
}

function RoundPanel({ number, matches, numbers }: RoundProps): VNode {
  const { api, competitionId, competition, organising, playing, refresh } = useCurrent();
  const paired = matches.flatMap(({ home, away }) => (away ? [home.id, away.id] : []));
  const withdrawable =
    (competition.format === 'round-robin' || number === numbers.at(-1)) &&
    matches.every(({ result, report }) => !result && !report);
  return (
    <section class="panel stack no-print">
      <div class="row">
        <h2>{matches[0]?.roundName ?? `Round ${number}`}</h2>
        <span class="soft small grow">{detailsOfRound(competition, number)}</span>
        <button class="compact" onClick={() => print()}>
          Print
        </button>
        <CsvButton
          label="Download"
          name={`round ${number}`}
          compact
          fetchCsv={() => api.roundCsv({ competitionId, number })}
        />
      </div>
      {numbers.length > 1 && (
        <nav class="row round-links" aria-label="Rounds">
          {numbers.map((each) => (
            <a
              key={each}
              class="button compact"
              href={`/competitions/${competitionId}/pairings?round=${each}`}
              aria-label={`Round ${each}`}
              aria-current={each === number ? 'page' : undefined}
            >
              {each}
            </a>
          ))}
        </nav>
      )}
      <MatchList matches={matches} />
      {organising && (
        <div class="row further">
          {playing.some(({ id }) => !paired.includes(id)) && (
            <Opener label="Add a match to this round" look="compact">
              {(close) => <AddMatchDialog round={number} paired={paired} onClose={close} />}
            </Opener>
          )}
          {withdrawable && (
            <Confirm
              label="Withdraw the round"
              warning={`The matches and byes of round ${number} go, and its games are cancelled. You can pair it again.`}
              onConfirm={() => api.withdrawRound({ competitionId, number }).then(refresh)}
            />
          )}
        </div>
      )}
    </section>
  );
}

/** A results file can bring matches that have no round. */
function Unnumbered({ matches }: { matches: readonly Match[] }): VNode | null {
  if (matches.length === 0) return null;
  return (
    <div class="no-print">
      <Panel title="In no round">
        <MatchList matches={matches} />
      </Panel>
    </div>
  );
}

export function Pairings(): VNode {
  const { query } = useLocation();
  return (
    <Loaded load={useMatches()}>
      {(matches) => {
        const numbers = [...new Set(matches.flatMap(({ round }) => round ?? []))].sort((a, b) => a - b);
        const number = numbers.find((each) => String(each) === query.round) ?? numbers.at(-1);
        const tables = matches
          .filter(({ round }) => round === number)
          .reverse()
          .sort((a, b) => (a.table ?? 0) - (b.table ?? 0));
        return (
          <>
            {number === undefined ? (
              <Panel title="Pairings">
                <p class="soft">No round has been published yet.</p>
              </Panel>
            ) : (
              <>
                <RoundPanel number={number} matches={tables} numbers={numbers} />
                <PairingSheet number={number} matches={tables} />
              </>
            )}
            <Unnumbered matches={matches.filter(({ round }) => round === null)} />
          </>
        );
      }}
    </Loaded>
  );
}
