import './competition.css';
import type { FunctionComponent, VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { Loaded } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { About, detailsOfRound } from './about.tsx';
import { Attempts } from './attempts.tsx';
import { CurrentContext, useCurrent, useView, type Current } from './current.ts';
import { Desk } from './desk/desk.tsx';
import { MyPlace } from './entrants/my-place.tsx';
import { Entrants } from './entrants/roll.tsx';
import { Files } from './files/files.tsx';
import { History } from './history.tsx';
import { useLiveCompetition, type Look } from './live.ts';
import { LeagueMatches } from './matches/league.tsx';
import { Pairings } from './matches/pairings.tsx';
import { ArchivedNotice } from './settings/closing.tsx';
import { Settings } from './settings/settings.tsx';
import { Standings } from './standings.tsx';
import { hasBracket, summaryOf } from './wording.ts';

interface Tab {
  readonly path: string;
  readonly label: string;
  readonly View: FunctionComponent;
}

const PLAY: Record<string, Tab> = {
  league: { path: 'matches', label: 'Matches', View: LeagueMatches },
  ladder: { path: 'attempts', label: 'Attempts', View: Attempts },
};

/** The first tab is the default. */
function tabsFor({ competition, organising }: Current): Tab[] {
  return [
    ...(organising ? [{ path: 'desk', label: 'Desk', View: Desk }] : []),
    {
      path: 'standings',
      label: hasBracket(competition) ? 'Bracket' : 'Standings',
      View: Standings,
    },
    PLAY[competition.format] ?? { path: 'pairings', label: 'Pairings', View: Pairings },
    { path: 'entrants', label: 'Entrants', View: Entrants },
    { path: 'files', label: 'Files', View: Files },
    { path: 'history', label: 'History', View: History },
    ...(organising ? [{ path: 'settings', label: 'Settings', View: Settings }] : []),
  ];
}

function Billing(): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { currentRound, plannedRounds, cutFrom, format } = competition;
  const cuts = useView(() => api.competitions({ cutFrom: competitionId }));
  const round = currentRound && `round ${currentRound}${plannedRounds ? ` of ${plannedRounds}` : ''}`;
  return (
    <p class="billing soft">
      <span>
        {[
          summaryOf(competition),
          format !== 'league' && round,
          detailsOfRound(competition, format === 'league' ? null : currentRound),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {cutFrom && (
        <a class="no-print" href={`/competitions/${cutFrom}/standings`}>
          How they qualified
        </a>
      )}
      {cuts.value?.items.map(({ id, name }) => (
        <a key={id} class="no-print" href={`/competitions/${id}`}>
          On to {name}
        </a>
      ))}
    </p>
  );
}

function Warnings(): VNode {
  const { competition, organising } = useCurrent();
  return (
    <>
      {competition.warnings.map(({ detail }) => (
        <div key={detail} class="panel no-print">
          <p class="notice" role="status">
            {detail}{' '}
            {organising && 'To cut again, delete the knockout in its settings, once it has no results.'}
          </p>
        </div>
      ))}
    </>
  );
}

function Tabs(): VNode {
  const current = useCurrent();
  const { tab } = useRoute().params;
  const tabs = tabsFor(current);
  const open = tabs.find(({ path }) => path === tab) ?? tabs[0];
  return (
    <>
      <nav class="competition-tabs no-print" aria-label="Competition">
        {tabs.map((each) => (
          <a
            key={each.path}
            href={`/competitions/${current.competitionId}/${each.path}`}
            aria-current={each === open ? 'page' : undefined}
          >
            {each.label}
          </a>
        ))}
      </nav>
      {open && <open.View />}
    </>
  );
}

function useCurrentOf(look: Look | undefined, refresh: () => void): Current | undefined {
  const { api, player } = useSession();
  if (!look) return undefined;
  const { competition, entrants } = look;
  return {
    api,
    competitionId: competition.id,
    competition,
    entrants: new Map(entrants.map((entrant) => [entrant.id, entrant])),
    playing: entrants.filter(({ status }) => status === 'active'),
    // Nobody can act in an archived competition, so everyone sees it as a visitor.
    me: entrants.find((entrant) => !competition.archived && player && entrant.player?.id === player.id),
    organising: !competition.archived && competition.organisers.some(({ id }) => id === player?.id),
    refresh,
  };
}

function Followed({ id }: { id: string }): VNode {
  const live = useLiveCompetition(id);
  const current = useCurrentOf(live.value, live.reload);
  const light = (
    <span class={live.connected ? 'tag live' : 'tag urgent'} role="status">
      {live.connected ? 'Live' : 'Reconnecting…'}
    </span>
  );
  return (
    <Page title={current?.competition.name ?? 'Competition'} actions={current && light}>
      <Loaded load={{ ...live, value: current }}>
        {(value) => (
          <CurrentContext.Provider key={live.restores} value={value}>
            <Billing />
            <About />
            <Warnings />
            {value.competition.archived ? <ArchivedNotice /> : <MyPlace />}
            <Tabs />
          </CurrentContext.Provider>
        )}
      </Loaded>
    </Page>
  );
}

export function CompetitionPage(): VNode {
  const { id = '' } = useRoute().params;
  return <Followed key={id} id={id} />;
}
