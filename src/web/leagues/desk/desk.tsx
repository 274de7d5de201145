import './desk.css';
import type { VNode } from 'preact';
import { Loaded } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { counted } from '../../parts/words.ts';
import { Attempts, ScoreDialog } from '../attempts.tsx';
import { useCurrent, useView, type Match, type Round } from '../current.ts';
import { Entrants } from '../entrants/roll.tsx';
import { Opener } from '../form-dialog.tsx';
import { AddMatchDialog, useMatches } from '../matches/league.tsx';
import { MatchList } from '../matches/list.tsx';
import { PairingSheet } from '../matches/sheet.tsx';
import { Cut } from './cut.tsx';
import { Draft } from './draft.tsx';
import { NextRound } from './next-round.tsx';
import { Step } from './step.tsx';

const LATEST = 10;

const isDisputed = ({ status }: Match): boolean => status === 'disputed';
const isAwaited = ({ status }: Match): boolean => status === 'scheduled' || status === 'reported';

function Matches({ title, ...list }: { title: string; matches: Match[]; dated?: boolean }): VNode | null {
  if (list.matches.length === 0) return null;
  return (
    <div class="no-print">
      <Panel title={title}>
        <MatchList {...list} />
      </Panel>
    </div>
  );
}

function RoundsDesk({ rounds }: { rounds: readonly Round[] }): VNode {
  const { nextStep } = useCurrent().competition;
  const draft = rounds.find(({ status }) => status === 'draft');
  const published = rounds.filter(({ status }) => status === 'published');
  const latest = published.at(-1);
  const matches = published.flatMap((round) => round.matches);
  const overdue = matches.filter((match) => isAwaited(match) && match.round !== latest?.number);
  return (
    <>
      {nextStep && <NextRound step={nextStep} />}
      <Matches title="Disputes" matches={matches.filter(isDisputed)} dated />
      {draft && <Draft draft={draft} />}
      {latest && (
        <Matches
          title={latest.name ?? `Round ${latest.number}`}
          matches={latest.matches.filter((match) => !isDisputed(match))}
        />
      )}
      <Matches title="Still to come from earlier rounds" matches={overdue} dated />
      {latest && <PairingSheet number={latest.number} matches={latest.matches} />}
      {!latest && !draft && <Entrants />}
    </>
  );
}

function PairedDesk(): VNode {
  const { api, competitionId } = useCurrent();
  return (
    <Loaded load={useView(() => api.rounds({ competitionId }))}>
      {({ items }) => <RoundsDesk rounds={items} />}
    </Loaded>
  );
}

function LeagueDesk(): VNode {
  const { competitionId, playing } = useCurrent();
  const ready = playing.length > 1;
  return (
    <Loaded load={useMatches()}>
      {(matches) => {
        const disputes = matches.filter(isDisputed);
        const finished = matches.filter(({ status }) => status === 'finished');
        const routine = ready ? 'Record matches as they are played' : 'Add the entrants';
        return (
          <>
            <Step
              title={disputes.length > 0 ? `Settle ${counted(disputes.length, 'dispute')}` : routine}
              text="Players can add their own matches. If you keep a spreadsheet, import it whenever you like."
            >
              {ready && (
                <Opener label="Add a match" look="primary">
                  {(close) => <AddMatchDialog onClose={close} />}
                </Opener>
              )}
              <a class="button" href={`/competitions/${competitionId}/files`}>
                Import results
              </a>
              {finished.length > 0 && <Cut />}
            </Step>
            <Matches title="Disputes" matches={disputes} dated />
            <Matches title="Waiting for a result" matches={matches.filter(isAwaited)} dated />
            <Matches title="Latest results" matches={finished.slice(0, LATEST)} dated />
            {matches.length === 0 && <Entrants />}
          </>
        );
      }}
    </Loaded>
  );
}

function LadderDesk(): VNode {
  const { playing } = useCurrent();
  return (
    <>
      <Step
        title={playing.length > 0 ? 'Let them climb' : 'Add the entrants'}
        text="A player starts an attempt from this page, and its score arrives by itself. You record those from a real table."
      >
        {playing.length > 0 && (
          <Opener label="Record an attempt" look="primary">
            {(close) => <ScoreDialog onClose={close} />}
          </Opener>
        )}
        {playing.length > 1 && <Cut />}
      </Step>
      {playing.length > 0 && <Attempts />}
      <Entrants />
    </>
  );
}

/** The next thing for an organiser to do, and what they need for it. */
export function Desk(): VNode {
  const { format } = useCurrent().competition;
  if (format === 'league') return <LeagueDesk />;
  return format === 'ladder' ? <LadderDesk /> : <PairedDesk />;
}
